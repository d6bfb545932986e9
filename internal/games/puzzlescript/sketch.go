package puzzlescript

import (
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
)

// Sketch is what the editor draws of a game that may have faults.
type Sketch struct {
	Look   compile.Look    `json:"look"`
	Glyphs []compile.Glyph `json:"glyphs"`
	Levels []SketchedLevel `json:"levels"`
	// CaseSensitive says that glyphs which differ only in case are not the same.
	CaseSensitive bool `json:"caseSensitive"`
	// Unwrapped is the game's own text, if it came in a page.
	Unwrapped string `json:"unwrapped,omitempty"`
}

// SketchedLevel is a grid as it is written.
type SketchedLevel struct {
	// Line is that of its first row.
	Line int      `json:"line"`
	Rows []string `json:"rows"`
	// Background lies under each glyph that has none of its own.
	Background world.Object `json:"background"`
}

// compileLoosely compiles as much of a text as makes sense.
func compileLoosely(text string) (*compile.Program, document) {
	doc, file, log := parse(diag.NewSource("", text))
	return compile.Drawing(file, log), doc
}

// Sketch implements game.Sketcher.
func (Game) Sketch(text string) any {
	program, doc := compileLoosely(text)
	sketch := Sketch{Look: program.Look, Glyphs: append([]compile.Glyph{}, program.Glyphs...), Levels: []SketchedLevel{}}
	if doc.page != nil {
		sketch.Unwrapped = doc.source.Text
	}
	sketch.CaseSensitive = program.Fold('A') == 'A'
	for i, written := range program.File.Levels {
		rows := program.Rows(i)
		level := SketchedLevel{Line: written.Rows[0].Line, Background: program.Background(rows)}
		for _, row := range rows {
			level.Rows = append(level.Rows, string(row))
		}
		sketch.Levels = append(sketch.Levels, level)
	}
	return sketch
}

// Grids implements game.Gridded.
func (Game) Grids(text string) (grids []string) {
	_, file, _ := parse(diag.NewSource("", text))
	for _, written := range file.Levels {
		rows := make([]string, len(written.Rows))
		for y, row := range written.Rows {
			rows[y] = file.Fold(row.Text)
		}
		grids = append(grids, strings.Join(rows, "\n"))
	}
	return grids
}
