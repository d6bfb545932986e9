package carrier

import (
	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
)

// Sketch is as much of a level as can be read, for the editor.
type Sketch struct {
	Scene   Scene      `json:"scene"`
	Flow    []FlowLine `json:"flow"`
	Title   string     `json:"title"`
	Brief   string     `json:"brief"`
	Teaches []string   `json:"teaches"`
	// NeedsAll is true unless "need" asks for fewer gems than there are.
	NeedsAll bool `json:"needsAll"`
}

// Sketch implements game.Sketcher.
func (Game) Sketch(text string) any {
	level := world.ReadLeniently(diag.NewLog(diag.NewSource("", text)))
	if level == nil {
		level = &world.Level{Limit: world.NoLimit}
	}
	if level.Cells == nil {
		level.Width, level.Height, level.Cells = 1, 1, []world.Cell{{}}
	}
	sketch := Sketch{
		Scene: sceneOf(level), Flow: []FlowLine{}, Title: level.Title, Brief: level.Brief,
		Teaches: []string{}, NeedsAll: level.Need == level.Gems(),
	}
	if level.CellAt(level.Launcher).Kind == world.Launcher {
		sketch.Flow = flowLines(level, nil)
	}
	for _, each := range level.Teaches {
		sketch.Teaches = append(sketch.Teaches, each.Concept.Name)
	}
	return sketch
}
