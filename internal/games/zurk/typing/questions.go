package typing

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/world"
)

// question is a sentence with a gap, which the next line may fill.
type question struct {
	before, after []string
	// choices are the objects that were offered, or nil if any will do.
	choices []int
}

func (t *Interpreter) askWhich(v verb, named mention, choices []int) bool {
	t.question = &question{slices.Concat(wordsOf(v.typed), v.rest[:named.from]), v.rest[named.to:], choices}
	called := make([]string, len(choices))
	for i, choice := range choices {
		called[i] = t.the(choice)
	}
	return t.offer(called)
}

func (t *Interpreter) askWhichRoom(rooms []int) bool {
	t.question = &question{before: []string{"go", "to"}}
	called := make([]string, len(rooms))
	for i, room := range rooms {
		called[i] = t.story.The(t.story.Rooms[room].Name)
	}
	return t.offer(called)
}

func (t *Interpreter) offer(choices []string) bool {
	return t.refuse("Which do you mean: %s?", diag.List(choices, "or"))
}

// askFor asks for the object that follows those given.
func (t *Interpreter) askFor(v verb, given []int) bool {
	t.question = &question{before: wordsOf(v.typed)}
	if len(given) == 0 {
		if v.means("talk", "ask") {
			return t.refuse("Who do you want to talk to? %s", t.whatIsHere())
		}
		return t.refuse("What do you want to %s?", v.typed)
	}
	if v.means("give", "show") && t.isFixture(given[0]) {
		t.question.after = []string{"to", world.Fold(t.story.Objects[given[0]].Name)}
		return t.refuse("What do you want to %s %s?", v.typed, t.the(given[0]))
	}
	for _, object := range given {
		t.question.before = append(t.question.before, world.Fold(t.story.Objects[object].Name), v.joiner())
	}
	if v.means("ask", "talk") {
		return t.refuse("What do you want to ask %s about?%s", t.the(given[0]), t.topicsHeard())
	}
	return t.refuse("What do you want to %s %s %s?", v.typed, t.the(given[0]), v.joiner())
}

// completed is the sentence that a line answers a question with, or else the line.
func (t *Interpreter) completed(asked *question, line []string) []string {
	answer := filter(line, func(word string) bool {
		return word != "." && word != "one" && !isGrammar(word) || everything[word] || t.isWorldsWord(word)
	})
	switch {
	case asked == nil || len(answer) == 0:
		return line
	case asked.choices == nil && t.startsCommand(answer) && !t.namesSomethingAtHand(answer):
		return line
	case asked.choices == nil:
		return slices.Concat(asked.before, filter(line, func(word string) bool { return word != "." }), asked.after)
	}
	chosen := t.chosenBy(answer, asked.choices)
	if len(chosen) == 0 {
		return line
	} else if len(chosen) > 1 && !everything[answer[0]] {
		return slices.Concat(asked.before, answer, asked.after)
	}
	sentence := slices.Clone(asked.before)
	for i, object := range chosen {
		if i > 0 {
			sentence = append(sentence, "and")
		}
		sentence = append(sentence, world.Fold(t.story.Objects[object].Name))
	}
	return append(sentence, asked.after...)
}

func (t *Interpreter) chosenBy(answer []string, choices []int) []int {
	if place := slices.Index(ordinals, answer[0]); len(answer) == 1 && place >= 0 && place < len(choices) {
		return choices[place : place+1]
	} else if len(answer) == 1 && everything[answer[0]] {
		return choices
	}
	named := filter(t.objects.matching(answer), func(object int) bool { return slices.Contains(choices, object) })
	if len(named) > 0 || t.startsCommand(answer) {
		return named
	}
	return filter(choices, func(object int) bool { return hasAll(proseOf(t.story.Objects[object].Description), answer) })
}
