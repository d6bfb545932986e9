package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// sharedConds lets a nested cond that does not depend on the command's arguments be
// translated once for each room, and not once for each command. Worlds with no Turn
// repeat their timers so, at the end of every clause.
type sharedConds struct {
	// isShared tells which statements are such conds.
	isShared map[*world.Statement]bool
	inRooms  map[condInRoom]*sharedCond
}

type condInRoom struct {
	statement *world.Statement
	room      int32
}

// sharedCond is a cond's relation in a room, and the pairs that come to it there.
type sharedCond struct {
	effect   diagram.Relation
	arrivals []diagram.Relation
}

func newSharedConds() *sharedConds {
	return &sharedConds{isShared: map[*world.Statement]bool{}, inRooms: map[condInRoom]*sharedCond{}}
}

// nested runs a cond in which it is fine if no clause holds.
func (t *translator) nested(now diagram.Relation, statement *world.Statement) (done diagram.Relation) {
	if t.phase > 0 || t.within != nil || t.shared == nil || !t.shared.has(statement) {
		return t.store.Either(t.cond(now, statement.Cond))
	}
	for room, inRoom := range t.cases(now, world.PlayerPlace) {
		cond := t.shared.inRooms[condInRoom{statement, room}]
		if cond == nil {
			t.store.Reserve(recordBytes)
			cond = &sharedCond{}
			t.shared.inRooms[condInRoom{statement, room}], t.within = cond, cond
			cond.effect, t.within = t.nested(t.in(int(room)), statement), nil
		}
		if !slices.Contains(cond.arrivals, inRoom) {
			t.record()
			cond.arrivals = append(cond.arrivals, inRoom)
		}
		done = t.store.Either(done, t.store.Compose(inRoom, cond.effect))
	}
	return done
}

func (s *sharedConds) has(statement *world.Statement) bool {
	is, known := s.isShared[statement]
	if !known {
		is = !isOwn(statement) && !anyStatement(statement.Cond, isOwn)
		s.isShared[statement] = is
	}
	return is
}

// isOwn reports whether a statement, but for those inside it, must be run for each command.
func isOwn(statement *world.Statement) bool {
	return statement.Kind == wdl.Doom ||
		statement.Kind == wdl.Assign && statement.Target.Argument+statement.Source.Argument > 0 ||
		slices.ContainsFunc(statement.Cond, func(clause *world.Clause) bool { return clause.Test != nil && hasArguments(clause.Test) })
}

func hasArguments(test *world.Test) bool {
	return test.Left != nil && test.Left.Argument > 0 || test.Right != nil && test.Right.Argument > 0 || slices.ContainsFunc(test.Parts, hasArguments)
}

func anyStatement(cond world.Cond, is func(*world.Statement) bool) bool {
	for _, clause := range cond {
		for i := range clause.Body {
			if is(&clause.Body[i]) || anyStatement(clause.Body[i].Cond, is) {
				return true
			}
		}
	}
	return false
}
