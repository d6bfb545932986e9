package transcribe

import (
	"fmt"
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/carrier/world"
)

// gemSet has a bit for each gem.
type gemSet uint16

func setOf(gems ...world.Gem) (set gemSet) {
	for _, gem := range gems {
		set |= 1 << gem
	}
	return set
}

func (s gemSet) has(gem world.Gem) bool { return s&(1<<gem) != 0 }

func (s gemSet) list() (gems []world.Gem) {
	for gem := range world.NoGem {
		if s.has(gem) {
			gems = append(gems, gem)
		}
	}
	return gems
}

type nodeKind uint8

const (
	// ask is a split, a goal or a recolour as it looks at the gem, and act is what changes or delivers it.
	ask nodeKind = iota + 1
	act
	// done is the end of a gem's way, with the carrier on its way back for another.
	done
	// crash and gone end the run: with a gem, or after a delivery. Spin is a loop of arrows.
	crash
	gone
	spin
)

// node is a point of a loaded carrier's flow chart. Arrows are only its edges.
type node struct {
	kind nodeKind
	world.Heading
}

// flow is the flow chart of a program on its board.
type flow struct {
	level   *world.Level
	program world.Program
	after   map[world.Heading]node
}

func (f *flow) cell(n node) world.Cell { return f.level.CellWith(f.program, n.At) }

// follow goes on from a cell as far as one that is of interest, a crash, or a loop.
func (f *flow) follow(from world.Heading, isOfInterest func(world.Kind) bool) node {
	for range 4 * len(f.level.Cells) {
		if from.At = from.At.Next(from.Facing); !f.level.Contains(from.At) {
			return node{crash, from}
		}
		switch cell := f.level.CellWith(f.program, from.At); {
		case cell.Kind == world.Wall:
			return node{crash, from}
		case cell.Kind == world.Arrow:
			from.Facing = cell.Facing
		case isOfInterest(cell.Kind) && (cell.Kind == world.Plus || cell.Kind == world.Minus):
			return node{act, from}
		case isOfInterest(cell.Kind):
			return node{ask, from}
		}
	}
	return node{kind: spin}
}

// onward is the next node for a carrier that leaves a cell with a gem.
func (f *flow) onward(from world.Heading) node {
	if _, known := f.after[from]; !known {
		f.after[from] = f.follow(from, func(kind world.Kind) bool {
			return kind != world.Empty && kind != world.Launcher && kind != world.Spawner
		})
	}
	return f.after[from]
}

// passing are the gems that an ask node treats specially.
func (f *flow) passing(n node) (set gemSet) {
	cell := f.cell(n)
	if cell.Kind != world.Recolour {
		return setOf(cell.Gems...)
	}
	for size := range world.SizeCount {
		set |= setOf(world.GemOf(cell.From, size))
	}
	return set
}

// branch is the way on from an ask node.
func (f *flow) branch(n node, passes bool) node {
	switch {
	case !passes:
		return f.onward(n.Heading)
	case f.cell(n).Kind == world.Split:
		return f.onward(world.Heading{At: n.At, Facing: world.Down})
	}
	return node{act, n.Heading}
}

// perform does an act node's work. It is false if that bursts the gem, which ends the run.
func (f *flow) perform(n node, gem world.Gem) (node, world.Gem, bool) {
	if f.cell(n).Kind == world.Goal {
		returns := f.follow(n.Heading, func(kind world.Kind) bool { return kind == world.Spawner }).kind == ask
		if returns || f.level.Gems() == 1 {
			return node{kind: done}, gem, true
		}
		return node{kind: gone}, gem, true
	}
	carrier := world.State{Gem: gem}
	fault := carrier.Meet(f.cell(n))
	return f.onward(n.Heading), carrier.Gem, fault == ""
}

// call is the Python for a cell that acts.
func call(level *world.Level, cell world.Cell, at world.Point) string {
	switch cell.Kind {
	case world.Plus:
		return "grow(gem)"
	case world.Minus:
		return "shrink(gem)"
	case world.Recolour:
		return fmt.Sprintf("paint(gem, %q)", world.ColourNames[cell.To])
	}
	if goal, goals := goalNumber(level, at); goals > 1 {
		return fmt.Sprintf("deliver(gem, %d)", goal)
	}
	return "deliver(gem)"
}

// goalNumber counts the goals in reading order, from 1.
func goalNumber(level *world.Level, at world.Point) (number, goals int) {
	for i, cell := range level.Cells {
		if cell.Kind == world.Goal {
			if goals++; level.Point(i) == at {
				number = goals
			}
		}
	}
	return number, goals
}

func (f *flow) whyItEnds(n node) string {
	switch {
	case n.kind == gone:
		return phrase.Say("the carrier does not come back")
	case f.level.Contains(n.At):
		return phrase.Say("the carrier hits a wall")
	}
	return phrase.Say("the carrier runs off the board")
}

// visit is a gem at a node.
type visit struct {
	node
	gem world.Gem
}

// path is all the visits of one gem from some node on.
type path struct {
	visits []visit
	// isLost is true if the gem bursts, or goes round for ever.
	isLost bool
}

func (p path) last() node { return p.visits[len(p.visits)-1].node }

func (p path) index(n node) int {
	return slices.IndexFunc(p.visits, func(each visit) bool { return each.node == n })
}

// trace follows a gem until, after its first node, it reaches one of the ends, or can go no further.
func (f *flow) trace(at visit, ends ...node) path {
	way, seen := path{visits: []visit{at}}, map[visit]bool{}
	for at.kind == ask || at.kind == act {
		seen[at] = true
		var survives bool
		if at.kind == ask {
			at.node = f.branch(at.node, f.passing(at.node).has(at.gem))
		} else if at.node, at.gem, survives = f.perform(at.node, at.gem); !survives {
			return path{way.visits, true}
		}
		if way.visits = append(way.visits, at); slices.Contains(ends, at.node) {
			return way
		} else if seen[at] {
			return path{way.visits, true}
		}
	}
	way.isLost = at.kind == spin
	return way
}
