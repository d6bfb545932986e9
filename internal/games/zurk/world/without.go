package world

import (
	"slices"

	"playproof/internal/games/zurk/wdl"
)

// These take a part out of a world, to learn whether a win needs it. They change
// the world, so they are only for one that was just compiled and is not yet shared.

// RemoveAction makes an action impossible to type.
func (w *World) RemoveAction(action int) { w.Actions = slices.Delete(w.Actions, action, action+1) }

// RemoveRoom refuses every command that would lead into a room.
func (w *World) RemoveRoom(room int) {
	inside := equal(Operand{Term: &Term{Place: PlayerPlace}}, Operand{Term: fixed(Value(room))})
	w.followAssignments(PlayerPlace, nested(w.Rooms[room].Span, Cond{w.refusing(inside)}))
}

// RemoveObject keeps an object Nowhere, and refuses every command that names it.
func (w *World) RemoveObject(index int) {
	object := &w.Objects[index]
	if place := object.Location.Place; place == None {
		object.Location.Fixed = []Value{w.Nowhere}
	} else {
		w.Places[place].Start = int32(w.Nowhere)
		w.followAssignments(place, assignment(object.Span, Operand{Term: object.Location}, Operand{Term: fixed(w.Nowhere)}, 0))
	}
	itself := fixed(object.Value)
	for _, action := range w.Actions {
		for argument := range action.Arity {
			named := equal(Operand{Argument: argument + 1, ByObject: map[int]*Term{index: itself}}, Operand{Term: itself})
			action.Body = slices.Insert(action.Body, 0, w.refusing(named))
		}
	}
}

func (w *World) refusing(test Test) *Clause {
	clause := &Clause{ID: len(w.Clauses), Test: &test, Exempt: true}
	clause.Body = []Statement{refusal(clause.Span, []Part{{Literal: "That is not in this story."}})}
	w.Clauses = append(w.Clauses, clause)
	return clause
}

// followAssignments adds a statement after each assignment that may be to a location.
func (w *World) followAssignments(place int, next Statement) {
	for _, clause := range w.Clauses {
		for i := len(clause.Body) - 1; i >= 0; i-- {
			if clause.Body[i].Kind != wdl.Assign {
				continue
			}
			target := clause.Body[i].Target
			if target.Argument == 0 && target.Term.Place == place || target.Argument != 0 && target.Field == locationField && place != PlayerPlace {
				clause.Body = slices.Insert(clause.Body, i+1, next)
			}
		}
	}
}
