package prove

import (
	"cmp"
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
			r.log.Hintf("%s", cmp.Or(r.leftInTheDark(), "its test never holds, or an earlier clause always runs first"))
		}
	}
}

// leftInTheDark says what to do if every light starts out unlit in a dark room, where no
// player can find it. Otherwise it is "".
func (r *reporter) leftInTheDark() (advice string) {
	machine := r.MachineAt(r.World.Start())
	for i, place := range r.World.Places {
		if place.Object == world.None || !strings.HasSuffix(place.Name, ".lit") {
			continue
		}
		light := &r.World.Objects[place.Object]
		if light.Location.Place == world.None || place.Labels[machine.State[i]] == wdl.Yes {
			return ""
		}
		room := machine.State[light.Location.Place]
		if int(room) >= len(r.World.Rooms) {
			return ""
		}
		if machine.State[world.PlayerPlace] = room; !machine.Holds(r.World.Dark) {
			return ""
		}
		advice = fmt.Sprintf("nobody can find %q, which starts unlit in the dark of %q: give it the Location of a room that is not dark", light.Name, r.World.Rooms[room].Name)
	}
	return advice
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
		return `the story has no ending yet: add one, such as Turn { cond { (Player.location = ` + r.World.Rooms[len(r.World.Rooms)-1].Name + `) { win; } } }`
	}
	reasons = append(reasons, "no play comes to the win on line "+diag.List(lines, "or"))
	if len(rooms) > mostNamed {
		rooms = append(rooms[:mostNamed:mostNamed], diag.Count(len(rooms)-mostNamed, "other room"))
	}
	if rooms != nil {
		reasons = append(reasons, fmt.Sprintf("the player can never enter %s", diag.List(rooms, "or")))
	}
	if advice := r.leftInTheDark(); advice != "" {
		reasons = append(reasons, advice)
	}
	return strings.Join(reasons, "; ")
}
