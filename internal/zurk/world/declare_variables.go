package world

import (
	"slices"

	"playproof/internal/zurk/wdl"
)

func (c *compiler) declareVariables() {
	names := map[string]nameSet{}
	namesOf := func(owner string) nameSet {
		if names[owner] == nil {
			names[owner] = newNameSet(builtInFields...)
		}
		return names[owner]
	}
	for _, variable := range c.file.Variables {
		place := c.variable(variable)
		if room, isRoom := c.rooms[variable.Owner.Text]; isRoom {
			if c.declare(namesOf(variable.Owner.Text), variable.Name) {
				term := &Term{Place: len(c.world.Places)}
				place.Name = variable.Owner.Text + "." + variable.Name.Text
				c.world.Places = append(c.world.Places, place)
				c.roomVariables[roomVariable{room, variable.Name.Text}], c.allowed[term] = term, setOf(place.Values)
			}
			continue
		}
		if variable.Owner.Text != "" {
			var known bool
			place.Object, known = c.owner(variable.Owner)
			if !known {
				continue
			}
			place.Name = canonical(variable.Owner.Text, builtInNames)
		}
		if c.declare(namesOf(place.Name), variable.Name) {
			c.allowed[c.addPlace(variable.Name.Text, place)] = setOf(place.Values)
			for _, value := range place.Values {
				c.field(variable.Name.Text).values[value] = true
			}
		}
	}
}

// variable makes a place of the player's from a declaration's values.
func (c *compiler) variable(variable *wdl.Variable) Place {
	place, seen := Place{Name: playerName, Object: None}, valueSet{}
	for _, name := range variable.Values {
		value := c.intern(name.Text)
		if seen[value] {
			c.log.Warnf(name.Span, "%q is listed twice in Values; once is enough", name.Text)
			continue
		}
		seen[value] = true
		place.Values, place.Labels = append(place.Values, value), append(place.Labels, name.Text)
	}
	if value, known := c.value(variable.Initial.Text); known && seen[value] {
		place.Start = int32(slices.Index(place.Values, value))
	} else if !c.excused(variable.Initial) {
		c.log.Errorf(variable.Initial.Span, "%q is not one of the Values of %q", variable.Initial.Text, variable.Name.Text)
		c.log.Suggest(variable.Initial.Text, place.Labels)
	}
	return place
}
