package world

import (
	"iter"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// Verb is a move or an action.
type Verb struct {
	Name string
	// Words are the other words to type for an action.
	Words []string
	Span  diag.Span
	// Room is the index of a move's room, and None for an action.
	Room  int
	Arity int
	// Free is true of an action that takes no turn: no Turn runs after it.
	Free bool
	// IsLibrary is true of a standard action to which the world adds nothing.
	IsLibrary bool
	// Body refuses the command if none of its clauses holds.
	Body Cond
}

// Arguments are indexes of World.Objects. Those past the verb's arity are 0.
type Arguments [MaxArguments]int

// Command is something that a player can type, other than the built-in commands.
type Command struct {
	Verb      *Verb
	Arguments Arguments
}

// Move finds the room's move that a word names, or is nil.
func (r *Room) Move(word string) *Verb {
	for _, move := range r.Moves {
		if Fold(move.Name) == Fold(word) {
			return move
		}
	}
	return nil
}

// Spelling is the word that gives a verb in a room, or "" if none does: the verb
// is another room's move, or this room's moves take all the words for the action.
func (w *World) Spelling(verb *Verb, room int) string {
	if verb.Room == room || verb.Arity > 0 {
		return verb.Name
	}
	if verb.Room == None {
		for _, word := range slices.Concat([]string{verb.Name}, verb.Words) {
			if w.Rooms[room].Move(word) == nil {
				return word
			}
		}
	}
	return ""
}

// Verbs lists the moves and actions that can be typed in a room, in that order.
func (w *World) Verbs(room int) []*Verb {
	verbs := slices.Clone(w.Rooms[room].Moves)
	for _, action := range w.Actions {
		if w.Spelling(action, room) != "" {
			verbs = append(verbs, action)
		}
	}
	return verbs
}

// Commands yields the verb with every choice of arguments from the objects.
func (v *Verb) Commands(objects []int) iter.Seq[Command] {
	return func(yield func(Command) bool) { Command{Verb: v}.choose(0, objects, yield) }
}

func (c Command) choose(argument int, objects []int, yield func(Command) bool) bool {
	if argument == c.Verb.Arity {
		return yield(c)
	}
	for _, object := range objects {
		c.Arguments[argument] = object
		if !c.choose(argument+1, objects, yield) {
			return false
		}
	}
	return true
}

// AllObjects lists the index of every object.
func (w *World) AllObjects() []int {
	objects := make([]int, len(w.Objects))
	for i := range objects {
		objects[i] = i
	}
	return objects
}

// Typed is what a player in a room types to give the command.
func (w *World) Typed(command Command, room int) string {
	words := []string{w.Spelling(command.Verb, room)}
	for _, object := range command.Arguments[:command.Verb.Arity] {
		words = append(words, w.Objects[object].Name)
	}
	return strings.Join(words, " ")
}
