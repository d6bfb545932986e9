package compile

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/world"
)

// Glyph is a character that a grid may use.
type Glyph struct {
	// Char is as it was first typed. Grids ignore case, unless the game is case-sensitive.
	Char string `json:"char"`
	// Objects are in the order in which they are drawn.
	Objects []world.Object `json:"objects"`
}

func (c *compiler) listGlyphs() {
	var names []diag.Word
	for _, object := range c.File.Objects {
		names = append(append(names, object.Name), object.Aliases...)
	}
	for _, definition := range c.File.Legend {
		names = append(names, definition.Name)
	}
	for _, name := range keepLast(names, c.File.Key) {
		if char, _ := utf8.DecodeRuneInString(name.Text); name.Length == 1 && c.glyph(char) != nil {
			c.Glyphs = append(c.Glyphs, Glyph{name.Text, slices.Collect(c.glyph(char).objects.All())})
		}
	}
}

// Fold is a character of a grid as the game compares it.
func (p *Program) Fold(char rune) rune {
	if p.File.Fork != nil && p.File.Fork.CaseSensitive {
		return char
	}
	return unicode.ToLower(char)
}

// glyph is what a character of a grid stands for, or nil if it cannot be used.
func (p *Program) glyph(char rune) *meaning {
	if named := p.names[string(p.Fold(char))]; named != nil && (named.kind == single || named.kind == aggregate) {
		return named
	}
	return nil
}

func (c *compiler) checkLevels() {
	if len(c.File.Levels) == 0 {
		c.log.Errorf(diag.Span{Line: c.File.Headings["levels"]}, "this game has no level")
		c.log.Hintf("draw one under the heading LEVELS, with the characters of the legend")
	}
	reported, places := map[rune]bool{}, 0
	for _, level := range c.File.Levels {
		width := level.Rows[0].Length
		if width > MaxSide || len(level.Rows) > MaxSide {
			c.log.Errorf(level.Rows[0].Span, "this level is %d × %d cells: the limit is %d × %[3]d", width, len(level.Rows), MaxSide)
			continue
		}
		places += width * len(level.Rows) * c.Game.Layers
		if places > maxPlaces {
			c.log.Errorf(level.Rows[0].Span, "with this one, the levels are too large: the limit is %s for all their cells times the layers", diag.Number(maxPlaces))
			return
		}
		if i := slices.IndexFunc(level.Rows, func(row diag.Word) bool { return row.Length != width }); i >= 0 {
			c.log.Warnf(level.Rows[i].Span, "this row has %s, and the level's first has %d", diag.Count(level.Rows[i].Length, "cell"), width)
			c.log.Hintf("a long row is cut, and a short one repeats its last cell")
		}
		placed := 0
		for _, row := range level.Rows {
			placed += c.checkRow(row, width, reported)
		}
		if placed > maxPlaced {
			c.log.Errorf(level.Rows[0].Span, "this level holds too many objects: the limit is %s", diag.Number(maxPlaced))
		}
	}
}

// checkRow reports each character that cannot be used, the first time that it is met.
// It returns how many objects the others place, as a row of some width.
func (c *compiler) checkRow(row diag.Word, width int, reported map[rune]bool) (placed int) {
	chars := []rune(row.Text)
	for i, char := range chars[:min(len(chars), width)] {
		glyph := c.glyph(char)
		if glyph != nil && i == len(chars)-1 {
			placed += (width - i) * len(glyph.members)
		} else if glyph != nil {
			placed += len(glyph.members)
		}
		if glyph != nil || reported[char] {
			continue
		}
		reported[char] = true
		at := diag.Span{Line: row.Line, Column: row.Column + i, Length: 1}
		switch named := c.names[string(c.Fold(char))]; {
		case named == nil:
			c.log.Errorf(at, "%q is not in the legend", string(char))
		case named.kind == property:
			c.log.Errorf(at, `%q is defined with "or", so it does not say which object to put here`, string(char))
		}
	}
	return placed
}

// Rows returns the grid of a level, counted from 0, with every row as long as the first.
func (p *Program) Rows(index int) [][]rune {
	written := p.File.Levels[index].Rows
	rows := make([][]rune, min(len(written), MaxSide))
	for y := range rows {
		chars := []rune(written[y].Text)
		for x := range min(written[0].Length, MaxSide) {
			rows[y] = append(rows[y], chars[min(x, len(chars)-1)])
		}
	}
	return rows
}

// Level builds a level from rows of glyphs, as the game's first, and returns it with its hash.
func (p *Program) Level(rows [][]rune) (*world.Level, string) { return p.LevelAt(0, rows) }

// LevelAt is Level for the level at an index, which a fork's "goto" may depend on.
func (p *Program) LevelAt(index int, rows [][]rune) (*world.Level, string) {
	level := &world.Level{Game: p.Game, Index: index, Width: len(rows[0]), Height: len(rows)}
	level.Grid = make(world.Grid, level.Width*level.Height*level.Layers)
	background := p.Background(rows)
	for cell, char := range slices.Concat(rows...) {
		places := level.Grid[cell*level.Layers:]
		places[p.Game.Objects[background].Layer] = background
		for _, object := range p.glyph(char).members {
			places[object.layer] = object.id
		}
	}
	hash := p.hash(level)
	level.Seed, _ = strconv.ParseUint(hash[:16], 16, 64)
	return level, hash
}

// Background is what lies under each glyph that has no background: the first that
// the rows have, column by column, or else the game's first.
func (p *Program) Background(rows [][]rune) world.Object {
	for rank := 0; rank < len(rows)*len(rows[0]) && p.background != world.None; rank++ {
		glyph := p.glyph(rows[rank%len(rows)][rank/len(rows)])
		if glyph == nil {
			continue
		}
		if found := onLayer(glyph.members, p.Game.Objects[p.background].Layer); found != nil {
			return found.id
		}
	}
	return p.background
}
