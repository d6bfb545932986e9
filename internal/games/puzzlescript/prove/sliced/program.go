// Package sliced is the fast form of a PuzzleScript level. It plays 64 positions
// at once, one in each bit of a word, so that every test and change that a rule
// makes is done for them all by one instruction.
package sliced

import (
	"iter"
	"maps"
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// Lanes has a bit for each of the positions being played.
type Lanes = uint64

// LaneCount is how many positions are played at once.
const LaneCount = 64

// eachLane yields the numbers of some lanes.
func eachLane(lanes Lanes) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := lanes; rest != 0 && yield(bits.TrailingZeros64(rest)&(LaneCount-1)); {
			rest &= rest - 1
		}
	}
}

// plane is one thing that can be true of any cell: that it holds a class of
// object, say, or that a layer has a motion. A plane's number is that of its
// first slot, and a slot holds the Lanes in which it is true of one cell.
type plane = int

const noPlane plane = -1

// Program is a level compiled for a Machine. It never changes.
type Program struct {
	*analysis.Relevance
	Layout

	// slots is how many there are, and stride how many a plane has.
	slots, stride int
	// objects has the plane of each class. The stale ones end at staleEnd, and the
	// rest at gridEnd. Their copies for the checkpoint follow, if it is kept, up to
	// lastingEnd, and then come the planes that are empty between turns.
	objects                       []plane
	staleEnd, gridEnd, lastingEnd int
	layers                        []layer
	// strides has what a step in each direction adds to a cell.
	strides [len(analysis.Directions)]int

	early, late []group
	ruleCount   int
	player      selector
	// pushed has, for each of the player's planes, the layer whose motion an input sets.
	pushed     []*layer
	conditions []condition
	// mostLoops is how many jumps back a run of rules can be trusted with.
	mostLoops int
	// chooses says that there is a random group, for which a Machine needs a second.
	chooses bool
	// compilingLate says that the early groups have been compiled.
	compilingLate bool
	// repeats says that the game has "again".
	repeats bool
}

// layer is what movement needs to know of a collision layer.
type layer struct {
	motions [analysis.MotionCount]plane
	// marks has a plane for each bit of a rigid group's number, if one may claim the layer.
	marks []plane
	solid bool
	// open has the cells that may ever be empty. The blockers may fill one of
	// those, and the travellers may move.
	open                 analysis.Cells
	blockers, travellers []plane
}

// selector is a world.Selector in planes.
type selector struct {
	planes []plane
	all    bool
	// impossible says that it asks for all of some objects, of which one never exists.
	impossible bool
}

type condition struct {
	quantifier  world.Quantifier
	subject, on selector
	onAnything  bool
}

// Compile makes the program of what an analysis keeps. It asks allowed, now and
// then, whether it may go on with the bytes that it holds, and returns nil if not.
func Compile(kept *analysis.Relevance, allowed func(bytes int64) bool) *Program {
	p := &Program{Relevance: kept, stride: kept.Words * 64, mostLoops: world.MaxLoops, repeats: kept.Game.Repeats()}
	for i, direction := range analysis.Directions {
		p.strides[i] = p.Stride(direction)
	}
	p.placeObjects()
	p.placeLayers()
	goesOn := func() bool { return allowed(2 * p.MachineBytes()) }
	p.early = p.compileGroups(kept.Early, goesOn)
	p.compilingLate = true
	p.late = p.compileGroups(kept.Late, goesOn)
	if !goesOn() {
		return nil
	}
	p.player = p.compileSelector(kept.Game.Player)
	for _, first := range p.player.planes {
		p.pushed = append(p.pushed, &p.layers[p.LayerOf(analysis.Content(slices.Index(p.objects, first)))])
	}
	for _, given := range kept.Game.Conditions {
		p.conditions = append(p.conditions, condition{
			given.Quantifier, p.compileSelector(given.Subject), p.compileSelector(given.On), analysis.OnAnything(given),
		})
	}
	p.layOut(goesOn)
	if !goesOn() {
		return nil
	}
	return p
}

// WithoutConditions is the same program, but play goes on where the win conditions hold.
func (p *Program) WithoutConditions() *Program {
	unwon := *p
	unwon.conditions = nil
	return &unwon
}

// MachineBytes is about the memory that each Machine takes, with the successors of its lanes.
func (p *Program) MachineBytes() int64 {
	const bytesPerWord = 8 * 8 * LaneCount
	bytes := int64(p.slots)*9 + int64(p.lastingEnd)*24 + int64(p.StateWords)*bytesPerWord
	if p.chooses {
		return 2 * bytes
	}
	return bytes
}

func (p *Program) newPlane() plane {
	p.slots += p.stride
	return p.slots - p.stride
}

func (p *Program) placeObjects() {
	p.objects = slices.Repeat([]plane{noPlane}, len(p.Class))
	for _, class := range slices.Sorted(maps.Keys(p.Stale)) {
		p.objects[class] = p.newPlane()
	}
	p.staleEnd = p.slots
	for content, class := range p.Class {
		if !p.IsEmpty(class) && p.Exists(analysis.Content(content)) && p.objects[class] == noPlane {
			p.objects[class] = p.newPlane()
		}
	}
	p.gridEnd = p.slots
	if p.KeepsCheckpoint {
		p.slots *= 2
	}
	p.lastingEnd = p.slots
}

// planeOf is the plane of a content's class. Decoration has none, like nothing at all.
func (p *Program) planeOf(content analysis.Content) plane { return p.objects[p.Class[content]] }

// planesOf lists the planes of those contents that may be in any of some cells.
func (p *Program) planesOf(contents []analysis.Content, where analysis.Cells) (planes []plane) {
	for _, content := range contents {
		first := p.planeOf(content)
		if first != noPlane && p.MayHold(content, where) && !slices.Contains(planes, first) {
			planes = append(planes, first)
		}
	}
	return planes
}

func (p *Program) placeLayers() {
	p.layers = make([]layer, p.Game.Layers)
	for i, contents := range p.Contents {
		l, motions := &p.layers[i], world.Still
		l.solid, l.open = p.Solid[i], p.Holds[p.Empty(i)]
		l.blockers = p.planesOf(contents, l.open)
		l.travellers = p.planesOf(slices.DeleteFunc(slices.Clone(contents), func(c analysis.Content) bool { return !p.Travels(c) }), p.Everywhere)
		for _, content := range contents {
			motions |= p.MotionsAt(content, p.Everywhere)
		}
		for motion := range l.motions {
			l.motions[motion] = noPlane
			if p.Steered[i] && motions>>motion&1 != 0 {
				l.motions[motion] = p.newPlane()
			}
		}
	}
}

func (p *Program) compileSelector(given world.Selector) selector {
	var contents []analysis.Content
	possible := true
	for object := range given.Objects.All() {
		contents = append(contents, analysis.Content(object))
		possible = possible && p.Exists(analysis.Content(object))
	}
	return selector{planes: p.planesOf(contents, p.Everywhere), all: given.All, impossible: given.All && !possible}
}
