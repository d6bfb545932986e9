package world

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// Program is the symbols that a player has placed.
type Program map[Point]Cell

// Points returns the program's cells in reading order.
func (p Program) Points() []Point {
	return slices.SortedFunc(maps.Keys(p), func(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// String writes the program as solution text.
func (p Program) String() string {
	var text strings.Builder
	for _, at := range p.Points() {
		fmt.Fprintf(&text, "%v %v\n", at, p[at])
	}
	return text.String()
}

// ParseProgram reads solution text.
func (l *Level) ParseProgram(solution string) (Program, []diag.Problem) {
	log := diag.NewLog(diag.NewSource("", solution))
	program := l.readProgram(log, linesOf(log.Source))
	return program, log.Problems()
}

func linesOf(source *diag.Source) iter.Seq[diag.Word] {
	return func(yield func(diag.Word) bool) {
		for i, text := range source.Lines {
			line := diag.Word{Text: text, Span: diag.Span{Line: i + 1, Column: 1, Length: utf8.RuneCountInString(text)}}
			if strings.TrimSpace(text) != "" && !yield(line) {
				return
			}
		}
	}
}

// program = (point cell NEWLINE)*
func (l *Level) readProgram(log *diag.Log, lines iter.Seq[diag.Word]) Program {
	program := Program{}
	for line := range lines {
		if log.Full() {
			break
		}
		words := NewPhrase(log, line)
		at := words.Point()
		symbol, ok := words.Cell("symbol", Placeable)
		if !ok {
			continue
		}
		if _, taken := program[at]; taken {
			log.Errorf(line.Span, "cell %v already has a symbol", at)
		} else if err := l.Place(program, at, symbol); err != nil {
			log.Errorf(line.Span, "%v", err)
		}
	}
	return program
}

// Point = NUMBER "," NUMBER
func (p *Phrase) Point() Point {
	x := p.coordinate()
	if !p.skipComma() {
		p.fail(diag.Span{Line: p.end.Line}, `a line starts with a cell, as in "3,0 arrow down"`)
	}
	return Point{x, p.coordinate()}
}

func (p *Phrase) coordinate() int {
	word, _ := p.take("number")
	number, err := strconv.Atoi(word.Text)
	if err != nil {
		p.fail(word.Span, `%q is not a cell's number: a line starts with a cell, as in "3,0 arrow down"`, word.Text)
	}
	return number
}

// Place puts a symbol in the program, replacing any there, if the level allows.
func (l *Level) Place(program Program, at Point, symbol Cell) error {
	_, replacing := program[at]
	switch {
	case !l.Contains(at):
		return fmt.Errorf("cell %v is off the board, which ends at %v", at, Point{l.Width - 1, l.Height - 1})
	case l.CellAt(at).Kind != Empty:
		return fmt.Errorf("cell %v holds the level's own %v, which is locked", at, l.CellAt(at).Kind)
	case !slices.Contains(l.Allow, symbol.Kind):
		return fmt.Errorf("this level does not allow the %v symbol", symbol.Kind)
	case !replacing && len(program) == l.Limit:
		return phrase.Count("this level's limit is {n} symbol", "this level's limit is {n} symbols", l.Limit)
	}
	program[at] = symbol
	return nil
}

// Symbols lists everything that the player may put on a cell.
func (l *Level) Symbols() []Cell {
	var symbols []Cell
	for _, kind := range l.Allow {
		switch kind {
		case Arrow:
			for facing := range Up + 1 {
				symbols = append(symbols, Cell{Kind: Arrow, Facing: facing})
			}
		case Split:
			for gem := range NoGem {
				symbols = append(symbols, Cell{Kind: Split, Gems: []Gem{gem}})
			}
		default:
			symbols = append(symbols, Cell{Kind: kind})
		}
	}
	return symbols
}

// Outside lists the cells on which the program has a symbol that other has not.
func (p Program) Outside(other Program) []Point {
	var cells []Point
	for _, at := range p.Points() {
		if p[at].String() != other[at].String() {
			cells = append(cells, at)
		}
	}
	return cells
}
