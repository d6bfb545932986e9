package typing

import (
	"slices"

	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// walkTo goes by the shortest way known, and stops if anything happens on the way.
func (t *Interpreter) walkTo(goal *world.Room) bool {
	if goal == t.Room() {
		return t.refuse("You are there already. %s", t.Exits())
	}
	route := t.routeTo(goal)
	for _, leg := range route {
		tried := t.try(world.Command{Verb: t.Room().Move(leg.Command)})
		if leg.guessed && t.story.Rooms[tried.room].Name != leg.To {
			break
		}
		if len(route) > 1 {
			t.clarify(tried.Command)
		}
		accepted := t.run(tried)
		if !accepted || t.Over() {
			return false
		} else if t.Room() == goal {
			return true
		}
		happened := func(entry play.Entry) bool { return entry.Kind != play.Room }
		if t.Room().Name != leg.To || slices.ContainsFunc(t.steps[len(t.steps)-1].Entries, happened) {
			t.add(play.Say(play.Output, "(You stop here.)"))
			return false
		}
	}
	return t.refuse("You are not sure of the way from here. %s", t.Exits())
}

// leg is a passage that was walked, or the way back that a player would expect of one.
type leg struct {
	play.Passage
	guessed bool
}

func (t *Interpreter) knownLegs() map[string][]leg {
	rooms, legs := map[string]*world.Room{}, map[string][]leg{}
	for i := range t.story.Rooms {
		rooms[t.story.Rooms[i].Name] = &t.story.Rooms[i]
	}
	for _, passage := range t.Atlas.Passages {
		if rooms[passage.From].Move(passage.Command) != nil {
			legs[passage.From] = append(legs[passage.From], leg{passage, false})
		}
	}
	for _, passage := range t.Atlas.Passages {
		direction := directionOf(spoken(passage.Command))
		if direction < 0 {
			continue
		}
		back := t.moveTowards(rooms[passage.To], direction^1)
		if back != nil && back.Room != world.None && !slices.ContainsFunc(legs[passage.To], func(known leg) bool { return known.Command == back.Name }) {
			legs[passage.To] = append(legs[passage.To], leg{play.Passage{From: passage.To, Command: back.Name, To: passage.From}, true})
		}
	}
	return legs
}

func (t *Interpreter) routeTo(goal *world.Room) (route []leg) {
	legs, start := t.knownLegs(), t.Room().Name
	cameBy := map[string]leg{start: {}}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, each := range legs[queue[0]] {
			if _, reached := cameBy[each.To]; !reached {
				cameBy[each.To], queue = each, append(queue, each.To)
			}
		}
	}
	for last := cameBy[goal.Name]; last.To != ""; last = cameBy[last.From] {
		route = append(route, last)
	}
	slices.Reverse(route)
	return route
}
