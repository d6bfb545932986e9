package prove

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// loss words what the fatal command of a path did. If the state most like its
// outcome that can be won differs in other places, that says what is lacking: the
// key that was left behind.
func (r *reporter) loss(run model.Replayed, alive world.State) string {
	after := run.Machine.State
	changed, lacking := model.Differences(after, run.Before), model.Differences(after, alive)
	telling := len(lacking) > 0 && !slices.Equal(lacking, changed)
	var effects, wishes []string
	for _, place := range changed {
		effect := r.effect(place, after[place])
		if place == world.PlayerPlace && !telling {
			effect += r.carrying(run.Machine)
		}
		effects = append(effects, effect)
	}
	if !telling {
		return "it " + diag.List(effects, "and")
	}
	for _, place := range lacking {
		wishes = append(wishes, fmt.Sprintf("%s were %s (not %s)", r.subject(place), r.value(place, alive[place]), r.value(place, after[place])))
	}
	return "it " + diag.List(effects, "and") + "; the game could still be won if " + diag.List(wishes, "and")
}

func (r *reporter) effect(i int, index int32) string {
	place := &r.World.Places[i]
	switch value := r.World.Names[place.Values[index]]; {
	case i == world.PlayerPlace:
		return "takes the player to " + value
	case place.IsLocation:
		return fmt.Sprintf("moves %s to %s", r.subject(i), value)
	}
	return fmt.Sprintf("sets %s to %s", place.Name, place.Labels[index])
}

func (r *reporter) subject(i int) string {
	switch place := &r.World.Places[i]; {
	case i == world.PlayerPlace:
		return "the player"
	case place.IsLocation:
		return r.World.Objects[place.Object].Name
	default:
		return place.Name
	}
}

func (r *reporter) value(i int, index int32) string {
	place := &r.World.Places[i]
	switch value := place.Values[index]; {
	case !place.IsLocation:
		return place.Labels[index]
	case value == r.World.Inventory:
		return "carried"
	case value == r.World.Nowhere:
		return "Nowhere"
	default:
		return "in " + r.World.Names[value]
	}
}

func (r *reporter) carrying(machine *world.Machine) string {
	var carried []string
	for i, object := range r.World.Objects {
		if machine.IsAt(i, r.World.Inventory) {
			carried = append(carried, object.Name)
		}
	}
	if len(carried) == 0 {
		return " (carrying nothing)"
	}
	return " (carrying only " + diag.List(carried, "and") + ")"
}
