// Package analysis reads a level's rules before any search, and finds what can
// ever be where (Reach), and which of that a win depends on (Relevance).
// docs/internals/puzzlescript-prover.md gives the arguments.
package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Content is what one layer of a cell holds: an object, by its own number, or
// nothing, which has a number for each layer.
type Content int

// Reach holds all that can come of a position, and usually more: it applies the
// rules as if nothing that was ever in a cell had left it.
type Reach struct {
	Shape
	Game *world.Game
	From *world.Position
	// Contents lists what each layer can hold, beginning with nothing.
	Contents [][]Content
	// Holds has the cells in which each content may be, and Moving those in which
	// it may have each motion.
	Holds  []Cells
	Moving [][MotionCount]Cells
	// Early and Late are the game's groups, in their places.
	Early, Late []Group
	// Rules are those of all the groups.
	Rules []*Rule
	// Commands has those that may take effect. Restart is set for the restart key
	// too, and Win for every way to win without the conditions.
	Commands world.Commands
	// Opens is for the caller to set, if the level's opening turn is to be played.
	Opens bool

	// clock counts the times that a set has grown. Grown has each content's last, or 0, and wordGrown that of each word of cells.
	clock            int
	grown, wordGrown []int
	// walked is the clock when all that may move last did.
	walked  int
	present world.Set
	bytes   int64
	// The rest is scratch space. Fitting has a set for each site of a bracket.
	scratch [2]Cells
	fitting []Cells
	windows []window
}

// NewReach analyses a level from a position on. It asks allowed, now and then,
// whether it may go on with the bytes that it holds, and returns nil if not.
func NewReach(level *world.Level, from *world.Position, allowed func(bytes int64) bool) *Reach {
	r := &Reach{Shape: newShape(level.Width, level.Height), Game: level.Game, From: from}
	contents := len(level.Objects) + level.Layers
	r.bytes = int64(contents) * int64(r.Words) * 8 * (1 + MotionCount)
	if !allowed(r.bytes) {
		return nil
	}
	r.allocate(contents)
	r.Early, r.Late = newGroups(level.Early), newGroups(level.Late)
	r.Commands.Restart = level.RestartKey
	r.include(from.Grid)
	if !r.spread(allowed) {
		return nil
	}
	if r.checkpointCounts() {
		if r.include(from.Checkpoint); !r.spread(allowed) {
			return nil
		}
	}
	r.listLiveRules()
	r.Commands.Win = r.Commands.Win || r.maySkipLevel()
	return r
}

// checkpointCounts reports whether the checkpoint can be gone back to, or can tell two positions apart.
func (r *Reach) checkpointCounts() bool {
	return r.Commands.Restart || r.Commands.Checkpoint && r.Game.Restarts()
}

func (r *Reach) allocate(contents int) {
	r.Holds, r.Moving = make([]Cells, contents), make([][MotionCount]Cells, contents)
	r.scratch, r.grown, r.wordGrown = [2]Cells{r.NewCells(), r.NewCells()}, make([]int, contents), make([]int, r.Words)
	for content := range contents {
		r.Holds[content] = r.NewCells()
		for motion := range MotionCount {
			r.Moving[content][motion] = r.NewCells()
		}
	}
	for layer := range r.Game.Layers {
		r.Contents = append(r.Contents, []Content{r.Empty(layer)})
	}
	for object := 1; object < len(r.Game.Objects); object++ {
		layer := r.Game.Objects[object].Layer
		r.Contents[layer] = append(r.Contents[layer], Content(object))
	}
}

func (r *Reach) listLiveRules() {
	for _, group := range r.Groups() {
		group.Live = slices.DeleteFunc(group.Live, func(rule *Rule) bool { return !rule.live })
		for _, rule := range group.Live {
			rule.Rewrites = r.rewritesOf(rule)
		}
		r.Rules = append(r.Rules, group.Live...)
	}
}

// Groups lists the early groups, and then the late.
func (r *Reach) Groups() (groups []*Group) {
	for _, phase := range [][]Group{r.Early, r.Late} {
		for i := range phase {
			groups = append(groups, &phase[i])
		}
	}
	return groups
}

// Empty is the content of a layer that holds nothing.
func (r *Reach) Empty(layer int) Content { return Content(len(r.Game.Objects) + layer) }

// IsEmpty reports whether a content is nothing.
func (r *Reach) IsEmpty(content Content) bool { return int(content) >= len(r.Game.Objects) }

// LayerOf is the layer that can hold a content.
func (r *Reach) LayerOf(content Content) int {
	if r.IsEmpty(content) {
		return int(content) - len(r.Game.Objects)
	}
	return r.Game.Objects[content].Layer
}

func (r *Reach) isIn(content Content, objects world.Set) bool {
	return !r.IsEmpty(content) && objects.Has(world.Object(content))
}

// ContentAt is what a grid has on a layer of a cell.
func (r *Reach) ContentAt(grid world.Grid, cell, layer int) Content {
	object := grid[(cell%r.Height*r.Width+cell/r.Height)*r.Game.Layers+layer]
	if object == world.None {
		return r.Empty(layer)
	}
	return Content(object)
}

// Exists reports whether a content may be anywhere.
func (r *Reach) Exists(content Content) bool { return r.grown[content] != 0 }

// MayHold reports whether a content may be in any of some cells.
func (r *Reach) MayHold(content Content, where Cells) bool {
	return r.Exists(content) && r.Holds[content].Meets(where)
}

// MotionsAt has the motions that a content may have in any of some cells.
func (r *Reach) MotionsAt(content Content, where Cells) (motions world.Motion) {
	for motion, cells := range r.Moving[content] {
		if r.Exists(content) && cells.Meets(where) {
			motions |= 1 << motion
		}
	}
	return motions
}

// Travels reports whether a content may ever set out for another cell.
func (r *Reach) Travels(content Content) bool {
	return r.MotionsAt(content, r.Everywhere)&^world.Action != 0
}

func (r *Reach) include(grid world.Grid) {
	for cell := range r.Width * r.Height {
		for layer := range r.Game.Layers {
			content := r.ContentAt(grid, cell, layer)
			if !r.Holds[content].Has(cell) {
				r.Holds[content].Add(cell)
				r.noteGrowth(content, cell>>6)
			}
		}
	}
}

// grow adds to one of a content's sets the cells that two parts of sets share, which are those in a window.
func (r *Reach) grow(w window, content Content, set, a, b Cells) {
	for i, word := range w.of(set) {
		if added := a[i] & b[i] &^ word; added != 0 {
			set[w.first+i] |= added
			r.noteGrowth(content, w.first+i)
		}
	}
}

func (r *Reach) noteGrowth(content Content, word int) {
	r.clock++
	r.grown[content], r.wordGrown[word] = r.clock, r.clock
	if !r.IsEmpty(content) {
		r.present.Add(world.Object(content))
	}
}
