package zurk

import (
	"fmt"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// Parts implements game.Divisible: the objects, the actions, and the rooms but the first.
func (l *Level) Parts() (parts []game.Part) {
	w := l.Adventure.World
	without := func(remove func(*world.World, int), index int) func() game.Provable {
		return func() game.Provable {
			lesser, _ := world.Compile(l.source)
			remove(lesser, index)
			return &Level{Adventure: play.NewAdventure(lesser), source: l.source, info: l.info}
		}
	}
	for i, object := range w.Objects {
		kind := map[bool]string{false: "object", true: "topic"}[object.IsTopic]
		parts = append(parts, game.Part{Name: fmt.Sprintf("the %s %q", kind, object.Name), Line: object.Span.Line, Without: without((*world.World).RemoveObject, i)})
	}
	arities := map[string]int{}
	for _, action := range w.Actions {
		arities[action.Name]++
	}
	for i, action := range w.Actions {
		if action.IsLibrary {
			continue // the author did not write it, and cannot leave it out
		}
		name := fmt.Sprintf("the action %q", action.Name)
		if arities[action.Name] > 1 {
			name += " with " + diag.Count(action.Arity, "object")
		}
		parts = append(parts, game.Part{Name: name, Line: action.Span.Line, OnlyAllows: true, Without: without((*world.World).RemoveAction, i)})
	}
	for i, room := range w.Rooms {
		if i != int(w.Places[world.PlayerPlace].Start) {
			parts = append(parts, game.Part{Name: fmt.Sprintf("the room %q", room.Name), Line: room.Span.Line, Region: room.Name, OnlyAllows: true, Without: without((*world.World).RemoveRoom, i)})
		}
	}
	return parts
}
