package world

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"playproof/internal/format/diag"
)

// Shown is what the player is told that a room or object is called.
func (w *World) Shown(name string) string { return cmp.Or(w.displayNames[name], name) }

// Spoken is Shown, with spaces for the underscores of a declared name.
func (w *World) Spoken(name string) string {
	return cmp.Or(w.displayNames[name], strings.TrimSpace(strings.ReplaceAll(name, "_", " ")), name)
}

// The is Spoken with its article. A display name that starts with a capital is a
// proper name, and has none.
func (w *World) The(name string) string {
	shown := w.displayNames[name]
	if first, _ := utf8.DecodeRuneInString(shown); unicode.IsUpper(first) || strings.HasPrefix(shown, "the ") {
		return shown
	}
	return "the " + w.Spoken(name)
}

// Capitalised is text as it begins a sentence.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func (m *Machine) text(parts []Part) string {
	var text strings.Builder
	for _, part := range parts {
		switch {
		case part.Operand == nil:
			text.WriteString(part.Literal)
		case !part.Definite:
			text.WriteString(m.show(part.Operand))
		case startsSentence(text.String()):
			text.WriteString(Capitalised(m.World.The(m.owner(part.Operand))))
		default:
			text.WriteString(m.World.The(m.owner(part.Operand)))
		}
	}
	return text.String()
}

// startsSentence reports whether what follows some text begins a sentence.
func startsSentence(before string) bool {
	before = strings.TrimRight(before, ` "“(`)
	return before == "" || strings.ContainsAny(before[len(before)-1:], ".!?\n")
}

// show writes an operand's value as the author spelt it.
func (m *Machine) show(operand *Operand) string {
	if operand.Field == "" {
		return m.World.Shown(m.owner(operand))
	}
	term := operand.Bind(&m.arguments)
	if term.Place != None && !m.World.Places[term.Place].IsLocation {
		return m.World.Places[term.Place].Labels[m.State[term.Place]]
	}
	names := m.World.names(m.values(term))
	for i, name := range names {
		names[i] = m.World.Shown(name)
	}
	return diag.List(names, "and")
}

// owner names the object of a place or an argument.
func (m *Machine) owner(operand *Operand) string {
	if operand.Argument == 0 {
		return operand.Owner
	}
	return m.World.Objects[m.arguments[operand.Argument-1]].Name
}

func (w *World) names(values []Value) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = w.Names[value]
	}
	return names
}
