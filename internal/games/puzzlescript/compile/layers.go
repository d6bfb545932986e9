package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// assignLayers numbers the objects in the order of COLLISIONLAYERS, and leaves out empty layers.
func (c *compiler) assignLayers() {
	placed := c.readLayers()
	var objects []*entry
	for _, entry := range c.objects {
		object := c.names[c.File.Key(entry.Name)]
		if object.name != entry.Name {
			continue
		}
		if placed[object].rank == 0 && (c.File.Headings["collisionlayers"] > 0 || c.fork != nil) {
			c.log.Errorf(entry.Name.Span, "%s is in no collision layer", entry.Name.Text)
			c.log.Hintf("add it to a line of COLLISIONLAYERS")
		}
		objects = append(objects, entry)
	}
	slices.SortStableFunc(objects, func(a, b *entry) int {
		return placed[c.names[c.File.Key(a.Name)]].rank - placed[c.names[c.File.Key(b.Name)]].rank
	})
	c.Game.Objects, c.entries = []world.Kind{{}}, append([]*entry{nil}, objects...)
	lastLayer := -1
	for _, entry := range objects {
		object := c.names[c.File.Key(entry.Name)]
		// An object in no layer gets one to itself, so that it causes no more errors.
		if placed[object].layer != lastLayer || lastLayer == 0 {
			c.layerSets, lastLayer = append(c.layerSets, nil), placed[object].layer
		}
		object.id, object.layer = world.Object(len(c.Game.Objects)), len(c.layerSets)-1
		c.Look.Groups = c.withGroup(c.Look.Groups, object.id, placed[object].index)
		c.layerSets[object.layer].Add(object.id)
		c.Game.Objects = append(c.Game.Objects, world.Kind{Name: c.File.Key(entry.Name), Layer: object.layer})
	}
	c.Game.Layers = len(c.layerSets)
	for _, name := range c.names {
		c.settle(name)
	}
	for _, name := range c.tagged {
		c.settle(name)
	}
}

// placing is where COLLISIONLAYERS puts an object, by some name.
type placing struct {
	name   diag.Word
	object *meaning
	// index is that of its line in File.Layers. Its layer and its rank among all objects count from 1.
	index, layer, rank int
}

// readLayers places the objects. Where one is named more than once, the last counts.
func (c *compiler) readLayers() map[*meaning]placing {
	placed := map[*meaning]placing{}
	layers, ranks := 0, 0
	for index, names := range c.File.Layers {
		var line []placing
		for i, name := range names {
			named, moved := c.lookUp(name), false
			if named.kind == aggregate {
				c.log.Errorf(name.Span, `%s is defined with "and", so its objects must be on different layers`, name.Text)
				continue
			}
			if syntax.Key(name) == "background" && len(names) > 1 && (c.fork == nil || i > 0) {
				c.log.Errorf(name.Span, "Background must have a layer to itself")
			}
			for _, object := range named.members {
				if earlier, known := placed[object]; known && !moved {
					c.log.Warnf(name.Span, "%s is also in the layer on line %d, which is ignored", object.name.Text, earlier.name.Line)
					moved = true
				}
				line = append(line, placing{name: name, object: object, index: index})
			}
		}
		for _, layer := range c.splitLayer(index, line) {
			layers++
			for _, each := range layer {
				ranks++
				each.layer, each.rank = layers, ranks
				placed[each.object] = each
			}
		}
	}
	return placed
}

// withGroup starts a group with an object, if it is the first after a divider. It is on the line of File.Layers at an index.
func (c *compiler) withGroup(groups []DrawnGroup, object world.Object, index int) []DrawnGroup {
	for c.fork != nil && len(groups) < len(c.fork.Dividers) && c.fork.Dividers[len(groups)].Layer <= index {
		groups = append(groups, DrawnGroup{object, c.fork.Dividers[len(groups)].Order})
	}
	return groups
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
