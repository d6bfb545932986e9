package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Layout gives each place a variable of the diagrams. If Carry can refuse anything,
// one more variable, the load, counts what is carried, so that taking one thing need
// not read where all the others are.
type Layout struct {
	world *world.World
	// places gives the place of each variable, and variables the reverse. The load's
	// place is None, and so is its variable if there is no load.
	places, variables []int
	load              int
	widths            []int
	// Player is the variable of the player's room.
	Player int
}

func newLayout(w *world.World, start world.State, places []int) Layout {
	l := Layout{world: w, places: places, variables: make([]int, len(w.Places)), load: world.None}
	if w.Carry != world.None && w.Carry < len(w.Objects) {
		l.load = len(l.places) - 1
		l.places = slices.Insert(l.places, l.load, world.None)
	}
	for variable, place := range l.places {
		if place == world.None {
			l.widths = append(l.widths, max(w.Carry, l.carried(start))+1)
		} else {
			l.widths, l.variables[place] = append(l.widths, len(w.Places[place].Values)), variable
		}
	}
	l.Player = l.variables[world.PlayerPlace]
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

// Encode gives a state's value at each variable.
func (l *Layout) Encode(state world.State) diagram.State {
	encoded := make(diagram.State, len(l.places))
	for place, variable := range l.variables {
		encoded[variable] = state[place]
	}
	if l.load != world.None {
		encoded[l.load] = int32(l.carried(state))
	}
	return encoded
}

// Decode is the reverse of Encode.
func (l *Layout) Decode(encoded diagram.State) world.State {
	state := make(world.State, len(l.variables))
	for place, variable := range l.variables {
		state[place] = encoded[variable]
	}
	return state
}

// Places lists the places of some variables.
func (l *Layout) Places(variables diagram.Variables) (places []int) {
	for place, variable := range l.variables {
		if variables.Has(variable) {
			places = append(places, place)
		}
	}
	return places
}

// Carried is the value that means "carried" at the variable of a location, or None.
func (l *Layout) Carried(variable int) int32 {
	if place := l.places[variable]; place != world.None && l.world.Places[place].IsLocation {
		return l.world.Places[place].Index(l.world.Inventory)
	}
	return world.None
}

// Nowhere is the value that means so at the variable of a location.
func (l *Layout) Nowhere() int32 { return int32(l.world.Nowhere) }

func (l *Layout) isDeclared(variable int) bool {
	return l.places[variable] != world.None && !l.world.Places[l.places[variable]].IsLocation
}
