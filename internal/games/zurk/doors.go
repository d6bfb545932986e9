package zurk

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/world"
)

// warnOfIdleDoors finds what can be locked, holds nothing, and is looked at by none of the
// author's tests. That is a door that the player walks straight through.
func warnOfIdleDoors(w *world.World, log *diag.Log) {
	tested := map[int]bool{}
	var note func(test *world.Test)
	note = func(test *world.Test) {
		for _, operand := range []*world.Operand{test.Left, test.Right} {
			if operand != nil && operand.Term != nil && operand.Term.Place != world.None {
				tested[w.Places[operand.Term.Place].Object] = true
			}
		}
		for _, part := range test.Parts {
			note(part)
		}
	}
	var walk func(cond world.Cond)
	walk = func(cond world.Cond) {
		for _, clause := range cond {
			if clause.Test != nil {
				note(clause.Test)
			}
			for _, statement := range clause.Body {
				walk(statement.Cond)
			}
		}
	}
	verbs := slices.Clone(w.Actions)
	for _, room := range w.Rooms {
		verbs = append(verbs, room.Moves...)
	}
	for _, verb := range verbs {
		walk(verb.Body)
	}
	for _, turn := range w.Turns {
		walk(turn)
	}
	for _, place := range w.Places {
		if place.Object == world.None || !strings.HasSuffix(place.Name, ".locked") || tested[place.Object] {
			continue
		}
		if door := w.Objects[place.Object]; door.Holds == world.Nothing && door.Motility == world.Sessile && isDoorWord(door.Name) {
			log.Warnf(door.Span, "%q can be locked, but no move goes through it, so the player can walk straight past", door.Name)
			log.Hintf("write the move as Move(north) = ROOM through %s;", door.Name)
		}
	}
}

func isDoorWord(name string) bool {
	return slices.ContainsFunc([]string{"door", "gate", "hatch", "portcullis", "grate", "grating", "barrier", "window"}, func(word string) bool {
		return strings.Contains(strings.ToLower(name), word)
	})
}
