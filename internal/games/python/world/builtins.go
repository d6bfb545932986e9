package world

import (
	"slices"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

func (m *Machine) readAttribute(op syntax.Op) {
	switch owner := m.top(); {
	case owner.kind == none:
		m.stop(Error, phrase.New("Line {line} needs a gem before the dot, and finds None. Test for that first, with is None.", "line", m.Line))
	case owner.kind != gemValue:
		m.stop(Error, phrase.New("Line {line} needs a gem before the dot, and finds {value}. Use a variable that holds a gem.", "line", m.Line, "value", m.shown(*owner)))
	case op == syntax.Size:
		*owner = value{kind: small, n: int64(m.gems[owner.n].Size())}
	default:
		*owner = value{kind: text, s: m.gems[owner.n].Colour()}
	}
}

// builtinForms are by syntax.Builtin.
var builtinForms = []struct {
	least, most int
	example     string
}{{1, 1, "grow(gem)"}, {1, 1, "shrink(gem)"}, {2, 2, `paint(gem, "blue")`}, {1, 2, "deliver(gem, 1)"}}

func (m *Machine) callBuiltin(builtin syntax.Builtin, arguments []value) {
	if builtin == syntax.Print {
		m.print(arguments)
		return
	}
	name, form := syntax.BuiltinNames[builtin], builtinForms[builtin]
	if len(arguments) < form.least || len(arguments) > form.most {
		m.stop(Error, phrase.New("On line {line}, {name} has the wrong number of things in its brackets. Write it like this: {example}", "line", m.Line, "name", name, "example", form.example))
		return
	} else if arguments[0].kind != gemValue {
		m.stop(Error, phrase.New("On line {line}, {name} needs a gem, and gets {value}. Give it a variable that holds a gem, as in {example}.",
			"line", m.Line, "name", name, "value", m.shown(arguments[0]), "example", form.example))
		return
	}
	switch gem := &m.gems[arguments[0].n]; {
	case gem.Goal != 0 && builtin == syntax.Deliver:
		m.stop(Error, phrase.New("Line {line} delivers a gem that has already gone. Deliver each gem only once: else can help, or moving the line further out.", "line", m.Line))
	case gem.Goal != 0:
		m.stop(Error, phrase.New("Line {line} changes a gem that has already gone. Change it first, and deliver it afterwards.", "line", m.Line))
	case builtin == syntax.Grow && gem.Size() == sizeCount:
		m.stop(Error, phrase.New("Line {line} grows a circle, and bursts it. Size 5 is the biggest, so test gem.size before you grow.", "line", m.Line))
	case builtin == syntax.Shrink && gem.Size() == 1:
		m.stop(Error, phrase.New("Line {line} shrinks a triangle, and it crumbles. Size 1 is the smallest, so test gem.size before you shrink.", "line", m.Line))
	case builtin == syntax.Grow:
		gem.Gem++
	case builtin == syntax.Shrink:
		gem.Gem--
	case builtin == syntax.Paint:
		m.paint(gem, arguments[1])
	case len(arguments) == 1:
		m.deliver(gem, numberOf(1))
	default:
		m.deliver(gem, arguments[1])
	}
}

func (m *Machine) paint(gem *Taken, colour value) {
	if index := slices.Index(syntax.ColourNames, colour.s); colour.kind == text && index >= 0 {
		gem.Gem = GemOf(index, gem.Size())
	} else {
		m.stop(Error, phrase.New(`Line {line} cannot paint a gem {value}. Write "orange", "green" or "blue", in small letters.`, "line", m.Line, "value", m.shown(colour)))
	}
}

func (m *Machine) deliver(gem *Taken, goal value) {
	if !goal.isSmall() || goal.n < 1 || goal.n > int64(m.goals) {
		m.stop(Error, phrase.Count("Line {line} delivers to goal {goal}, but this level has only goal {n}. Write deliver(gem).",
			"Line {line} delivers to goal {goal}, which is not there. Use a number from 1 to {n}.", int(m.goals), "line", m.Line, "goal", m.shown(goal)))
		return
	}
	gem.Goal = uint8(goal.n)
	m.delivered = appendDelivery(m.delivered, *gem)
}

func (m *Machine) print(arguments []value) {
	for i, argument := range arguments {
		if i > 0 {
			m.lines = append(m.lines, ' ')
		}
		printed := m.printed(argument)
		m.lines = append(m.lines, printed...)
		// Text is copied as its buffer grows and when it is compared, and a run keeps each line apart.
		if m.work.hold(8*len(printed) + lineBytes*strings.Count(printed, "\n")); m.work.spent() {
			return
		}
	}
	m.work.hold(lineBytes)
	m.lines = append(m.lines, '\n')
}
