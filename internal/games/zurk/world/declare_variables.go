package world

import (
	"slices"

	"playproof/internal/games/zurk/wdl"
)

func (c *compiler) declareVariables() {
	names := map[string]nameSet{}
	namesOf := func(owner string) nameSet {
		if names[owner] == nil {
			names[owner] = newNameSet(builtInFields...)
		}
		return names[owner]
	}
	for i, variable := range c.file.Variables {
		c.file.Variables[i] = nil
		place := c.variable(variable)
		if _, ofObject := c.objects[variable.Owner.Text]; ofObject && variable.Name.Text == "key" && len(place.Values) == 1 {
			c.keys = append(c.keys, variable.Initial)
		}
		if room, isRoom := c.room(variable.Owner.Text); isRoom {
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
			c.field(variable.Name.Text).add(place.Values...)
		}
	}
	for _, field := range c.fields {
		field.settle()
	}
}

// variable makes a place of the player's from a declaration's values.
func (c *compiler) variable(variable *wdl.Variable) Place {
	place := Place{Name: playerName, Object: None}
	// A value that this declaration is the first to name needs no entry in the map.
	older, seen := Value(len(c.world.Names)), map[Value]bool{}
	isListed := func(value Value) bool { return value >= older || seen[value] }
	place.Labels = make([]string, 0, len(variable.Ranges))
	for name := range variable.Values() {
		if value, known := c.value(name.Text); known && isListed(value) {
			c.log.Warnf(name.Span, "%q is listed twice in Values; once is enough", name.Text)
			continue
		}
		value := c.intern(name.Text)
		if value < older {
			seen[value] = true
		}
		place.Values, place.Labels = append(place.Values, value), append(place.Labels, name.Text)
	}
	if value, known := c.value(variable.Initial.Text); known && isListed(value) {
		place.Start = int32(slices.Index(place.Values, value))
	} else if !c.excused(variable.Initial) {
		c.log.Errorf(variable.Initial.Span, "%q is not one of the Values of %q", variable.Initial.Text, variable.Name.Text)
		c.log.Suggest(variable.Initial.Text, place.Labels)
	}
	return place
}
