package prove

import (
	"fmt"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// unreachable reports only the outermost of what is never reached: not the
// clauses of a room that cannot be entered, nor those inside one that never runs.
func (r *reporter) unreachable() {
	for i, room := range r.World.Rooms {
		if !r.Coverage.Entered[i] {
			r.log.Warnf(room.Span, "the room %q cannot be reached", room.Name)
			continue
		}
		r.idleClauses(room.Description)
		for _, move := range room.Moves {
			r.idleClauses(move.Body)
		}
	}
	for _, object := range r.World.Objects {
		r.idleClauses(object.Description)
	}
	for _, action := range r.World.Actions {
		r.idleClauses(action.Body)
	}
	for _, turn := range r.World.Turns {
		r.idleClauses(turn)
	}
}

func (r *reporter) idleClauses(cond world.Cond) {
	for _, clause := range cond {
		if r.Coverage.Ran[clause.ID] {
			for _, statement := range clause.Body {
				r.idleClauses(statement.Cond)
			}
		} else if clause.Test != nil && !clause.Exempt {
			r.log.Warnf(clause.Span, "this clause can never run")
			r.log.Hintf("its test never holds, or an earlier clause always runs first")
		}
	}
}

// whyNot names the wins that never run, and the first rooms that are never entered.
func (r *reporter) whyNot() string {
	const mostNamed = 5
	var lines, rooms, reasons []string
	for _, clause := range r.World.Clauses {
		if win := clause.Statement(wdl.Win); win != nil && len(lines) < mostNamed {
			lines = append(lines, strconv.Itoa(win.Span.Line))
		}
	}
	for i, room := range r.World.Rooms {
		if !r.Coverage.Entered[i] {
			rooms = append(rooms, room.Name)
		}
	}
	if lines == nil {
		return `the world has no "win"`
	}
	reasons = append(reasons, "no play comes to the win on line "+diag.List(lines, "or"))
	if len(rooms) > mostNamed {
		rooms = append(rooms[:mostNamed:mostNamed], diag.Count(len(rooms)-mostNamed, "other room"))
	}
	if rooms != nil {
		reasons = append(reasons, fmt.Sprintf("the player can never enter %s", diag.List(rooms, "or")))
	}
	return strings.Join(reasons, "; ")
}
