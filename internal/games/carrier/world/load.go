package world

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
)

// Load reads a level, which is nil exactly when there is an error.
func Load(file game.File, defaultTitle string) (*Level, []diag.Problem) {
	source, problems := file.Source(maxFileBytes)
	if source == nil {
		return nil, problems
	}
	log := diag.NewLog(source)
	level := ReadLeniently(log)
	if log.Failed() {
		return nil, log.Problems()
	}
	level.Title = cmp.Or(level.Title, defaultTitle)
	return level, log.Problems()
}

// FileKeys are a file's keys, in their usual order.
var FileKeys = []string{"title", "brief", "map", "legend", "allow", "limit", "need", "start", "teaches", "route"}

// ReadLeniently reads as much as it can, and is nil only if that is nothing.
func ReadLeniently(log *diag.Log) *Level {
	fields, ok := yamlfile.Parse(log, NewestFormat, FileKeys...)
	if !ok {
		return nil
	}
	title, titles := fields.Prose("title")
	brief, briefs := fields.Prose("brief")
	level := &Level{Title: title, Brief: brief, Translations: phrase.Translated(titles, briefs), Source: log.Source}
	legend := ReadLegend(log, fields)
	boardIsSound := false
	if value, given := fields.Required("map"); given {
		boardIsSound = level.readMap(log, value, legend)
	}
	level.readLimits(log, fields, boardIsSound)
	level.readClaims(log, fields)
	if value, given := fields.Optional("route"); given {
		shown, _ := value.Bool()
		level.HidesRoute = !shown
	}
	if value, given := fields.Optional("start"); given && boardIsSound {
		lines, _ := value.Lines()
		level.Start, level.StartSpan = level.readProgram(log, slices.Values(lines)), value.Span()
	}
	return level
}

// FixedCells are the characters of a map that need no legend.
var FixedCells = map[string]Cell{
	".": {}, "#": {Kind: Wall}, "+": {Kind: Plus}, "-": {Kind: Minus},
	">": {Kind: Arrow, Facing: Right}, "v": {Kind: Arrow, Facing: Down},
	"<": {Kind: Arrow, Facing: Left}, "^": {Kind: Arrow, Facing: Up},
}

// Legend holds the cells that characters stand for. A faulty entry is nil, so
// that the map is not blamed for it too.
type Legend map[string]*Cell

// ReadLegend reads a file's "legend", and logs its faults.
func ReadLegend(log *diag.Log, fields yamlfile.Fields) Legend {
	entries := Legend{}
	value, given := fields.Required("legend")
	if !given {
		return entries
	}
	pairs, _ := value.Pairs()
	for _, pair := range pairs {
		char := pair.Key.Text
		if fixed, isFixed := FixedCells[char]; isFixed {
			log.Errorf(pair.Key.Span, "%q always means %q, so the legend cannot define it", char, fixed)
		} else if utf8.RuneCountInString(char) != 1 {
			log.Errorf(pair.Key.Span, "a legend's key is one character of the map, not %q", char)
		} else if _, repeated := entries[char]; repeated {
			log.Errorf(pair.Key.Span, "the legend defines %q twice", char)
		} else {
			entries[char] = readEntry(log, pair.Value)
		}
	}
	return entries
}

func readEntry(log *diag.Log, value yamlfile.Value) *Cell {
	text, ok := value.Word()
	if !ok {
		return nil
	}
	cell, ok := NewPhrase(log, text).Cell("kind of cell", []Kind{Launcher, Spawner, Goal, Split, Recolour})
	if !ok {
		return nil
	}
	return &cell
}

