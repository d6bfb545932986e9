package puzzlescript

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/syntax"
)

// Edit implements game.Editor. With levels counted from 1 and cells from 0, a change is one of:
//
//	paint LEVEL GLYPH X,Y...
//	grow LEVEL SIDE      (top, bottom, left or right, which is repeated)
//	shrink LEVEL SIDE
//	copy LEVEL           (the copy comes next)
func (Game) Edit(text, change string) (string, error) {
	program, doc := compileLoosely(text)
	var verb string
	var number int
	if _, err := fmt.Sscan(change, &verb, &number); err != nil || number < 1 || number > len(program.File.Levels) {
		return "", fmt.Errorf("the change %.40q names none of this game's levels", change)
	}
	written, rows, arguments := program.File.Levels[number-1], program.Rows(number-1), strings.Fields(change)[2:]
	if len(written.Rows) > compile.MaxSide || written.Rows[0].Length > compile.MaxSide {
		return "", errTooLarge
	}
	var err error
	switch verb {
	case "paint":
		err = paint(rows, arguments)
	case "grow", "shrink":
		rows, err = resize(rows, strings.Join(arguments, " "), verb == "grow")
	case "copy":
		if doc.collection != nil {
			return doc.collection.Copy(number - 1), nil
		}
		rows = slices.Concat(rows, [][]rune{nil}, rows)
	default:
		err = fmt.Errorf("unknown change %.40q", change)
	}
	if err != nil {
		return "", err
	}
	if doc.collection != nil {
		return doc.rewriteBoard(number-1, rows)
	}
	if i := slices.IndexFunc(rows, func(row []rune) bool { return row != nil && !program.File.ReadsAsRow(string(row)) }); i >= 0 {
		return "", fmt.Errorf("%q would not be read as a row of a level", string(rows[i]))
	}
	return doc.page.wrap(rewriteGrid(doc.source, written, rows)), nil
}

var errTooLarge = fmt.Errorf("a level can be at most %d × %[1]d cells", compile.MaxSide)

func paint(rows [][]rune, arguments []string) error {
	if len(arguments) == 0 || len([]rune(arguments[0])) != 1 {
		return errors.New("paint needs one character to paint with")
	}
	for _, argument := range arguments[1:] {
		var at image.Point
		if _, err := fmt.Sscanf(argument, "%d,%d", &at.X, &at.Y); err != nil || !at.In(image.Rect(0, 0, len(rows[0]), len(rows))) {
			return fmt.Errorf("%.20q is not a cell of the level", argument)
		}
		rows[at.Y][at.X] = []rune(arguments[0])[0]
	}
	return nil
}

func resize(rows [][]rune, side string, grow bool) ([][]rune, error) {
	switch side {
	case "top", "bottom":
		return resizeEnd(rows, side == "top", grow)
	case "left", "right":
		for y, row := range rows {
			resized, err := resizeEnd(row, side == "left", grow)
			if err != nil {
				return nil, err
			}
			rows[y] = resized
		}
		return rows, nil
	}
	return nil, fmt.Errorf("%.20q is not a side of the level", side)
}

// resizeEnd repeats or removes the first or the last item.
func resizeEnd[T any](items []T, first, grow bool) ([]T, error) {
	end := len(items) - 1
	if first {
		end = 0
	}
	switch {
	case grow && len(items) == compile.MaxSide:
		return nil, errTooLarge
	case grow:
		return slices.Insert(items, end, items[end]), nil
	case len(items) == 1:
		return nil, errors.New("a level needs at least one cell")
	}
	return slices.Delete(items, end, end+1), nil
}

// endOf is the index past a row in its line. A fork's row may be written with spaces that it does not hold.
func endOf(row diag.Word, line []rune) int {
	end := row.Column - 1
	for _, char := range row.Text {
		for char != ' ' && unicode.IsSpace(line[end]) {
			end++
		}
		end++
	}
	return end
}

// rewriteGrid returns the source's text with other rows in place of a level's. What
// stands around each row, such as a comment, stays on its line.
func rewriteGrid(source *diag.Source, written syntax.Level, rows [][]rune) string {
	lines := slices.Clone(source.Lines)
	for y, old := range slices.Backward(written.Rows) {
		line := []rune(lines[old.Line-1])
		before, after := string(line[:old.Column-1]), string(line[endOf(old, line):])
		if y >= len(rows) && strings.TrimSpace(before+after) == "" {
			lines = slices.Delete(lines, old.Line-1, old.Line)
			continue
		}
		if y >= len(rows) {
			lines[old.Line-1] = strings.TrimSpace(before + after)
			continue
		}
		text := string(rows[y])
		if y == len(written.Rows)-1 {
			indent := before[:len(before)-len(strings.TrimLeftFunc(before, unicode.IsSpace))]
			for _, added := range rows[y+1:] {
				text += "\n" + indent + string(added)
			}
		}
		lines[old.Line-1] = before + text + after
	}
	return strings.Join(lines, "\n")
}
