package typing

import (
	"slices"

	"playproof/internal/games/zurk/world"
)

// given is an object of a sentence, once it is known which is meant.
type given struct {
	object      int
	preposition string
	// typed is what the player called it.
	typed mention
}

func objectsOf(all []given) []int {
	objects := make([]int, len(all))
	for i, each := range all {
		objects[i] = each.object
	}
	return objects
}

// resolve finds what a slot's words stand for. If it cannot, it asks or refuses.
func (t *Interpreter) resolve(v verb, from slot, mentions []mention) (objects []given, ok bool) {
	for _, named := range mentions {
		isTopic := from.preposition == "about" || from.preposition == "for" || v.means("ask", "tell") && named.from > 0 && from.preposition == ""
		choices, plural := t.candidates(named, isTopic)
		switch {
		case len(choices) == 0 && isTopic:
			objects = append(objects, given{world.None, "about", named})
			continue
		case len(choices) == 0, len(choices) > 1 && !isTopic && !t.isAtHand(choices[0]):
			return nil, t.refuseNoun(named)
		case len(choices) > 1 && !plural:
			return nil, t.askWhich(v, named, choices)
		}
		for _, object := range choices {
			objects = append(objects, given{object, from.preposition, named})
		}
	}
	return objects, true
}

// directObjects resolves a sentence's first slot, which may be a list or "all".
func (t *Interpreter) directObjects(v verb, first slot, others []given) ([]given, bool) {
	direct, ok := t.resolve(v, first, first.mentions)
	if ok && first.all {
		var everyOne []given
		everyOne, ok = t.everything(v, others)
		direct = append(direct, everyOne...)
	}
	if ok {
		direct, ok = t.excepted(direct, first.except)
	}
	if ok && v.means("take", "look") && len(others) > 0 {
		direct, ok = t.takenFrom(direct, others[0])
	}
	switch {
	case !ok || len(direct) > 0:
		return direct, ok
	case t.IsDark():
		return nil, t.refuse("It is too dark to see anything.")
	}
	return nil, t.refuse("There is nothing here to %s.", v.typed)
}

// everything lists what "all" stands for.
func (t *Interpreter) everything(v verb, others []given) (direct []given, ok bool) {
	var everyOne []int
	switch {
	case v.means("take", "look") && len(others) > 0 && others[0].object != world.None && origins[others[0].preposition]:
		everyOne = t.Contents(others[0].object)
	case v.means("take"):
		held := t.WithContents(t.Carried())
		loose := filter(t.atHand(), func(object int) bool { return !slices.Contains(held, object) && t.isPortable(object) })
		// What is in a bag comes with the bag.
		everyOne = filter(loose, func(object int) bool {
			return !slices.ContainsFunc(loose, func(holder int) bool { return slices.Contains(t.Contents(holder), object) })
		})
	case v.means("drop", "put", "give", "throw", "show"):
		everyOne = t.Carried()
	case v.means("look"):
		everyOne = t.atHand()
	default:
		return nil, t.refuse("You can only %s one thing at a time. %s", v.typed, t.whatIsHere())
	}
	excluded := objectsOf(others)
	for _, object := range everyOne {
		if !slices.Contains(excluded, object) && (v.means("look") || t.isPortable(object)) {
			direct = append(direct, given{object: object})
		}
	}
	return direct, true
}

func (t *Interpreter) isPortable(object int) bool {
	return t.story.Objects[object].Motility == world.Mobile
}

// isFixture reports whether an object could be a person, as far as can be told.
func (t *Interpreter) isFixture(object int) bool {
	return !t.isPortable(object) && !t.Holds(object) && t.story.Objects[object].Holds == world.Nothing
}

// listener is who the player must be talking to: the only one here, or the last one named.
func (t *Interpreter) listener() []int {
	fixtures := filter(t.atHand(), t.isFixture)
	talkers := filter(fixtures, func(object int) bool {
		return slices.ContainsFunc(t.actionsFor("talk"), func(talk *world.Verb) bool {
			return talk.Arity == 1 && t.try(commandOf(talk, []int{object})).result != world.Refused
		})
	})
	if only := firstOf(talkers, fixtures); len(only) == 1 {
		return only
	}
	return filter(t.lastFixture, t.isAtHand)
}

// namesNothing reports whether a slot has words that stand for no object at hand.
func (t *Interpreter) namesNothing(each slot) bool {
	return slices.ContainsFunc(each.mentions, func(named mention) bool {
		choices, _ := t.candidates(named, false)
		return !slices.ContainsFunc(choices, t.isAtHand)
	})
}

// soleObject is the one thing at hand that some words name, if they say no more.
func (t *Interpreter) soleObject(words []string) (object int, named bool) {
	slots := t.slotsOf(words)
	if len(slots) != 1 || len(slots[0].mentions) != 1 || slots[0].preposition != "" {
		return world.None, false
	}
	if choices, _ := t.candidates(slots[0].mentions[0], false); len(choices) == 1 && t.isAtHand(choices[0]) {
		return choices[0], true
	}
	return world.None, false
}

func (t *Interpreter) namesAHolder(words []string) bool {
	object, named := t.soleObject(words)
	return named && t.story.Objects[object].Holds != world.Nothing
}
