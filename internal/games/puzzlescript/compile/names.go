package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

type nameKind uint8

const (
	// A faulty name has been reported, and stands for nothing.
	faulty nameKind = iota
	single
	// A property is any one of its objects, and an aggregate is all of them.
	property
	aggregate
)

// meaning is what a name stands for. Synonyms of an object share its meaning, but
// each name of a property has its own, since a rule infers a property by name.
type meaning struct {
	name diag.Word
	kind nameKind
	// members are single meanings. One that was listed twice stands in its last
	// place, which is the order that PuzzleScript's rules end up in.
	members []*meaning
	// first is the member that was listed first.
	first *meaning
	// listed, for a name with tags, has the members as the tags list them, repeats included.
	listed []*meaning
	// serial tells it from all other meanings.
	serial int

	// The rest is known once there are layers. The members are on that number of them, and layer is -1 if that is several.
	id            world.Object
	layer, layers int
	objects       world.Set
}

func (c *compiler) nextSerial() int {
	c.serials++
	return c.serials
}

func (m *meaning) inOrder() []*meaning {
	if m.listed != nil {
		return m.listed
	}
	return m.members
}

func (m *meaning) selector() world.Selector {
	return world.Selector{Objects: m.objects, All: m.kind == aggregate}
}

func (c *compiler) lookUp(name diag.Word) *meaning {
	if found := c.find(name); found != nil {
		return found
	} else if c.explainTagged(name) {
		return &meaning{name: name}
	}
	var choices []string
	if !c.log.Full() {
		choices = c.File.Names()
	}
	if slices.Contains(choices, name.Text) {
		c.log.Errorf(name.Span, "%s must be defined before it is used", name.Text)
	} else {
		c.log.Unknown(name, "object", choices)
	}
	return &meaning{name: name}
}

func (c *compiler) define(name diag.Word, m *meaning) {
	if earlier := c.names[c.File.Key(name)]; earlier != nil {
		c.log.Errorf(name.Span, "the name %s is already in use, for %s on line %d", name.Text, earlier.name.Text, earlier.name.Line)
		return
	}
	c.names[c.File.Key(name)] = m
	if key := syntax.Key(name); (key == "player" || key == "background") && c.names[key] == nil {
		c.names[key] = m // These two are found whatever their case.
	}
}

// defineNames reports whether the names are within the limit.
func (c *compiler) defineNames() bool {
	for _, entry := range c.objects {
		object := &meaning{name: entry.Name, kind: single, serial: c.nextSerial()}
		object.members, object.first = []*meaning{object}, object
		c.define(entry.Name, object)
		for _, alias := range entry.Aliases {
			// PuzzleScript lets a later object's alias replace an earlier one's.
			if earlier := c.names[c.File.Key(alias)]; earlier != nil && c.File.Key(earlier.name) != c.File.Key(alias) {
				c.log.Warnf(alias.Span, "%s already stands for %s", alias.Text, earlier.name.Text)
				continue
			}
			c.define(alias, object)
		}
	}
	for _, family := range c.families {
		c.names[c.File.Key(family.Name)] = c.lookUp(family.Name)
		delete(c.tagged, c.File.Key(family.Name))
		for _, alias := range family.Aliases {
			c.define(alias, c.resolve(syntax.Definition{Name: alias, Members: []diag.Word{family.Name}}))
		}
	}
	for _, definition := range c.File.Legend {
		if !c.countNamed(definition.Members) {
			return false
		}
		c.define(definition.Name, c.resolve(definition))
	}
	return true
}

func (c *compiler) resolve(definition syntax.Definition) *meaning {
	defined := &meaning{name: definition.Name, kind: map[string]nameKind{"or": property, "and": aggregate}[definition.Joiner], serial: c.nextSerial()}
	var parts []*meaning
	for _, name := range definition.Members {
		part := c.lookUp(name)
		switch {
		case part.kind == faulty:
			continue
		case definition.Joiner == "" && part.kind == single:
			return part
		case definition.Joiner == "":
			defined.kind, defined.listed = part.kind, part.listed
		case part.kind != single && part.kind != defined.kind:
			c.log.Errorf(name.Span, `%s cannot be joined with %q: "and" and "or" do not mix`, name.Text, definition.Joiner)
			continue
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return &meaning{name: definition.Name}
	}
	defined.first = parts[0].first
	for _, part := range keepLast(parts, identity) {
		defined.members = append(defined.members, part.members...)
	}
	defined.members = keepLast(defined.members, identity)
	return defined
}

func identity(m *meaning) *meaning { return m }

// keepLast drops each item whose key comes again later.
func keepLast[T any, K comparable](items []T, key func(T) K) []T {
	seen := map[K]bool{}
	var kept []T
	for _, item := range slices.Backward(items) {
		if k := key(item); !seen[k] {
			seen[k], kept = true, append(kept, item)
		}
	}
	slices.Reverse(kept)
	return kept
}

func (c *compiler) findPlayerAndBackground() {
	for _, name := range []string{"Player", "Background"} {
		if c.names[syntax.Key(diag.Word{Text: name})] == nil {
			c.log.Errorf(diag.Span{Line: c.File.Headings["objects"], Column: 1}, "every game needs an object, or a name in the legend, called %s", name)
		}
	}
	if player := c.names["player"]; player != nil {
		c.Game.Player = player.selector()
	}
	switch background := c.names["background"]; {
	case background == nil || background.kind == faulty:
	case background.kind == aggregate:
		c.log.Errorf(background.name.Span, `Background cannot be defined with "and"`)
	case background.layer < 0:
		c.log.Errorf(background.name.Span, "all of Background's objects must be on one layer")
	default:
		c.background = background.first.id
	}
}
