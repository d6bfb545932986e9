package world

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// unknownGlobal says why a variable has no value, which is Python's NameError.
func (m *Machine) unknownGlobal(slot int) *phrase.Phrase {
	name := m.program.Globals[slot]
	known := append([]string{"True", "False", "None", "break", "continue", "pass"}, syntax.BuiltinNames...)
	for _, instruction := range m.program.Code {
		switch instruction.Op {
		case syntax.StoreGlobal:
			known = append(known, m.program.Globals[instruction.Arg])
		case syntax.Define:
			known = append(known, m.program.Functions[instruction.Arg].Name)
		}
	}
	if len(m.calls) > 0 {
		known = append(known, m.running().Locals...)
	}
	isLocalElsewhere := slices.ContainsFunc(m.program.Functions, func(each syntax.Function) bool { return slices.Contains(each.Locals, name) })
	word, nearest := strings.ToLower(name), diag.Nearest(name, known)
	switch size := slices.Index(syntax.SizeNames, word) + 1; {
	case name == "gem" && (nearest == name || nearest == ""):
		return phrase.New("Line {line} uses gem before a gem has been taken. Put this line inside the loop that starts with for gem in spawner:", "line", m.Line)
	case slices.Contains(known, name):
		return phrase.New("Line {line} uses {name} before it has a value. Give it one at the top of the program, as in {name} = 0.", "line", m.Line, "name", name)
	case slices.Contains(syntax.ColourNames, word):
		return phrase.New(`On line {line}, the colour needs quotes. Write "{colour}".`, "line", m.Line, "colour", word)
	case size > 0:
		return phrase.New("On line {line}, write the size as a number: {size} in place of {name}.", "line", m.Line, "size", size, "name", name)
	case word == "size" || word == "colour" || word == "color":
		return phrase.New("On line {line}, say whose {name} you mean: gem.{name}", "line", m.Line, "name", word)
	case isLocalElsewhere:
		return phrase.New("Line {line} uses {name}, which exists only inside a function. Hand it back with return, and keep the result in a variable.", "line", m.Line, "name", name)
	case nearest != "":
		return phrase.New("On line {line}, Python does not know the word {name}. Did you mean {nearest}?", "line", m.Line, "name", name, "nearest", nearest)
	}
	return phrase.New("On line {line}, Python does not know the word {name}. If it is a variable, give it a value first. If it is text, put it in quotes.", "line", m.Line, "name", name)
}

// unknownLocal is Python's UnboundLocalError.
func (m *Machine) unknownLocal(slot int) *phrase.Phrase {
	return phrase.New("Line {line} uses {name} before the function has given it a value. A function has its own variables: set it first, or pass it in the brackets.",
		"line", m.Line, "name", m.running().Locals[slot])
}

// stopEndless blames the loop that does not end. A copy of the machine goes on for as
// long again, and the outermost loop that it goes round in that time is the one.
func (m *Machine) stopEndless() {
	further := &Machine{}
	further.become(m)
	blamed, depth, start := m.Line, len(m.calls)+1, 0
	for further.idle = 0; further.status == running && further.idle < MaxIdleSteps; further.execute() {
		jump, calls := m.program.Code[further.next], len(further.calls)
		if jump.Op == syntax.Jump && jump.Arg < further.next && (calls < depth || calls == depth && jump.Arg < start) {
			blamed, depth, start = m.program.Code[jump.Arg].Line, calls, jump.Arg
		}
	}
	m.Line = blamed
	m.stop(Endless, phrase.New("The loop on line {line} goes on and on. Make sure that something inside it changes what it tests, so that it can end.", "line", blamed))
}

func tooManyVariables(most string) *phrase.Phrase {
	return phrase.New("Your variables remember too much for every queue to be checked, and {name} changes most. Remove those that you do not need.", "name", most)
}
