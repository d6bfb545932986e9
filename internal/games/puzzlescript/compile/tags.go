package compile

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// A fork's names may have parts after colons, as in "Crate:Colours:up". A part that is a tag, a
// mapping or a relative direction stands for each of its values. All that is written out here
// and in variants.go, so the rest of the compiler meets only objects and properties.

// product yields each way to pick one of every list, the last varying fastest.
func product(lists [][]string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if len(lists) == 0 {
			yield(nil)
			return
		}
		for picks := range product(lists[:len(lists)-1]) {
			for _, pick := range lists[len(lists)-1] {
				if !yield(append(slices.Clip(picks), pick)) {
					return
				}
			}
		}
	}
}

// binding gives values to some tags.
type binding struct {
	fork         *syntax.Fork
	tags, values []string
}

// valueOf is what a part stands for: a tag's value, that value mapped, or else itself.
func (b binding) valueOf(part string) string {
	if i := slices.Index(b.tags, part); i >= 0 {
		return b.values[i]
	}
	mapping := b.fork.Mappings[part]
	if i := slices.Index(b.tags, mapping.Tag); i >= 0 {
		if from := slices.Index(mapping.From, b.values[i]); from >= 0 {
			return mapping.To[from]
		}
	}
	return part
}

// mapParts changes the parts of a name from some index on.
func mapParts(name string, from int, change func(string) string) string {
	parts := strings.Split(name, ":")
	for i := from; i < len(parts); i++ {
		parts[i] = change(parts[i])
	}
	return strings.Join(parts, ":")
}

// bindings yields each way to give values to the parts of a name, in the fork's order. There are none if it has no such part.
func (c *compiler) bindings(name string) iter.Seq[binding] {
	var tags []string
	var lists [][]string
	for _, valuesOf := range []func(string) []string{func(part string) []string { return c.fork.Tags[part] }, c.mappedValues, directionsOf} {
		for _, part := range strings.Split(name, ":")[1:] {
			if values := valuesOf(part); values != nil {
				tags, lists = append(tags, part), append(lists, values)
			}
		}
	}
	return func(yield func(binding) bool) {
		for values := range product(lists) {
			if len(tags) == 0 || !yield(binding{c.fork, tags, values}) {
				return
			}
		}
	}
}

func (c *compiler) mappedValues(part string) (values []string) {
	for _, value := range c.fork.Mappings[part].To {
		if inner := c.fork.Tags[value]; inner != nil {
			values = append(values, inner...)
		} else {
			values = append(values, value)
		}
	}
	return values
}

func directionsOf(part string) []string {
	if isRelative(part) {
		return directionParts["orthogonal"]
	} else if part == "horizontal" || part == "vertical" {
		return directionParts[part]
	}
	return nil
}

// maxSpellings bounds the names that one with tags stands for, repeats included.
const maxSpellings = 4 * MaxObjects

// spellings lists the names that one with tags stands for. It is nil for any other, and for one past the limit.
func (c *compiler) spellings(name string) (all []string) {
	for bound := range c.bindings(name) {
		if all = append(all, mapParts(name, 1, bound.valueOf)); len(all) > maxSpellings {
			return nil
		}
	}
	return all
}

// find gives the meaning of a name, or nil. A name with tags is a property of all that it stands for.
func (c *compiler) find(name diag.Word) *meaning {
	key := c.File.Key(name)
	if found := c.names[key]; found != nil || c.fork == nil || !strings.Contains(key, ":") {
		return found
	} else if found := c.tagged[key]; found != nil {
		return found
	}
	found := &meaning{name: name, kind: property, serial: c.nextSerial()}
	for _, spelling := range c.spellings(key) {
		part := c.names[spelling]
		if part == nil || part.kind == faulty || part.kind == aggregate || len(found.listed) > maxSpellings {
			return nil
		}
		found.listed = append(found.listed, part.members...)
	}
	if len(found.listed) == 0 {
		return nil
	}
	found.first, found.members = found.listed[0], keepLast(found.listed, identity)
	if len(found.listed) == 1 {
		found = found.first
	} else if c.Game.Layers > 0 {
		c.settle(found)
	}
	c.tagged[key] = found
	return found
}

// explainTagged logs why a name with tags has no meaning, and reports whether it is such a name.
func (c *compiler) explainTagged(name diag.Word) bool {
	if c.fork == nil {
		return false
	}
	for _, spelling := range c.spellings(c.File.Key(name)) {
		if part := c.names[spelling]; part == nil || part.kind == aggregate {
			c.log.Errorf(name.Span, `%s stands for %s, which is neither an object nor a name defined with "or"`, name.Text, spelling)
			return true
		}
	}
	return false
}

// splitLayer gives the layers of one line of COLLISIONLAYERS: one for each value of the tags before its arrow.
func (c *compiler) splitLayer(index int, placed []placing) [][]placing {
	if c.fork == nil || len(c.fork.LayerTags[index]) == 0 {
		return [][]placing{placed}
	}
	var layers [][]placing
	found := map[string]int{}
	for _, each := range placed {
		parts, values := strings.Split(c.File.Key(each.name), ":"), strings.Split(c.File.Key(each.object.name), ":")
		key := []string{strconv.FormatBool(len(parts) > 1)}
		for _, tag := range c.fork.LayerTags[index] {
			if i := slices.Index(parts, tag); i > 0 && i < len(values) {
				key = append(key, values[i])
			}
		}
		layer, known := found[strings.Join(key, ":")]
		if !known {
			layer, found[strings.Join(key, ":")], layers = len(layers), len(layers), append(layers, nil)
		}
		layers[layer] = append(layers[layer], each)
	}
	return layers
}
