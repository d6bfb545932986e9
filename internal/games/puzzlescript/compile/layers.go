package compile

import (
	"slices"

	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// assignLayers numbers the objects in the order of COLLISIONLAYERS, and leaves out empty layers.
func (c *compiler) assignLayers() {
	lineOf, rank := c.readLayers()
	var objects []*syntax.Object
	for i := range c.File.Objects {
		entry := &c.File.Objects[i]
		object := c.names[syntax.Key(entry.Name)]
		if object.name != entry.Name {
			continue
		}
		if rank[object] == 0 && c.File.Headings["collisionlayers"] > 0 {
			c.log.Errorf(entry.Name.Span, "%s is in no collision layer", entry.Name.Text)
			c.log.Hintf("add it to a line of COLLISIONLAYERS")
		}
		objects = append(objects, entry)
	}
	slices.SortStableFunc(objects, func(a, b *syntax.Object) int {
		return rank[c.names[syntax.Key(a.Name)]] - rank[c.names[syntax.Key(b.Name)]]
	})
	c.Game.Objects, c.entries = []world.Kind{{}}, append([]*syntax.Object{nil}, objects...)
	lastLine := -1
	for _, entry := range objects {
		object := c.names[syntax.Key(entry.Name)]
		// An object in no layer gets one to itself, so that it causes no more errors.
		if lineOf[object] != lastLine || lastLine == 0 {
			c.layerSets, lastLine = append(c.layerSets, nil), lineOf[object]
		}
		object.id, object.layer = world.Object(len(c.Game.Objects)), len(c.layerSets)-1
		c.layerSets[object.layer].Add(object.id)
		c.Game.Objects = append(c.Game.Objects, world.Kind{Name: syntax.Key(entry.Name), Layer: object.layer})
	}
	c.Game.Layers = len(c.layerSets)
	for _, name := range c.names {
		c.settle(name)
	}
}

// readLayers finds the line of each object's layer, and its rank among all
// objects. Where it is named more than once, the last counts.
func (c *compiler) readLayers() (lineOf, rank map[*meaning]int) {
	lineOf, rank = map[*meaning]int{}, map[*meaning]int{}
	count := 0
	for _, names := range c.File.Layers {
		for _, name := range names {
			named, moved := c.lookUp(name), false
			if named.kind == aggregate {
				c.log.Errorf(name.Span, `%s is defined with "and", so its objects must be on different layers`, name.Text)
				continue
			}
			if syntax.Key(name) == "background" && len(names) > 1 {
				c.log.Errorf(name.Span, "Background must have a layer to itself")
			}
			for _, object := range named.members {
				if earlier := lineOf[object]; earlier != 0 && earlier != name.Line && !moved {
					c.log.Warnf(name.Span, "%s is also in the layer on line %d, which is ignored", object.name.Text, earlier)
					moved = true
				}
				count++
				lineOf[object], rank[object] = name.Line, count
			}
		}
	}
	return lineOf, rank
}

// settle works out a name's objects and layer from its members'.
func (c *compiler) settle(name *meaning) {
	if name.kind == faulty {
		return
	}
	layer, onLayer := name.first.layer, map[int]*meaning{}
	for _, member := range name.members {
		name.objects.Add(member.id)
		if other := onLayer[member.layer]; other != nil && name.kind == aggregate {
			c.log.Errorf(name.name.Span, "%s and %s are on one layer, so no cell can hold both", other.name.Text, member.name.Text)
		}
		onLayer[member.layer] = member
	}
	if len(onLayer) > 1 {
		layer = -1
	}
	name.layer, name.layers = layer, len(onLayer)
}
