package world

import (
	"fmt"

	"playproof/internal/format/diag"
)

// obstacle is why an assignment is refused.
type obstacle uint8

const (
	fixedTarget obstacle = iota
	noSingleSource
	foreignValue
	handsFull
)

func (m *Machine) assign(statement *Statement) Result {
	target, source := statement.Target.Bind(&m.arguments), statement.Source.Bind(&m.arguments)
	values := m.values(source)
	if target.Place == None {
		return m.refuse(statement, fixedTarget, None)
	} else if len(values) != 1 {
		return m.refuse(statement, noSingleSource, None)
	}
	place, value, index, was := &m.World.Places[target.Place], values[0], int32(None), m.State[target.Place]
	if statement.Shift != 0 {
		from := &m.World.Places[source.Place]
		index = from.Shifted(m.State[source.Place], statement.Shift)
		value = from.Values[index]
	}
	// A counter that steps itself needs no search through its values.
	if statement.Shift == 0 || source.Place != target.Place {
		index = place.Index(value)
	}
	switch {
	case index == None:
		return m.refuse(statement, foreignValue, value)
	case index == was:
		return Done
	case place.IsLocation && value == m.World.Inventory && m.World.Carry != None && m.carried() >= m.World.Carry:
		return m.refuse(statement, handsFull, value)
	}
	m.Changes = append(m.Changes, Change{target.Place, was})
	m.State[target.Place] = index
	return Done
}

func (m *Machine) carried() (count int) {
	for object := range m.World.Objects {
		if m.IsAt(object, m.World.Inventory) {
			count++
		}
	}
	return count
}

func (m *Machine) refuse(statement *Statement, why obstacle, value Value) Result {
	switch {
	case m.Quiet:
	case statement.Refuses():
		m.Refusal = m.text(statement.Text)
	default:
		m.Refusal = m.explain(statement.Target, statement.Source, why, value)
	}
	return Refused
}

func (m *Machine) explain(target, source *Operand, why obstacle, value Value) string {
	w, moving := m.World, target.Field == locationField
	object, from := w.The(m.owner(target)), w.The(m.owner(source))
	subject := Capitalised(object)
	switch {
	case why == fixedTarget && moving:
		return fmt.Sprintf("%s cannot be moved.", subject)
	case why == fixedTarget:
		return fmt.Sprintf("%s has no variable %q.", subject, target.Field)
	case why == noSingleSource && source.Field == locationField:
		return fmt.Sprintf("%s is in several rooms, so its location cannot be copied to %s.", Capitalised(from), object)
	case why == noSingleSource:
		return fmt.Sprintf("%s has no variable %q.", Capitalised(from), source.Field)
	case why == handsFull:
		return fmt.Sprintf("You cannot carry %s: you can hold only %s.", object, diag.Count(m.World.Carry, "thing"))
	case moving && m.owner(target) == playerName:
		return fmt.Sprintf("The Player cannot go to %s, which is not a room.", m.World.Names[value])
	case moving && value == m.World.Inventory:
		return fmt.Sprintf("%s cannot be carried.", subject)
	case moving && source.Field == "":
		return fmt.Sprintf("There is no place for %s in or on %s.", object, from)
	}
	return fmt.Sprintf("%s's %s cannot be %q.", subject, target.Field, m.World.Names[value])
}