// readMap fills the board, and reports whether every cell of it is known.
func (l *Level) readMap(log *diag.Log, value yamlfile.Value, entries Legend) bool {
	rows, ok := value.Rows()
	if !ok {
		return false
	}
	if len(rows) == 0 {
		log.Errorf(value.Span(), "the map is empty")
		log.Hintf(`write "map: |" and indent its rows below`)
		return false
	}
	l.Width, l.Height = rows[0].Length, len(rows)
	if l.Width > MaxSide || l.Height > MaxSide {
		log.Errorf(rows[0].Span, "the map is %d × %d cells: the limit is %d × %d", l.Width, l.Height, MaxSide, MaxSide)
		return false
	}
	l.Cells = make([]Cell, l.Width*l.Height)
	sound, launchers := true, 0
	for y, row := range rows {
		if row.Length != l.Width {
			log.Errorf(row.Span, "this row has %s, and the first has %d", diag.Count(row.Length, "cell"), l.Width)
			sound = false
		}
		for x, char := range []rune(row.Text)[:min(row.Length, l.Width)] {
			at := diag.Span{Line: row.Line, Column: row.Column + x, Length: 1}
			cell, known := entries.lookUp(log, diag.Word{Text: string(char), Span: at})
			sound = sound && known
			switch cell.Kind {
			case Launcher:
				launchers++
				if launchers > 1 {
					log.Errorf(at, "a second launcher: a level has exactly one, and there is one at %v", l.Launcher)
				}
				l.Launcher = Point{x, y}
			case Spawner:
				cell.Spawner = len(l.Spawners)
				l.Spawners = append(l.Spawners, Point{x, y})
				if len(l.Spawners) == MaxSpawners+1 {
					log.Errorf(at, "too many spawners: the limit is %d", MaxSpawners)
				}
			}
			l.Cells[l.Index(Point{x, y})] = cell
		}
	}
	if sound && launchers == 0 {
		log.Errorf(rows[0].Span, "the map has no launcher")
		log.Hintf(`put an L on the map, and "L: launcher right" in the legend`)
	}
	if sound && len(l.Spawners) == 0 {
		log.Errorf(rows[0].Span, "the map has no spawner, so there is no gem to deliver")
		return false
	}
	return sound
}

func (entries Legend) lookUp(log *diag.Log, char diag.Word) (Cell, bool) {
	if cell, isFixed := FixedCells[char.Text]; isFixed {
		return cell, true
	}
	cell, listed := entries[char.Text]
	if cell != nil {
		return *cell, true
	}
	if char.Text == " " {
		log.Errorf(char.Span, "a space is not a cell")
		log.Hintf(`write "." for an empty cell, and "map: |" above the rows`)
	} else if !listed {
		log.Errorf(char.Span, "%q is not in the legend", char.Text)
		log.Suggest(char.Text, slices.Sorted(maps.Keys(entries)))
	}
	return Cell{}, false
}

func (l *Level) readLimits(log *diag.Log, fields yamlfile.Fields, boardIsSound bool) {
	l.Allow, l.Limit = Placeable, NoLimit
	if value, given := fields.OptionalList("allow"); given {
		l.Allow, l.AllowSpan = nil, value.Span()
		for _, name := range value.Names() {
			if index, ok := log.Choose(name, "symbol", NamesOf(Placeable)); ok {
				l.Allow = append(l.Allow, Placeable[index])
			}
		}
		l.Allow = slices.Compact(slices.Sorted(slices.Values(l.Allow)))
	}
	if value, given := fields.Optional("limit"); given {
		if limit, ok := value.Int(0, MaxSide*MaxSide); ok {
			l.Limit = limit
		}
	}
	l.Need = l.Gems()
	if value, given := fields.Optional("need"); given && boardIsSound {
		l.Need, _ = value.Int(1, l.Gems())
	}
}

func (l *Level) readClaims(log *diag.Log, fields yamlfile.Fields) {
	value, given := fields.Optional("teaches")
	if !given {
		return
	}
	for _, name := range value.Names() {
		if index, ok := log.Choose(name, "concept", ConceptNames()); ok {
			l.Teaches = append(l.Teaches, Claim{Concepts[index], name.Span})
		}
	}
}
