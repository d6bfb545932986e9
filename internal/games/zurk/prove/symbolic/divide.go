package symbolic

import (
	"iter"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// divide parts the pairs in which a test holds from those in which it does not.
func (t *translator) divide(now diagram.Relation, test *world.Test) (yes, no diagram.Relation) {
	t.store.Work(1)
	if test == nil || now == diagram.Never {
		return now, diagram.Never
	}
	switch test.Kind {
	case wdl.Equal:
		return t.equal(now, test.Left.Bind(&t.arguments), test.Right.Bind(&t.arguments))
	case wdl.Near:
		return t.near(now, test.Left.Bind(&t.arguments))
	case wdl.Not:
		no, yes = t.divide(now, test.Parts[0])
		return yes, no
	case wdl.Any:
		for i := 0; i < len(test.Parts) && now != diagram.Never; i++ {
			holds, open := t.divide(now, test.Parts[i])
			yes, now = t.store.Either(yes, holds), open
		}
		return yes, now
	}
	for i := 0; i < len(test.Parts) && now != diagram.Never; i++ {
		open, fails := t.divide(now, test.Parts[i])
		now, no = open, t.store.Either(no, fails)
	}
	return now, no
}

var playerLocation = &world.Term{Place: world.PlayerPlace}

func (t *translator) near(now diagram.Relation, location *world.Term) (yes, no diagram.Relation) {
	carried, rest := t.among(now, location, t.world.Inventory)
	here, no := t.equal(rest, playerLocation, location)
	return t.store.Either(carried, here), no
}

func (t *translator) equal(now diagram.Relation, a, b *world.Term) (yes, no diagram.Relation) {
	switch {
	case a.Place == world.None:
		return t.among(now, b, a.Fixed...)
	case b.Place == world.None:
		return t.among(now, a, b.Fixed...)
	case b.Place == world.PlayerPlace:
		// The player's room is mostly known, which makes one case of many.
		a, b = b, a
	}
	for index, given := range t.cases(now, a.Place) {
		same, different := t.among(given, b, t.world.Places[a.Place].Values[index])
		yes, no = t.store.Either(yes, same), t.store.Either(no, different)
	}
	return yes, no
}

// among parts the pairs in which a term has one of the values from the others.
func (t *translator) among(now diagram.Relation, term *world.Term, values ...world.Value) (yes, no diagram.Relation) {
	if term.Place == world.None {
		if world.Overlap(term.Fixed, values) {
			return now, diagram.Never
		}
		return diagram.Never, now
	}
	var indexes []int32
	for _, value := range values {
		if index := t.world.Places[term.Place].Index(value); index != world.None {
			indexes = append(indexes, index)
		}
	}
	return t.store.Among(now, t.layout.variables[term.Place], indexes)
}

// cases yields each index that a place may now hold, with the pairs where it does.
func (t *translator) cases(now diagram.Relation, place int) iter.Seq2[int32, diagram.Relation] {
	return cases(t.store, now, t.layout.variables[place])
}

func cases(store *diagram.Store, now diagram.Relation, variable int) iter.Seq2[int32, diagram.Relation] {
	return func(yield func(int32, diagram.Relation) bool) {
		if index, known := store.Known(now, variable); known {
			yield(index, now)
			return
		}
		for index := range int32(store.Widths()[variable]) {
			if given := store.Keep(now, variable, index); given != diagram.Never && !yield(index, given) {
				return
			}
		}
	}
}
