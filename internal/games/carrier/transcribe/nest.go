package transcribe

import (
	"slices"
)

// nester turns a flow chart into nested statements. It carries along the gems that can be
// at each point, so a test that they all pass, or all fail, is left out.
//
// It is right because of one rule: a block is given an end that every gem which enters it
// reaches, unless the gem leaves by a break or the run stops. Where no such end can be
// found, it gives up.
type nester struct {
	*flow
	// peels is true to start each loop at the test that leaves it, at the price of writing twice what comes before that.
	peels bool
	// effort is how many more nodes may be written.
	effort int
	failed bool
}

// scope is where a block stands.
type scope struct {
	end node
	// exit is where a break goes in a while loop, and leaving gathers the gems that break.
	// Outside one, leaving is nil.
	exit    node
	leaving *gemSet
}

func (n *nester) paths(at node, gems gemSet, within scope) (all []path) {
	for _, gem := range gems.list() {
		all = append(all, n.trace(visit{at, gem}, within.end, within.exit))
	}
	return all
}

// block writes the way from a node to the scope's end, and returns the gems that arrive there.
func (n *nester) block(at node, gems gemSet, within scope) (written []statement, arriving gemSet) {
	for gems != 0 && at != within.end && !n.failed {
		var more []statement
		switch {
		case at == within.exit:
			*within.leaving |= gems
			return append(written, statement{kind: leave}), 0
		case at.kind == spin:
			return append(written, statement{kind: while}), 0
		case at.kind == crash || at.kind == gone:
			// A break here would leave only the while loop.
			n.failed = within.leaving != nil
			return append(written, statement{kind: leave, text: n.whyItEnds(at)}), 0
		case n.startsLoop(at, gems, within):
			more, at, gems = n.loop(at, gems, within)
		default:
			more, at, gems = n.single(at, gems, within)
		}
		written = append(written, more...)
	}
	return written, gems
}

// single writes one node, with its branches if it has two, and says where to go on from.
func (n *nester) single(at node, gems gemSet, within scope) ([]statement, node, gemSet) {
	if n.effort--; n.effort < 0 || at.kind == done {
		n.failed = true
		return nil, at, 0
	} else if at.kind == act {
		next, changed := at, gemSet(0)
		for _, gem := range gems.list() {
			var survives bool
			if next, gem, survives = n.perform(at, gem); survives {
				changed |= setOf(gem)
			}
		}
		return []statement{{kind: action, text: call(n.level, n.cell(at), at.At), cell: n.cell(at), at: at.At}}, next, changed
	}
	test := condition{passing: gems & n.passing(at), failing: gems &^ n.passing(at)}
	if test.passing == 0 || test.failing == 0 {
		return nil, n.branch(at, test.failing == 0), gems
	}
	var rests []path
	for _, way := range n.paths(at, gems, within) {
		if !way.isLost && way.last() == within.end {
			rests = append(rests, path{visits: way.visits[1:]})
		}
	}
	if join, found := firstShared(rests, nil); found {
		within.end = join
	}
	yes, fromYes := n.block(n.branch(at, true), test.passing, within)
	no, fromNo := n.block(n.branch(at, false), test.failing, within)
	return choice(test, at.At, yes, no), within.end, fromYes | fromNo
}

// firstShared is the first node that is on all the paths, and is not barred.
func firstShared(paths []path, barred map[node]bool) (node, bool) {
	if len(paths) == 0 {
		return node{}, false
	}
	for _, each := range paths[0].visits {
		if !barred[each.node] && !slices.ContainsFunc(paths, func(other path) bool { return other.index(each.node) < 0 }) {
			return each.node, true
		}
	}
	return node{}, false
}

// rounds sorts the paths from a node into the rounds that come back to it, and what follows the last.
type rounds struct {
	// gems are those that can start a round, and again those that come back from one.
	gems, again gemSet
	inside      map[node]bool
	tails       []path
}

func (n *nester) roundsFrom(head node, gems gemSet, within scope) rounds {
	found := rounds{inside: map[node]bool{}}
	for _, way := range n.paths(head, gems, within) {
		start := 0
		for i, each := range way.visits {
			if each.node != head {
				continue
			}
			if found.gems |= setOf(each.gem); i > 0 {
				found.again |= setOf(way.visits[start].gem)
			}
			for ; start < i; start++ {
				found.inside[way.visits[start].node] = true
			}
		}
		if !way.isLost {
			found.tails = append(found.tails, path{visits: way.visits[start:]})
		}
	}
	return found
}

func (n *nester) startsLoop(at node, gems gemSet, within scope) bool {
	found := n.roundsFrom(at, gems, within)
	if found.again == 0 || !n.peels || len(found.tails) == 0 {
		return found.again != 0
	} else if at.kind != ask {
		return false
	}
	passing, failing := found.gems&n.passing(at), found.gems&^n.passing(at)
	return passing != 0 && failing != 0 && (found.again&passing == 0 || found.again&failing == 0)
}

func (n *nester) loop(head node, gems gemSet, within scope) ([]statement, node, gemSet) {
	found := n.roundsFrom(head, gems, within)
	exit, hasExit := firstShared(found.tails, found.inside)
	if !hasExit && len(found.tails) > 0 {
		n.failed = true
		return nil, head, 0
	}
	inside := scope{end: head, exit: exit, leaving: new(gemSet)}
	body, next, going := n.single(head, found.gems, inside)
	rest, _ := n.block(next, going, inside)
	return []statement{repetition(append(body, rest...))}, exit, *inside.leaving
}
