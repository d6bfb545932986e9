package typing

import (
	"cmp"
	"slices"

	"playproof/internal/games/zurk/world"
)

// act does a sentence whose verb may be one of the world's actions. If none of
// them fits, builtIn is tried, unless it is nil.
func (t *Interpreter) act(v verb, builtIn func(verb) bool) bool {
	slots := t.slotsOf(v.rest)
	takes := func(arity int) bool {
		return slices.ContainsFunc(v.actions, func(action *world.Verb) bool { return action.Arity == arity })
	}
	if builtIn != nil && (len(slots) == 0 && !takes(0) || len(slots) > 0 && t.namesNothing(slots[0]) && !t.couldAchieve(v)) {
		return builtIn(v)
	}
	v, slots = t.withoutScenery(v, slots)
	slots = t.withListener(v, slots)
	if v.forces() && len(slots) > 0 && len(slots[0].mentions) == 1 {
		slots[0].mentions[0] = t.wholeOf(slots[0].mentions[0])
	}
	alone := len(v.actions) > 0 && !slices.ContainsFunc(firstOf(v.actions[:v.own], v.actions), func(action *world.Verb) bool { return action.Arity > 0 })
	switch {
	case len(slots) == 0:
		return t.perform(v, nil, false, builtIn)
	case alone && t.namesNothing(slots[0]):
		// In "whistle the tune" or "wave to the boat" the object adds nothing, but an unknown word might.
		named := slots[0].mentions[0]
		choices, _ := t.candidates(named, false)
		if slices.ContainsFunc(choices, t.hasMet) && len(v.senses) == 0 || (v.means("listen", "smell") || t.sceneryText(named) != "") && !t.namesAnotherRoom(named.name) && !instrument[slots[0].preposition] {
			return t.perform(v, nil, false, builtIn)
		}
		return t.refuse("You can't %s any %s here. To %s, type just %q.", v.typed, slots[0].mentions[0], v.typed, v.typed)
	}
	return t.actOn(v, slots, builtIn)
}

// withListener supplies who "hello" or "ask about the bell" is said to.
func (t *Interpreter) withListener(v verb, slots []slot) []slot {
	greets := len(slots) == 0 && v.own == 0 && !slices.ContainsFunc(v.actions, takesNothing)
	asks := len(slots) == 1 && slots[0].preposition == "about"
	if listener := t.listener(); len(listener) > 0 && v.means("talk") && (greets || asks) {
		return slices.Insert(slots, 0, slot{mentions: []mention{{name: []string{world.Fold(t.story.Objects[listener[0]].Name)}}}})
	}
	return slots
}

// actOn does an action once for each of its direct objects.
func (t *Interpreter) actOn(v verb, slots []slot, builtIn func(verb) bool) bool {
	var others []given
	for _, each := range slots[1:] {
		objects, ok := t.resolve(v, each, each.mentions)
		if !ok {
			return false
		} else if len(objects) != 1 {
			return t.refuse("You can only %s something %s one thing at a time.", v.typed, cmp.Or(each.preposition, v.joiner()))
		}
		others = append(others, objects[0])
	}
	if len(others) > 0 && t.misplaced(v, others[0]) {
		return false
	}
	direct, ok := t.directObjects(v, slots[0], others)
	if !ok {
		return false
	}
	t.remember(objectsOf(direct), objectsOf(others)...)
	accepted := false
	for _, each := range direct {
		if !t.Over() && t.question == nil {
			done := t.perform(v, slices.Concat([]given{each}, others), len(direct) > 1 || slots[0].all, builtIn)
			accepted = accepted || done
		}
	}
	return accepted && t.question == nil
}

// couldAchieve reports whether a verb does something to a first object that is out of sight.
func (t *Interpreter) couldAchieve(v verb) bool {
	mentions := t.slotsOf(v.rest)[0].mentions
	choices, _ := t.candidates(mentions[0], false)
	return len(choices) == 1 && slices.ContainsFunc(v.actions, func(action *world.Verb) bool {
		return action.Arity == 1 && t.achieves(t.try(commandOf(action, choices)))
	})
}

