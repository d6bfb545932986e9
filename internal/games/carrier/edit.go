package carrier

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// Edit implements game.Editor. The changes are:
//
//	put 3,0 spawner orange square    any cell, "wall" and "empty" too
//	set width 7                      and height: the board grows or is cut at its far edge
//	set title Any words              and brief, limit, need, route; no value takes the key out
//	set allow arrow, plus            and teaches
func (Game) Edit(text, change string) (string, error) {
	file, err := yamlfile.NewDocument(text, append([]string{"format"}, world.FileKeys...)...)
	if err != nil {
		return "", err
	}
	editor := newEditor(file)
	verb, rest, _ := strings.Cut(change, " ")
	key, value, _ := strings.Cut(rest, " ")
	switch verb {
	case "put":
		err = editor.put(rest)
	case "set":
		err = editor.set(key, strings.TrimSpace(value))
	default:
		err = errors.New(`a change is written like "put 3,0 wall" or "set limit 4"`)
	}
	if err != nil {
		return "", err
	}
	return file.Text(), nil
}

// editor works on the map's characters, so that the author's choice of them stays.
type editor struct {
	file   *yamlfile.Document
	rows   [][]string
	legend world.Legend
}

func newEditor(file *yamlfile.Document) *editor {
	log := diag.NewLog(diag.NewSource("", file.Text()))
	e := &editor{file: file, legend: world.Legend{}}
	if fields, ok := yamlfile.Parse(log, world.NewestFormat, world.FileKeys...); ok {
		e.legend = world.ReadLegend(log, fields)
		if value, given := fields.Optional("map"); given {
			rows, _ := value.Lines()
			for _, row := range rows {
				e.rows = append(e.rows, strings.Split(row.Text, ""))
			}
		}
	}
	if len(e.rows) == 0 {
		e.rows = [][]string{{"."}}
	}
	return e
}

func (e *editor) set(key, value string) error {
	number, notNumber := strconv.Atoi(value)
	switch key {
	case "width", "height":
		if notNumber != nil || number < 1 || number > world.MaxSide {
			return fmt.Errorf("a board has from 1 to %d columns and rows", world.MaxSide)
		} else if key == "width" {
			return e.resize(number, len(e.rows))
		}
		return e.resize(len(e.rows[0]), number)
	case "limit", "need":
		if value != "" && notNumber != nil {
			return fmt.Errorf("%q is not a whole number", value)
		}
	case "route":
		if value != "" && value != "false" {
			return errors.New("the route can be set only to false")
		}
	case "title", "brief":
		if path := e.file.ProsePath(key); value != "" || len(path) > 1 {
			return e.file.Put(path, yamlfile.Scalar(value))
		}
	case "allow", "teaches":
		// An empty "allow" stays, since leaving it out would allow everything.
		if value != "" || key == "allow" {
			value = "[" + value + "]"
		}
	default:
		return fmt.Errorf("there is no setting %q", key)
	}
	if value == "" {
		return e.file.Remove([]string{key})
	}
	return e.file.Put([]string{key}, value)
}

func (e *editor) resize(width, height int) error {
	rows := make([][]string, height)
	for y := range rows {
		rows[y] = slices.Repeat([]string{"."}, width)
		if y < len(e.rows) {
			copy(rows[y], e.rows[y])
		}
	}
	e.rows = rows
	return e.writeMap()
}

func (e *editor) put(text string) error {
	log := diag.NewLog(diag.NewSource("", text))
	words := world.NewPhrase(log, diag.Word{Text: text})
	at := words.Point()
	cell, ok := words.Cell("kind of cell", []world.Kind{world.Empty, world.Wall, world.Arrow, world.Plus, world.Minus, world.Split, world.Launcher, world.Spawner, world.Goal, world.Recolour})
	if !ok {
		return game.Refusal(log.Problems())
	} else if at.Y < 0 || at.Y >= len(e.rows) || at.X < 0 || at.X >= len(e.rows[at.Y]) {
		return fmt.Errorf("cell %v is off the board", at)
	}
	displaced := e.rows[at.Y][at.X]
	e.rows[at.Y][at.X] = "."
	if cell.Kind == world.Launcher {
		e.removeLaunchers()
	}
	char, err := e.charFor(cell)
	if err != nil {
		return err
	}
	e.rows[at.Y][at.X] = char
	if _, listed := e.legend[displaced]; listed && !e.uses(displaced) && len(e.legend) > 1 {
		if err := e.file.Remove([]string{"legend", displaced}); err != nil {
			return err
		}
	}
	return e.writeMap()
}

func (e *editor) removeLaunchers() {
	for _, row := range e.rows {
		for x, char := range row {
			if cell := e.legend[char]; cell != nil && cell.Kind == world.Launcher {
				row[x] = "."
			}
		}
	}
}

func (e *editor) uses(char string) bool {
	return slices.ContainsFunc(e.rows, func(row []string) bool { return slices.Contains(row, char) })
}

// The letters to try first for a new entry of the legend.
var usualLetters = map[world.Kind]string{world.Launcher: "L", world.Spawner: "STU", world.Goal: "GHJ", world.Split: "XYZ", world.Recolour: "CDE"}

const otherLetters = "ABCDEFGHIJKMNOPQRSTUWXYZabcdefghijklmnopqrstuwxyz"

// charFor finds the character that stands for a cell. Failing that it defines
// one: an entry of the same kind that is off the map, or else a free letter.
func (e *editor) charFor(cell world.Cell) (string, error) {
	for char, fixed := range world.FixedCells {
		if fixed.String() == cell.String() {
			return char, nil
		}
	}
	var candidates []string
	for _, char := range slices.Sorted(maps.Keys(e.legend)) {
		if entry := e.legend[char]; entry != nil && entry.String() == cell.String() {
			return char, nil
		} else if entry != nil && entry.Kind == cell.Kind {
			candidates = append(candidates, char)
		}
	}
	for _, letter := range strings.Split(usualLetters[cell.Kind]+otherLetters, "") {
		if _, taken := e.legend[letter]; !taken {
			candidates = append(candidates, letter)
		}
	}
	for _, char := range candidates {
		if !e.uses(char) {
			e.legend[char] = &cell
			return char, e.file.Put([]string{"legend", char}, cell.String())
		}
	}
	return "", errors.New("the legend has no letter left")
}

func (e *editor) writeMap() error {
	lines := make([]string, len(e.rows))
	for y, row := range e.rows {
		lines[y] = strings.Join(row, "")
	}
	return e.file.PutLines([]string{"map"}, lines)
}
