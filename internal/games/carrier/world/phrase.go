package world

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// Phrase reads the words that describe one cell, in a legend or a solution.
// After its first fault it reads nothing more, so that one mistake is one message.
type Phrase struct {
	log    *diag.Log
	words  []diag.Word
	end    diag.Span
	failed bool
}

// NewPhrase starts at the first word of some text.
func NewPhrase(log *diag.Log, text diag.Word) *Phrase {
	return &Phrase{
		log:   log,
		words: diag.Words(text.Text, text.Line, text.Column, ","),
		end:   diag.Span{Line: text.Line, Column: text.Column + text.Length},
	}
}

func (p *Phrase) fail(at diag.Span, format string, args ...any) {
	if !p.failed {
		p.log.Errorf(at, format, args...)
	}
	p.failed = true
}

func (p *Phrase) take(what string) (diag.Word, bool) {
	if len(p.words) == 0 {
		p.fail(p.end, "a %s is missing here", what)
	}
	if p.failed {
		return diag.Word{}, false
	}
	word := p.words[0]
	p.words = p.words[1:]
	return word, true
}

func (p *Phrase) choose(what string, choices []string) int {
	word, ok := p.take(what)
	if !ok {
		return 0
	}
	if strings.EqualFold(word.Text, "recolor") {
		word.Text = "recolour"
	}
	index, ok := p.log.Choose(word, what, choices)
	p.failed = !ok
	return index
}

func (p *Phrase) skipComma() bool {
	if len(p.words) == 0 || p.words[0].Text != "," {
		return false
	}
	p.words = p.words[1:]
	return true
}

// gem = COLOUR SIZE
func (p *Phrase) gem() Gem {
	return GemOf(p.choose("colour", ColourNames), p.choose("size", sizeNames))
}

// gems = gem ("," gem)* [","]
func (p *Phrase) gems() []Gem {
	gems := []Gem{p.gem()}
	for !p.failed && p.skipComma() && len(p.words) > 0 {
		gems = append(gems, p.gem())
	}
	return gems
}

// Cell = ("arrow" | "launcher") DIRECTION | ("spawner" | "goal") gems
// | "split" gem | "recolour" COLOUR COLOUR | "plus" | "minus" | "wall"
func (p *Phrase) Cell(what string, kinds []Kind) (Cell, bool) {
	cell := Cell{Kind: kinds[p.choose(what, NamesOf(kinds))]}
	switch cell.Kind {
	case Arrow, Launcher:
		cell.Facing = Direction(p.choose("direction", DirectionNames))
	case Split:
		cell.Gems = []Gem{p.gem()}
	case Spawner:
		cell.Gems = p.gems()
		if len(cell.Gems) > MaxQueue {
			p.fail(p.end, "this spawner has %d gems: the limit is %d", len(cell.Gems), MaxQueue)
		}
	case Goal:
		cell.Gems = slices.Compact(slices.Sorted(slices.Values(p.gems())))
	case Recolour:
		cell.From, cell.To = p.choose("colour", ColourNames), p.choose("colour", ColourNames)
	}
	if len(p.words) > 0 && !p.failed {
		p.fail(p.words[0].Span, "unexpected %q after %q", p.words[0].Text, cell)
		if cell.Kind == Spawner || cell.Kind == Goal {
			p.log.Hintf("put a comma between gems")
		}
	}
	return cell, !p.failed
}
