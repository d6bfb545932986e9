package symbolic

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/world"
)

// Layout gives each place a level of the diagrams. If Carry can refuse anything,
// one more level, the load, counts what is carried, so that taking one thing need
// not read where all the others are.
type Layout struct {
	world *world.World
	// places gives the place of each level, and levels the reverse. The load's
	// place is None, and so is its level if there is no load.
	places, levels []int
	load           int
	widths         []int
	// Player is the level of the player's room.
	Player int
}

func newLayout(w *world.World, start world.State, places []int) Layout {
	l := Layout{world: w, places: places, levels: make([]int, len(w.Places)), load: world.None}
	if w.Carry != world.None && w.Carry < len(w.Objects) {
		l.load = len(l.places) - 1
		l.places = slices.Insert(l.places, l.load, world.None)
	}
	for level, place := range l.places {
		if place == world.None {
			l.widths = append(l.widths, max(w.Carry, l.carried(start))+1)
		} else {
			l.widths, l.levels[place] = append(l.widths, len(w.Places[place].Values)), level
		}
	}
	l.Player = l.levels[world.PlayerPlace]
	return l
}

func (l *Layout) carried(state world.State) (count int) {
	machine := world.Machine{World: l.world, State: state}
	for object := range l.world.Objects {
		if machine.IsAt(object, l.world.Inventory) {
			count++
		}
	}
	return count
}

// Encode gives a state's value at each level.
func (l *Layout) Encode(state world.State) diagram.State {
	encoded := make(diagram.State, len(l.places))
	for place, level := range l.levels {
		encoded[level] = state[place]
	}
	if l.load != world.None {
		encoded[l.load] = int32(l.carried(state))
	}
	return encoded
}

// Decode is the reverse of Encode.
func (l *Layout) Decode(encoded diagram.State) world.State {
	state := make(world.State, len(l.levels))
	for place, level := range l.levels {
		state[place] = encoded[level]
	}
	return state
}

// Places lists the places of some levels.
func (l *Layout) Places(levels diagram.Levels) (places []int) {
	for place, level := range l.levels {
		if levels.Has(level) {
			places = append(places, place)
		}
	}
	return places
}

// Carried is the value that means "carried" at the level of a location, or None.
func (l *Layout) Carried(level int) int32 {
	if place := l.places[level]; place != world.None && l.world.Places[place].IsLocation {
		return l.world.Places[place].Index(l.world.Inventory)
	}
	return world.None
}

// Nowhere is the value that means so at the level of a location.
func (l *Layout) Nowhere() int32 { return int32(l.world.Nowhere) }

func (l *Layout) isVariable(level int) bool {
	return l.places[level] != world.None && !l.world.Places[l.places[level]].IsLocation
}
