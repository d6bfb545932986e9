package typing

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// moveCalled finds the move of this room, or the action without objects, that is
// some words or goes the same way.
func (t *Interpreter) moveCalled(words []string) *world.Verb {
	phrase, moves := phraseOf(words), t.Room().Moves
	if index := slices.IndexFunc(moves, func(move *world.Verb) bool { return world.Fold(move.Name) == phrase || spoken(move.Name) == phrase }); index >= 0 {
		return moves[index]
	}
	// The world's own word for something else is no abbreviation.
	if direction := directionOf(phrase); direction >= 0 && !slices.ContainsFunc(t.actions[phrase], takesNothing) {
		return t.moveTowards(t.Room(), direction)
	}
	return nil
}

func takesNothing(action *world.Verb) bool { return action.Arity == 0 }

func (t *Interpreter) moveTowards(room *world.Room, direction int) *world.Verb {
	ways := slices.Concat(room.Moves, filter(t.actions[directions[direction][0]], takesNothing))
	if index := slices.IndexFunc(ways, func(way *world.Verb) bool { return directionOf(spoken(way.Name)) == direction }); index >= 0 {
		return ways[index]
	}
	return nil
}

// travel does "go north", "go to the kitchen", "enter the hut" or "go back".
func (t *Interpreter) travel(v verb) bool {
	where := filter(v.rest, func(word string) bool { return !isGrammar(word) })
	if room := t.roomsSeen(where); len(room) == 1 && t.moveCalled(where) == nil && !v.means("exit") {
		return t.walkTo(&t.story.Rooms[room[0]])
	} else if accepted, meant := t.cross(v, where); meant {
		return accepted
	} else if move := t.wayFor(v, where); move != nil {
		return t.run(t.try(world.Command{Verb: move}))
	} else if len(room) > 1 {
		return t.askWhichRoom(room)
	}
	switch {
	case len(where) == 0 && (v.means("back") || v.typed == "return") && t.cameFrom != nil:
		return t.walkTo(t.cameFrom)
	case len(where) == 0 && (len(v.rest) == 0 || directionOf(phraseOf(v.rest)) < 0 || inward[v.rest[0]] || v.rest[0] == "out"), v.means("exit") && t.moveCalled(where) == nil && directionOf(phraseOf(where)) < 0:
		return t.refuse("Which way? %s", t.Exits())
	case directionOf(phraseOf(firstOf(where, v.rest))) >= 0 || t.story.Defines(phraseOf(where)) && v.typed == "":
		return t.refuse("You can't go %s from here. %s", spelledOut(phraseOf(firstOf(where, v.rest))), t.Exits())
	}
	return t.refuse("You don't know the way there. %s", t.Exits())
}

func spelledOut(way string) string {
	if direction := directionOf(way); direction >= 0 {
		return directions[direction][0]
	}
	return way
}

// wayFor finds the exit that a sentence asks for, by name, by direction, or by
// what the room's description says lies that way.
func (t *Interpreter) wayFor(v verb, where []string) *world.Verb {
	moves, outward := t.Room().Moves, v.means("exit") || phraseOf(v.rest) == "out" || phraseOf(v.rest) == "outside"
	ways := []*world.Verb{t.moveCalled(v.rest), t.moveCalled(where)}
	if directionOf(phraseOf(where)) < 0 {
		ways = append(ways, t.moveCalled(v.rest[:min(len(v.rest), 1)]))
	}
	if outward && t.namesAnotherRoom(where) {
		outward = false
	}
	if directionOf(phraseOf(where)) < 0 && !outward {
		ways = append(ways, t.wayDescribed(where))
		if len(where) > 1 && len(t.rooms.matching(where)) == 0 {
			ways = append(ways, t.wayDescribed(where[len(where)-1:]))
		}
	}
	up, down := t.moveCalled([]string{"up"}), t.moveCalled([]string{"down"})
	switch here := len(where) == 0 || hasAll(t.roomWords(), where) || slices.Contains(t.rooms.matching(where), t.now().state.Room()); {
	case outward && (here || !v.means("exit")):
		ways = append(ways, t.moveCalled([]string{"out"}))
		if len(moves) == 1 {
			ways = append(ways, moves[0])
		}
	case (v.means("enter") || len(v.rest) == 1 && inward[v.rest[0]]) && here:
		ways = append(ways, t.moveCalled([]string{"in"}))
		// The only way on from where the story starts is the way in.
		if len(moves) == 1 && len(where) == 0 && t.cameFrom == nil {
			ways = append(ways, moves[0])
		}
	case v.means("climb") && len(v.rest) == 0, len(where) == 1 && stairs[where[0]] && (here || where[0] != "ladder") && v.rest[0] != "down" && (v.means("climb") || down == nil):
		ways = append(ways, up)
	}
	ways = append(ways, t.wayNextDoor(v, where))
	if index := slices.IndexFunc(ways, func(way *world.Verb) bool { return way != nil }); index >= 0 {
		return ways[index]
	}
	return nil
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?\n]`)
	clauseEnd   = regexp.MustCompile(`[.!?\n,;:]|\band\b`)
)

// wayDescribed reads "the kitchen is east" as the player does.
func (t *Interpreter) wayDescribed(where []string) *world.Verb {
	text := textOf(t.Look())
	for _, parts := range [][]string{clauseEnd.Split(text, -1), sentenceEnd.Split(text, -1)} {
		var ways []*world.Verb
		for _, part := range parts {
			words := map[string]bool{}
			addWords(words, part)
			if len(where) > 0 && hasAll(words, where) {
				ways = append(ways, filter(t.Room().Moves, func(move *world.Verb) bool {
					return words[world.Fold(move.Name)] && !slices.Contains(ways, move)
				})...)
			}
		}
		if len(ways) == 1 {
			return ways[0]
		}
	}
	return nil
}

// wayNextDoor finds the one neighbouring room that is called so, if this room speaks of it, or that calls itself so.
func (t *Interpreter) wayNextDoor(v verb, where []string) *world.Verb {
	isSpokenOf := slices.ContainsFunc(where, func(word string) bool { return t.roomWords()[word] })
	ways := filter(t.Room().Moves, func(move *world.Verb) bool {
		room := t.try(world.Command{Verb: move}).room
		return len(where) > 0 && room != t.now().state.Room() &&
			(isSpokenOf && slices.Contains(t.rooms.matching(where), room) || v.means("enter") && !isSpokenOf && opensWith(t.story.Rooms[room].Description, where))
	})
	if len(ways) != 1 {
		return nil
	}
	return ways[0]
}

// opensWith is true of "shop" in a description that begins "The shop smells of tar".
func opensWith(description world.Cond, words []string) bool {
	return strings.HasPrefix(phraseOf(wordsOf(openingOf(description))), "the "+phraseOf(words)+" ")
}

func (t *Interpreter) roomsSeen(where []string) []int {
	rooms := t.rooms.matching(where)
	// The exact name of a room that is yet to be found means no other.
	rooms = firstOf(t.rooms.atLeast(byName, rooms, where), t.rooms.atLeast(byNoun, rooms, where), rooms)
	return filter(rooms, func(room int) bool { return t.Atlas.Has(&t.story.Rooms[room]) })
}
