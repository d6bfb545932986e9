package typing

import (
	"cmp"
	"slices"

	"playproof/internal/zurk/world"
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
	if len(slots) == 0 {
		return t.perform(v, t.onlyListener(v), false, builtIn)
	}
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
	direct, ok := t.directObjects(v, slots[0], others)
	if !ok {
		return false
	}
	known := func(object int) bool { return object != world.None }
	t.remember(filter(objectsOf(direct), known), filter(objectsOf(others), known)...)
	accepted := false
	for _, each := range direct {
		if !t.Over() && t.question == nil && t.perform(v, slices.Concat([]given{each}, others), len(direct) > 1 || slots[0].all, builtIn) {
			accepted = true
		}
	}
	return accepted && t.question == nil
}

// onlyListener is who "hello" is said to, if only one thing here could be anybody.
func (t *Interpreter) onlyListener(v verb) []given {
	fixtures := filter(t.atHand(), func(object int) bool { return !t.isPortable(object) && !t.Holds(object) })
	if greets := v.means("talk") && v.own == 0 && !slices.ContainsFunc(v.actions, takesNothing); greets && len(fixtures) == 1 {
		return []given{{object: fixtures[0]}}
	}
	return nil
}

// couldAchieve reports whether a verb does something to a first object that is out of sight.
func (t *Interpreter) couldAchieve(v verb) bool {
	mentions := t.slotsOf(v.rest)[0].mentions
	choices, _ := t.candidates(mentions[0], false)
	return len(choices) == 1 && slices.ContainsFunc(v.actions, func(action *world.Verb) bool {
		return action.Arity == 1 && t.achieves(t.try(commandOf(action, choices)))
	})
}

// withoutScenery drops the last object of "take teapot from table" or "dig in the
// mud", if it is only a word of the room's description.
func (t *Interpreter) withoutScenery(v verb, slots []slot) (verb, []slot) {
	last := len(slots) - 1
	if last < 0 || slots[last].preposition == "" || instrument[slots[last].preposition] || !t.isScenery(slots[last]) {
		return v, slots
	}
	if v.means("put") && ground[slots[last].mentions[0].name[0]] {
		v.actions, v.own, v.senses = t.actionsFor("drop"), 0, []string{"drop"}
	}
	if slices.ContainsFunc(v.actions, func(action *world.Verb) bool { return action.Arity == last }) {
		return v, slots[:last]
	}
	return v, slots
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
	if len(uses) == 1 {
		best = []reading{{trial: uses[0]}}
	}
	best = firstOf(best, answered)
	if len(best) == 0 && builtIn != nil && !(v.means("drop") && len(objects) > 0) {
		return builtIn(v)
	} else if best = firstOf(best, readings); len(best) == 0 || len(uses) > 1 {
		return t.refuseObjects(v, objects, uses)
	} else if missing := t.unseen(best[0].trial, objects); missing != nil {
		return t.refuseNoun(missing.typed)
	}
	if oneOfSeveral || best[0].Verb.Arity > len(objects) || len(uses) == 1 {
		t.clarify(best[0].Command)
	}
	return t.run(best[0].trial)
}

func (t *Interpreter) allAtHand(objects []given) bool {
	return !slices.ContainsFunc(objects, func(each given) bool { return !t.isAtHand(each.object) })
}

// readingsOf fits typed objects to an action, which may take more or fewer.
func (t *Interpreter) readingsOf(v verb, action *world.Verb, typed []given) []reading {
	objects := objectsOf(typed)
	switch {
	case slices.Contains(objects[:min(action.Arity, len(objects))], world.None):
		return nil
	case action.Arity == len(objects):
		return []reading{{t.inOrder(v, action, typed), true}}
	case action.Arity < len(objects):
		tried := t.try(commandOf(action, objects))
		if !slices.ContainsFunc(typed[action.Arity:], func(extra given) bool { return !t.goesUnsaid(extra, tried) }) {
			return []reading{{trial: tried}}
		}
	case action.Arity == len(objects)+1 && len(objects) > 0:
		if completions := t.completions(v, action, objects); len(completions) == 1 {
			return []reading{{trial: completions[0]}}
		}
	}
	return nil
}

// inOrder turns "give the dog the bone" round. It does so too where a world's action
// has the tool first, or the receiver.
func (t *Interpreter) inOrder(v verb, action *world.Verb, typed []given) trial {
	straight := t.try(commandOf(action, objectsOf(typed)))
	if len(typed) != 2 || t.achieves(straight) {
		return straight
	}
	first, second, joiner := typed[0].object, typed[1].object, typed[1].preposition
	turned := t.try(commandOf(action, []int{second, first}))
	onlySecond := t.Holds(second) && !t.Holds(first)
	switch {
	case onlySecond && (joiner == "" || instrument[joiner]) && v.means("give", "show", "throw"),
		onlySecond && (joiner == "" && !v.means("put") || instrument[joiner]) && (t.achieves(turned) || turned.answered && !straight.answered),
		joiner == "to" && t.Holds(first) && !t.Holds(second) && t.achieves(turned),
		typed[0].preposition == "to" && joiner == "":
		return turned
	}
	return straight
}

// goesUnsaid reports whether a command already implies an object that it does not take.
func (t *Interpreter) goesUnsaid(extra given, tried trial) bool {
	switch {
	case extra.preposition == "about":
		return true
	case !t.isAtHand(extra.object):
		return false
	case extra.preposition == "":
		return tried.Verb.Arity == 0 && t.involves(tried, extra.object)
	case instrument[extra.preposition] && t.isPortable(extra.object) && t.achieves(tried):
		return t.involves(tried, extra.object)
	}
	// To drop a thing is not to put it in or on another.
	return !slices.Contains(t.actionsFor("drop"), tried.Verb)
}

// completions lists what an action achieves with one more object, of those at hand.
func (t *Interpreter) completions(v verb, action *world.Verb, objects []int) []trial {
	var trials []trial
	for _, other := range t.atHand() {
		if slices.Contains(objects, other) {
			continue
		}
		trials = append(trials, t.try(commandOf(action, slices.Concat(objects, []int{other}))))
		if v.means("give") && t.Holds(other) && !t.Holds(objects[0]) {
			trials = append(trials, t.try(commandOf(action, slices.Concat([]int{other}, objects))))
		}
	}
	// A topic is the player's to think of.
	if v.means("ask") {
		return nil
	}
	return t.achieving(trials)
}
