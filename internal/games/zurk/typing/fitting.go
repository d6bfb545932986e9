package typing

import (
	"slices"

	"playproof/internal/games/zurk/world"
)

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
