package world

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// What can be in what is settled when the world is compiled, and has no circle.
// So nothing can come to be inside itself, and "near" unfolds to a finite test.

// declareHolders makes each container and supporter a location.
func (c *compiler) declareHolders() {
	for i, syntax := range c.file.Objects {
		object := &c.world.Objects[i]
		if syntax.Holder != nil && syntax.Holder.Holds.Text != "" {
			how, _ := c.log.Choose(syntax.Holder.Holds, "way to hold things", []string{"In", "On"})
			object.Holds = In + Holding(max(how, 0))
			c.holders = append(c.holders, i)
			c.field(locationField).add(object.Value)
		} else if syntax.Holder != nil && syntax.Holder.HasFits {
			c.log.Errorf(object.Span, "%q has Fits, but holds nothing", object.Name)
			c.log.Hintf("add Holds = In; or Holds = On;")
		}
	}
}

// settleFits works out each object's Holders. A holder without Fits takes any
// mobile thing, but takes another holder only if it cannot be in anything itself.
func (c *compiler) settleFits() {
	objects := c.world.Objects
	fit := func(object, holder int) { objects[object].Holders = append(objects[object].Holders, holder) }
	for i, syntax := range c.file.Objects {
		if holder, known := c.objects[syntax.Location.Text]; known && objects[holder].Holds != Nothing {
			fit(i, holder)
		}
		if syntax.Holder == nil {
			continue
		}
		for _, name := range syntax.Holder.Fits {
			if object, known := c.lookUpObject(name); known && objects[i].Holds != Nothing {
				fit(object, i)
			}
		}
	}
	for _, holder := range c.holders {
		if c.file.Objects[holder].Holder.HasFits || !c.spend(4*len(objects), objects[holder].Span) {
			continue
		}
		outermost := objects[holder].Motility != Mobile && len(objects[holder].Holders) == 0
		for i := range objects {
			if objects[i].Motility == Mobile && (outermost || objects[i].Holds == Nothing) {
				fit(i, holder)
			}
		}
	}
	for i := range objects {
		slices.Sort(objects[i].Holders)
		objects[i].Holders = slices.Compact(objects[i].Holders)
	}
	c.breakCircles()
}

// breakCircles reports, and forgets, each fit that would let a holder be inside itself.
func (c *compiler) breakCircles() {
	depths := map[int]int{}
	var visit func(index, level int) int
	visit = func(index, level int) int {
		object := &c.world.Objects[index]
		if depth, seen := depths[index]; seen {
			return depth
		}
		depths[index] = None
		depth := 0
		object.Holders = slices.DeleteFunc(object.Holders, func(holder int) bool {
			above := wdl.MaxDepth
			if level < wdl.MaxDepth {
				above = visit(holder, level+1)
			}
			switch {
			case above == None:
				c.log.Errorf(object.Span, "%q could end up inside itself, by way of %q", object.Name, c.world.Objects[holder].Name)
				c.log.Hintf("of two things that hold others, only one may fit in the other")
			case above >= wdl.MaxDepth:
				c.log.Errorf(object.Span, "containers are nested too deeply: the limit is %d", wdl.MaxDepth)
			default:
				depth = max(depth, above+1)
				return false
			}
			return true
		})
		depths[index] = depth
		return depth
	}
	for _, holder := range c.holders {
		visit(holder, 0)
	}
}

// withHolders adds, to the locations that an object can have, those that it fits in.
func (c *compiler) withHolders(locations []Value, object *Object) []Value {
	if len(object.Holders) == 0 || !c.spend(len(locations), object.Span) {
		return locations
	}
	locations = slices.Clip(locations)
	for _, holder := range object.Holders {
		locations = append(locations, c.world.Objects[holder].Value)
	}
	return locations
}

// reach is what lies within reach, either of a player in a room or of one who
// can only feel through what is carried.
type reach struct {
	direct func(location Operand) Test
	// open holds, for each holder, the test that its contents are within reach.
	open map[int]sized
}

// sized is a test, with its cost if none of its parts were shared.
type sized struct {
	Test
	cost int
}

// within tests that a location is within reach, directly or by way of some holders.
func (c *compiler) within(r reach, location Operand, holders []int) sized {
	ways, cost := []Test{r.direct(location)}, 0
	for _, holder := range holders {
		object := &c.world.Objects[holder]
		open, made := r.open[holder]
		if !made {
			open = c.within(r, c.locationOf(holder), object.Holders)
			if object.Open != nil {
				open.Test = allOf(*object.Open, open.Test)
			}
			r.open[holder] = open
		}
		ways = append(ways, allOf(equal(location, c.named(object.Name)), open.Test))
		cost = min(cost+open.cost+2*nodeCost, mostSpent+1)
	}
	return sized{anyOf(ways...), cost}
}

// reaches is within for the object or argument that has a location.
func (c *compiler) reaches(r reach, location Operand, at diag.Span) sized {
	holders := c.holders
	if location.Argument == 0 {
		holders = nil
		if object, known := c.objects[location.Owner]; known {
			holders = c.world.Objects[object].Holders
		}
	}
	if c.spent > mostSpent {
		holders = nil
	}
	test := c.within(r, location, holders)
	c.spend(test.cost, at)
	return test
}

func (c *compiler) locationOf(object int) Operand {
	return Operand{Term: c.world.Objects[object].Location, Owner: c.world.Objects[object].Name, Field: locationField}
}

// variableOf is nil if the object has no such variable.
func (c *compiler) variableOf(object int, name string) *Term {
	if field := c.fields[name]; field != nil {
		return field.terms[object]
	}
	return nil
}

// holds tests whether an object or argument holds things in some way.
func (c *compiler) holds(operand checked, how Holding) Test {
	matching := slices.DeleteFunc(slices.Clone(c.holders), func(holder int) bool { return c.world.Objects[holder].Holds != how })
	c.spend(4*len(c.holders), operand.word.Span)
	if operand.Argument != 0 {
		return c.isOneOf(operand.Operand, matching...)
	}
	return truth(slices.Contains(matching, c.objects[operand.Owner]))
}
