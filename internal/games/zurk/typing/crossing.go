package typing

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// A crossing is a room such as a ferry or a bridge, which lies between two banks.

func isCrossing(room *world.Room) bool {
	return slices.ContainsFunc(strings.Fields(spoken(room.Name)), func(word string) bool { return vessels[word] || waters[word] })
}

func (t *Interpreter) destination(move *world.Verb) *world.Room {
	return &t.story.Rooms[t.try(world.Command{Verb: move}).room]
}

// wayAcross is the move onto the crossing that starts here or, on one, off it at the far end.
func (t *Interpreter) wayAcross() *world.Verb {
	ways := filter(t.Room().Moves, func(move *world.Verb) bool {
		if isCrossing(t.Room()) {
			return t.destination(move) != t.cameFrom
		}
		// A move that is not open yet may still speak of the boat.
		return isCrossing(t.destination(move)) || slices.ContainsFunc(slices.Collect(maps.Keys(proseOf(move.Body))), func(word string) bool { return vessels[word] })
	})
	if len(ways) != 1 {
		return nil
	}
	return ways[0]
}

var farSide = regexp.MustCompile(`^(?:back )?(?:across|over|ashore|(?:to )?(?:the )?(?:other|far|opposite) (?:side|bank|shore))\b`)

// cross does "get in the boat" and "row across". It reports whether the sentence was one of those.
func (t *Interpreter) cross(v verb, where []string) (accepted, meant bool) {
	aboard, last := isCrossing(t.Room()), ""
	if len(where) > 0 {
		last = where[len(where)-1]
	}
	boards := (vessels[last] || last == "aboard" || v.typed == "board" && last == "") && !v.means("cross", "exit") && !farSide.MatchString(phraseOf(v.rest)) && !slices.Contains(v.rest, "out")
	crosses := farSide.MatchString(phraseOf(v.rest)) || v.means("cross") && v.typed != "swim" && v.typed != "crawl" && (last == "" || vessels[last] || waters[last] || !aboard && t.namesAnotherRoom(where)) ||
		aboard && (v.means("exit") || slices.Contains(v.rest, "out")) && (last == "" || vessels[last])
	way := t.wayAcross()
	switch {
	case boards && aboard:
		return t.refuse("You are aboard already. %s", t.Exits()), true
	case crosses && aboard && slices.Contains(v.rest, "back") && t.cameFrom != nil:
		return t.walkTo(t.cameFrom), true
	case way == nil || !boards && !crosses:
		return false, false
	}
	accepted = t.run(t.try(world.Command{Verb: way}))
	if onward := t.wayAcross(); accepted && crosses && !aboard && !t.Over() && isCrossing(t.Room()) && onward != nil {
		accepted = t.run(t.try(world.Command{Verb: onward}))
	}
	return accepted, true
}

var (
	carrying = regexp.MustCompile(`^(?:take|carry|lead|bring|row|ferry|move|get|drag) (.+?) (?:back )??((?:north|south) ?(?:east|west)|north|south|east|west|upstairs|downstairs|back|(?:back )?(?:across|over|to) ?.*)$`)
	loading  = regexp.MustCompile(`^(?:put|place|load|take|carry|lead|bring|get) (.+?) (?:aboard|(?:in|into|on|onto) (?:the )?(\w+))$`)
)

// carried spells out "lead the goat east" and "put the goat in the boat", but not "take the road east".
func (t *Interpreter) carried(phrase string) []string {
	var thing, way []string
	if parts := loading.FindStringSubmatch(phrase); parts != nil && (parts[2] == "" || vessels[parts[2]] && len(t.objects.matching(parts[2:])) == 0) && t.wayAcross() != nil {
		thing, way = strings.Fields(parts[1]), []string{"board"}
	} else if parts := carrying.FindStringSubmatch(phrase); parts != nil {
		thing, way = strings.Fields(parts[1]), strings.Fields("go "+parts[2])
		where := filter(way[1:], func(word string) bool { return !isGrammar(word) })
		switch {
		case directionOf(parts[2]) >= 0, farSide.MatchString(parts[2]):
		case len(where) > 0 && !t.namesAnotherRoom(where) && !vessels[where[0]], t.namesSomethingAtHand(where):
			return nil
		case t.wayAcross() != nil && (len(where) == 0 || len(t.roomsSeen(where)) == 0 && !vessels[where[0]]):
			way[0] = "cross"
		}
	}
	switch object, named := t.soleObject(thing); {
	case !named || !t.isPortable(object):
		return nil
	case t.Holds(object):
		return way
	}
	return slices.Concat([]string{"take"}, thing, []string{"."}, way)
}
