package world

import "playproof/internal/games/zurk/wdl"

// WinInRoom makes the game won exactly when a command, with its Turns, leaves the player in a
// room. Like RemoveRoom, it is only for a world that was just compiled and is not yet shared.
func (w *World) WinInRoom(room int) {
	span := w.Rooms[room].Span
	inside := equal(Operand{Term: &Term{Place: PlayerPlace}}, Operand{Term: fixed(Value(room))})
	clause := func(test *Test, kind wdl.StatementKind) *Clause {
		made := &Clause{ID: len(w.Clauses), Span: span, Test: test, Exempt: true, Body: []Statement{{Kind: kind, Span: span, Operation: &Operation{}}}}
		w.Clauses = append(w.Clauses, made)
		return made
	}
	for _, written := range w.Clauses {
		for i, statement := range written.Body {
			if statement.Kind == wdl.Win || statement.Kind == wdl.End {
				written.Body[i] = nested(statement.Span, Cond{clause(&inside, wdl.Win), clause(nil, wdl.End)})
			}
		}
	}
	w.Turns = append(w.Turns, Cond{clause(&inside, wdl.Win)})
}
