package compile

import (
	"fmt"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// fault is why an expansion can never match or, if it is onRight, cannot be carried out.
type fault struct {
	onRight bool
	// named clashes with other on its layer or, if other is nil, is asked for in a way that cannot be.
	named, other *meaning
}

func (f *fault) message() string {
	if f.other == nil {
		return fmt.Sprintf("this rule can never match, because of what it asks of %s", f.named.name.Text)
	}
	return fmt.Sprintf("this rule has %s and %s in one cell, but they are on the same collision layer", f.other.name.Text, f.named.name.Text)
}

// lower writes an expansion as what each cell needs, and what becomes of each layer.
func (c *compiler) lower(v expansion, late bool) ([][]world.Cell, *fault) {
	brackets := make([][]world.Cell, v.cells[len(v.cells)-1].bracket+1)
	cells := make([]world.Cell, 0, len(v.cells))
	var onRight *fault
	for _, pair := range v.cells {
		cell, problem := c.lowerLeft(v, pair)
		if problem != nil {
			return nil, problem
		}
		if pair.replaced && onRight == nil {
			onRight = c.lowerRight(v, pair, &cell, late)
		}
		// Brackets may overlap, and then to put back what was matched is a change.
		if len(brackets) == 1 {
			dropIdleEffects(&cell)
		}
		cells = append(cells, cell)
		brackets[pair.bracket] = cells[len(cells)-1-len(brackets[pair.bracket]):]
	}
	return brackets, onRight
}

func (c *compiler) lowerLeft(v expansion, pair cellPair) (world.Cell, *fault) {
	cell := world.Cell{Ellipsis: pair.ellipsis}
	var needed []*meaning
	var forbidden world.Set
	for _, t := range pair.left {
		if t.modifier == "no" {
			forbidden = forbidden.Union(t.named.objects)
		}
	}
	for _, t := range pair.left {
		named, motion := v.settle(t)
		switch other := onLayer(needed, named.layer); {
		case t.modifier == "no":
			continue
		case t.modifier == "randomdir" || forbidden.Has(named.id):
			return cell, &fault{named: named}
		case other != nil:
			return cell, &fault{named: named, other: other}
		}
		needed = append(needed, named)
		cell.Needs = append(cell.Needs, world.Need{Layer: named.layer, Objects: named.objects, Motion: motion, Stationary: t.modifier == "stationary"})
	}
	for object := range forbidden.All() {
		if layer := c.Game.Objects[object].Layer; len(cell.Forbids) == 0 || cell.Forbids[len(cell.Forbids)-1].Layer != layer {
			cell.Forbids = append(cell.Forbids, world.Forbid{Layer: layer})
		}
		cell.Forbids[len(cell.Forbids)-1].Objects.Add(object)
	}
	return cell, nil
}

func onLayer(names []*meaning, layer int) *meaning {
	if i := slices.IndexFunc(names, func(named *meaning) bool { return named.layer == layer }); i >= 0 {
		return names[i]
	}
	return nil
}

func effectOn(cell *world.Cell, layer int) *world.Effect {
	i := slices.IndexFunc(cell.Effects, func(effect world.Effect) bool { return effect.Layer == layer })
	if i < 0 {
		i, cell.Effects = len(cell.Effects), append(cell.Effects, world.Effect{Layer: layer})
	}
	return &cell.Effects[i]
}

func (c *compiler) lowerRight(v expansion, pair cellPair, cell *world.Cell, late bool) *fault {
	var kept []*meaning
	var spawn world.Set
	for _, t := range pair.right {
		named, motion := v.settle(t)
		switch other := onLayer(kept, named.layer); {
		case t.modifier == "random":
			spawn = spawn.Union(named.objects)
		case t.modifier == "no":
			for _, object := range named.members {
				effectOn(cell, object.layer).Remove.Add(object.id)
			}
		case other != nil:
			return &fault{onRight: true, named: named, other: other}
		default:
			kept = append(kept, named)
			effect := effectOn(cell, named.layer)
			effect.Put, effect.Move, effect.RandomMove = named.id, motion, t.modifier == "randomdir"
			// An object on a layer that the left does not speak of starts at rest.
			if t.modifier != "" || !late && !mentions(cell, named.layer) {
				effect.Stop = world.AnyMotion
			}
		}
	}
	for _, need := range cell.Needs {
		effect := effectOn(cell, need.Layer)
		effect.Stop |= need.Motion
		if onLayer(kept, need.Layer) == nil {
			effect.Remove, effect.Stop = c.layerSets[need.Layer], world.AnyMotion
		}
	}
	cell.Spawn = slices.Collect(spawn.All())
	cell.Crowds = slices.ContainsFunc(cell.Spawn, func(object world.Object) bool {
		other := onLayer(kept, c.Game.Objects[object].Layer)
		return other != nil && other.id != object
	})
	return nil
}

func mentions(cell *world.Cell, layer int) bool {
	return slices.ContainsFunc(cell.Needs, func(need world.Need) bool { return need.Layer == layer }) ||
		slices.ContainsFunc(cell.Forbids, func(forbid world.Forbid) bool { return forbid.Layer == layer })
}

// dropIdleEffects leaves out what could only put back the object that was matched.
func dropIdleEffects(cell *world.Cell) {
	for i := range cell.Effects {
		effect := &cell.Effects[i]
		isMatched := func(need world.Need) bool {
			return need.Layer == effect.Layer && slices.Equal(need.Objects, world.SetOf(effect.Put))
		}
		if effect.Put != world.None && slices.ContainsFunc(cell.Needs, isMatched) {
			effect.Put, effect.Remove = world.None, nil
		}
	}
	cell.Effects = slices.DeleteFunc(cell.Effects, func(effect world.Effect) bool {
		return effect.Put == world.None && effect.Remove == nil && effect.Stop == world.Still
	})
}
