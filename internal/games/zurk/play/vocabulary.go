package play

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// Adventure is a world with an index of the words that can be typed in it. It
// never changes, so goroutines may share it.
type Adventure struct {
	*world.World
	// The keys of these are folded.
	actions map[string][]*world.Verb
	// objects lacks a word that several share, unless it is the name of one.
	objects map[string]int
	// moves holds the name of every room's moves.
	moves map[string]bool
	// alphabetical lists the objects' indexes in the order of their names.
	alphabetical []int
	// lidded lists the containers that can be shut.
	lidded []int
}

// NewAdventure indexes a world.
func NewAdventure(w *world.World) *Adventure {
	a := &Adventure{World: w, actions: map[string][]*world.Verb{}, objects: map[string]int{}, moves: map[string]bool{}}
	for _, action := range w.Actions {
		for _, word := range append([]string{action.Name}, action.Words...) {
			a.actions[world.Fold(word)] = append(a.actions[world.Fold(word)], action)
		}
	}
	for _, room := range w.Rooms {
		for _, move := range room.Moves {
			a.moves[world.Fold(move.Name)] = true
		}
	}
	a.indexObjects()
	names := make([]string, len(w.Objects))
	for i, object := range w.Objects {
		names[i] = world.Fold(w.Shown(object.Name))
		if object.Open != nil {
			a.lidded = append(a.lidded, i)
		}
	}
	a.alphabetical = w.AllObjects()
	slices.SortStableFunc(a.alphabetical, func(i, j int) int { return strings.Compare(names[i], names[j]) })
	return a
}

func (a *Adventure) indexObjects() {
	for i, object := range a.Objects {
		for _, word := range object.Words {
			if _, shared := a.objects[world.Fold(word)]; shared {
				a.objects[world.Fold(word)] = world.None
			} else {
				a.objects[world.Fold(word)] = i
			}
		}
	}
	maps.DeleteFunc(a.objects, func(_ string, object int) bool { return object == world.None })
	for i, object := range a.Objects {
		a.objects[world.Fold(object.Name)] = i
	}
}

// bind gives a verb the objects of a sentence. If they do not fit, the command
// has no verb and the reply says why.
func (a *Adventure) bind(verb *world.Verb, typed sentence) (world.Command, Reply) {
	if len(typed.nouns) != verb.Arity {
		return world.Command{}, miscounted(typed, verb.Arity)
	}
	command := world.Command{Verb: verb}
	for i, noun := range typed.nouns {
		var known bool
		command.Arguments[i], known = a.objects[noun]
		if !known {
			return world.Command{}, unknownObject(noun)
		}
	}
	return command, Reply{}
}

var (
	abbreviations = map[string]string{
		"n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
		"i": "inventory", "l": "look", "x": "look",
	}
	directions = []string{"north", "south", "east", "west", "up", "down"}
	articles   = []string{"the", "a", "an"}
)

// Defines reports whether the world has a move or action for a folded word.
func (a *Adventure) Defines(word string) bool { return a.actions[word] != nil || a.moves[word] }

// sentence is a typed line: its first word, folded and spelt out, and the rest.
type sentence struct {
	verb  string
	nouns []string
	// rest is all that follows the verb, as typed.
	rest string
}

func (a *Adventure) parse(line string) sentence {
	ignored := func(word string) bool {
		_, isObject := a.objects[word]
		return slices.Contains(articles, word) && !isObject
	}
	verb, rest := cutWord(line)
	for rest != "" && ignored(verb) && !a.Defines(verb) {
		verb, rest = cutWord(rest)
	}
	if long, short := abbreviations[verb]; short && !a.Defines(verb) {
		verb = long
	}
	return sentence{verb, slices.DeleteFunc(strings.FieldsFunc(world.Fold(rest), wdl.IsSpace), ignored), rest}
}

// cutWord returns the first word, folded, and the rest as it was typed.
func cutWord(text string) (word, rest string) {
	text = strings.TrimFunc(text, wdl.IsSpace)
	if end := strings.IndexFunc(text, wdl.IsSpace); end >= 0 {
		return world.Fold(text[:end]), strings.TrimLeftFunc(text[end:], wdl.IsSpace)
	}
	return world.Fold(text), ""
}

// Verbs lists the words that can start a command now, sorted.
func (p *Player) Verbs() []string {
	words := slices.Collect(maps.Keys(p.adventure.actions))
	for _, move := range p.Room().Moves {
		words = append(words, world.Fold(move.Name))
	}
	for word := range builtIns {
		if p.adventure.builtIn(word) != nil {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Actions yields each action that can be typed now, with the word for it.
func (p *Player) Actions() iter.Seq2[string, *world.Verb] {
	return func(yield func(string, *world.Verb) bool) {
		for _, action := range p.adventure.Actions {
			if word := p.adventure.Spelling(action, p.machine.State.Room()); word != "" && !yield(word, action) {
				return
			}
		}
	}
}
