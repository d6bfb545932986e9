package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Fault is a way in which a level's first position keeps a win condition from ever holding.
type Fault int

// The faults. Each is said of a Blame's Objects.
const (
	// Absent objects are nowhere, and are never made.
	Absent Fault = iota
	// TooFew objects are there to meet all the Others, and no more are made.
	TooFew
	// Permanent objects stay in cells where they are forbidden.
	Permanent
	// Immovable objects stay in cells that none of the Others is in.
	Immovable
	// OutOfReach objects are in cells that none of the Others can come to.
	OutOfReach
	// Stranded objects can move, but never to any of the Others.
	Stranded
)

// Blame is what an author can look at to see why a condition never holds. No verdict rests on it.
type Blame struct {
	Fault           Fault
	Objects, Others world.Set
	// Cells are where the objects to blame are.
	Cells Cells
}

// HasPlayer reports whether there may ever be one.
func (r *Reach) HasPlayer() bool { return r.maySelect(r.Game.Player).Any() }

// Blame finds what keeps a condition from ever holding, or nothing if that is not plain.
func (r *Reach) Blame(condition world.Condition) []Blame {
	// A restart to some other grid may bring objects that this one lacks.
	if condition.Subject.All || condition.On.All || r.Commands.Restart && !slices.Equal(r.From.Grid, r.From.Checkpoint) {
		return nil
	}
	subject, on := r.side(condition.Subject), r.side(condition.On)
	all := condition.Quantifier == world.All
	switch {
	case condition.Quantifier == world.No:
		return r.blameForbidden(subject, on, OnAnything(condition))
	case !all && len(subject.Contents) == 0:
		return []Blame{{Fault: Absent, Objects: subject.objects}}
	case OnAnything(condition) || all && (subject.Count == 0 || subject.Unmade):
		return nil
	case len(on.Contents) == 0:
		return []Blame{{Fault: Absent, Objects: on.objects}}
	}
	meetings := 1
	if all && r.shareALayer(subject.Contents) {
		meetings = subject.Count
	}
	if !on.Made && on.Count < meetings {
		return []Blame{{Fault: TooFew, Objects: on.objects, Others: subject.objects}}
	}
	// Every subject must meet one of the others, but of those only enough must be met.
	subject.needed, on.needed = meetings, meetings
	if all {
		subject.needed = subject.Count
	}
	if subject.Fixed() && (!on.Fixed() || r.isMeantToMove(on) && !r.isMeantToMove(subject)) {
		return r.blameJourney(on, subject)
	} else if on.Fixed() {
		return r.blameJourney(subject, on)
	}
	return nil
}

// side is one of the two names in a condition.
type side struct {
	*Kind
	objects world.Set
	// needed is how many must be able to meet the other side.
	needed int
}

func (r *Reach) side(selector world.Selector) side {
	return side{Kind: r.KindOf(selector.Objects), objects: selector.Objects}
}

// lacks reports whether too few are left without those in some cells.
func (s side) lacks(cells Cells) bool { return cells.Any() && s.Count-cells.Count() < s.needed }

// isMeantToMove tells a crate that is stuck from a target: it is pushed, or would be in the player's way.
func (r *Reach) isMeantToMove(s side) bool {
	players := r.KindOf(r.Game.Player.Objects).Contents
	return slices.ContainsFunc(s.Contents, func(content Content) bool {
		return r.Travels(content) || len(players) > 0 && r.LayerOf(players[0]) == r.LayerOf(content)
	})
}

func (r *Reach) shareALayer(contents []Content) bool {
	return !slices.ContainsFunc(contents, func(content Content) bool { return r.LayerOf(content) != r.LayerOf(contents[0]) })
}

// blameJourney looks at objects that must be brought to fixed places. A crate that cannot
// reach a target and that target are both to blame, so it names whichever is more plainly wrong.
func (r *Reach) blameJourney(movers, places side) []Blame {
	stranded := r.NewCells()
	if !movers.Made && !movers.Unmade {
		stranded = r.stranded(movers.Kind, places.Start)
		stranded.Keep(movers.Start)
	}
	unreachable := without(places.Start, movers.Where)
	if !movers.lacks(stranded) {
		clear(stranded)
	}
	if !places.lacks(unreachable) {
		clear(unreachable)
	}
	blames := func(fault Fault, whose, others side, cells Cells) []Blame {
		if !cells.Any() {
			return nil
		}
		return []Blame{{fault, whose.objects, others.objects, cells}}
	}
	walledIn := without(unreachable, r.maySelect(r.Game.Player))
	plain := slices.Concat(blames(Immovable, movers, places, without(stranded, movers.Leaves[:]...)), blames(OutOfReach, places, movers, walledIn))
	switch {
	case plain != nil:
		return plain
	case stranded.Any():
		return blames(Stranded, movers, places, stranded)
	}
	return blames(OutOfReach, places, movers, unreachable)
}

func (r *Reach) blameForbidden(subject, on side, anywhere bool) []Blame {
	cells := r.alwaysHolding(subject.objects)
	if !anywhere {
		cells.Keep(r.alwaysHolding(on.objects))
	} else if !subject.Unmade {
		cells = subject.Start
	}
	if !cells.Any() {
		return nil
	}
	return []Blame{{Fault: Permanent, Objects: subject.objects, Cells: cells}}
}

// alwaysHolding has the cells in which some layer can hold nothing but one of some objects.
func (r *Reach) alwaysHolding(objects world.Set) Cells {
	always := r.NewCells()
	for _, contents := range r.Contents {
		var others []Cells
		for _, content := range contents {
			if !r.isIn(content, objects) {
				others = append(others, r.Holds[content])
			}
		}
		always.Join(without(r.Everywhere, others...))
	}
	return always
}

func without(cells Cells, others ...Cells) Cells {
	left := slices.Clone(cells)
	for _, other := range others {
		for i := range left {
			left[i] &^= other[i]
		}
	}
	return left
}
