package symbolic

import (
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// assign runs an assignment, and drops the pairs in which it is refused.
func (t *translator) assign(now diagram.Relation, statement *world.Statement) (done diagram.Relation) {
	target, source := statement.Target.Bind(&t.arguments), statement.Source.Bind(&t.arguments)
	switch {
	case target.Place == world.None || source.Place == world.None && len(source.Fixed) != 1:
		return diagram.Never
	case source.Place == world.None:
		return t.put(now, target.Place, source.Fixed[0])
	case source.Place == target.Place && statement.Shift != 0:
		return t.store.Shift(now, t.layout.variables[target.Place], int32(statement.Shift))
	}
	from := &t.world.Places[source.Place]
	for index, given := range t.cases(now, source.Place) {
		done = t.store.Either(done, t.put(given, target.Place, from.Values[from.Shifted(index, statement.Shift)]))
	}
	return done
}

// put gives a place a value, and keeps the count of what is carried.
func (t *translator) put(now diagram.Relation, target int, value world.Value) diagram.Relation {
	place, variable := &t.world.Places[target], t.layout.variables[target]
	index := place.Index(value)
	if index == world.None {
		return diagram.Never
	}
	if load := t.layout.load; load != world.None && place.IsLocation {
		carried, others := t.among(now, &world.Term{Place: target}, t.world.Inventory)
		if value == t.world.Inventory {
			others = t.store.Add(t.withAFreeHand(others), load, 1)
		} else {
			carried = t.store.Add(carried, load, -1)
		}
		now = t.store.Either(carried, others)
	}
	return t.store.Put(now, variable, index)
}

// withAFreeHand allows for a player who starts with more than Carry things.
func (t *translator) withAFreeHand(now diagram.Relation) diagram.Relation {
	for full := t.world.Carry; full < t.layout.widths[t.layout.load]; full++ {
		now = t.store.Omit(now, t.layout.load, int32(full))
	}
	return now
}