func commandOf(action *world.Verb, objects []int) world.Command {
	command := world.Command{Verb: action}
	copy(command.Arguments[:action.Arity], objects)
	return command
}

// reading is a command that a sentence may mean.
type reading struct {
	trial
	// exact is true if it has just the objects that were typed.
	exact bool
}

// perform chooses the command that a verb and its objects most likely mean, and gives it.
func (t *Interpreter) perform(v verb, objects []given, oneOfSeveral bool, builtIn func(verb) bool) bool {
	var readings []reading
	for _, action := range v.actions {
		if t.story.Spelling(action, t.now().state.Room()) != "" {
			readings = append(readings, t.readingsOf(v, action, objects)...)
		}
	}
	readings = slices.Concat(filter(readings, func(r reading) bool { return r.exact }), filter(readings, func(r reading) bool { return !r.exact }))
	answered := filter(readings, func(r reading) bool { return r.answered })
	own := filter(answered, func(r reading) bool { return r.exact && slices.Contains(v.actions[:v.own], r.Verb) })
	best := firstOf(own, filter(readings, func(r reading) bool { return t.achieves(r.trial) }))
	inferring := len(objects) > 0 && (v.means("use") || v.means("open", "light") && len(objects) > 1) && t.allAtHand(objects)
	var uses []trial
	if len(best) == 0 && inferring && (len(objects) > 1 || v.senses[0] == "use") {
		uses = t.usesOf(objectsOf(objects))
	}
	if len(best) == 0 && len(objects) > 0 && v.forces() && t.allAtHand(objects) && (t.story.Objects[objects[0].object].Holds == world.Nothing || v.senses[0] != "move" && !t.isPortable(objects[0].object)) {
		swings := t.actionsFor("open")
		if v.senses[0] != "lift" {
			swings = append(swings, t.actionsFor("close")...)
		}
		uses = filter(t.usesOf(objectsOf(objects)), func(use trial) bool { return slices.Contains(swings, use.Verb) })
	}
	if len(uses) == 1 {
		best = []reading{{trial: uses[0]}}
	}
	best = firstOf(best, answered)
	if len(best) == 0 && builtIn != nil && (len(objects) == 0 || !v.means("drop")) {
		return builtIn(v)
	}
	best = firstOf(best, readings)
	if len(best) == 0 || len(uses) > 1 {
		return t.refuseObjects(v, objects, uses)
	} else if missing := t.unseen(best[0].trial, objects); missing != nil {
		return t.refuseNoun(missing.typed)
	}
	if oneOfSeveral || best[0].Verb.Arity > len(objects) || len(uses) == 1 || v.means("show") && !slices.Contains(slices.Concat(v.actions[:v.own], t.actionsFor("show")), best[0].Verb) {
		t.clarify(best[0].Command)
	}
	if !oneOfSeveral {
		// After "give her the jar", "it" is the jar.
		t.rememberCommand(best[0].Command)
	}
	return t.run(best[0].trial)
}

// namesToolAndTarget is true of "shake the pepper over the oyster", whatever the verb, if the
// one thing is held and has just one use on the other.
func (t *Interpreter) namesToolAndTarget(v verb) bool {
	slots := t.slotsOf(v.rest)
	if len(slots) != 2 || slots[1].preposition == "" || len(slots[0].mentions) != 1 || len(slots[1].mentions) != 1 || v.means("attack", "break", "throw", "eat", "drink") {
		return false
	}
	first, _ := t.candidates(slots[0].mentions[0], false)
	second, _ := t.candidates(slots[1].mentions[0], false)
	return len(first) == 1 && len(second) == 1 && (t.Holds(first[0]) || t.Holds(second[0])) && len(t.usesOf(slices.Concat(first, second))) == 1
}

func (t *Interpreter) allAtHand(objects []given) bool {
	return !slices.ContainsFunc(objects, func(each given) bool { return !t.isAtHand(each.object) })
}
