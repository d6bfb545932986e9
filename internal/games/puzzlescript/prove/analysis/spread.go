package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// spread moves things and applies the rules until no set grows, if that is allowed.
func (r *Reach) spread(allowed func(bytes int64) bool) bool {
	groups := r.Groups()
	for before := -1; before != r.clock; {
		before = r.clock
		r.walk()
		for _, group := range groups {
			if !r.applyGroup(group, allowed) {
				return false
			}
		}
	}
	return true
}

// walk gives the player every input, and moves all that may move, until no set grows.
func (r *Reach) walk() {
	inputs := r.Game.Inputs()
	for r.walked != r.clock {
		windows := r.windowsSince(r.walked, r.wordsWithin(1, world.Right))
		r.walked = r.clock
		for _, w := range windows {
			for object := range r.present.All() {
				content := Content(object)
				for _, input := range inputs {
					if input&world.AnyMotion != 0 && r.Game.Player.Objects.Has(object) {
						r.grow(w, content, r.Moving[content][IndexOf(input)], w.of(r.Holds[content]), w.of(r.Everywhere))
					}
				}
				for _, direction := range Directions {
					r.move(w, content, direction)
				}
			}
		}
	}
}

func (r *Reach) move(w window, content Content, direction world.Motion) {
	moving, empty := w.of(r.Moving[content][IndexOf(direction)]), r.Empty(r.LayerOf(content))
	if !moving.Any() {
		return
	}
	targets, sources := w.of(r.scratch[0]), w.of(r.scratch[1])
	r.stepIn(w, targets, moving, direction)
	targets.Keep(w.of(r.Holds[empty]))
	r.stepIn(w, sources, targets, Opposite(direction))
	r.grow(w, content, r.Holds[content], targets, targets)
	r.grow(w, empty, r.Holds[empty], sources, sources)
	// A motion that an empty place still has carries on whatever arrives.
	for motion := range MotionCount {
		r.grow(w, content, r.Moving[content][motion], targets, w.of(r.Moving[empty][motion]))
	}
}

// applyGroup tries a group's rules until no set grows, if that is allowed.
func (r *Reach) applyGroup(group *Group, allowed func(bytes int64) bool) bool {
	for before := -1; before != r.clock; {
		before = r.clock
		for _, rule := range group.Live {
			if !r.worthTrying(rule) {
				continue
			}
			if !allowed(r.bytes) {
				return false
			}
			r.apply(rule)
		}
	}
	return true
}

// worthTrying reports whether all that a rule needs may exist, and something that it meets has grown.
func (r *Reach) worthTrying(rule *Rule) bool {
	if rule.Sites != nil {
		return slices.ContainsFunc(rule.meets, func(content Content) bool { return r.grown[content] > rule.tried })
	}
	for _, bracket := range rule.Brackets {
		for i := range bracket {
			if slices.ContainsFunc(bracket[i].Needs, func(need world.Need) bool { return !need.Objects.Meets(r.present) }) {
				return false
			}
		}
	}
	return true
}

func (r *Reach) apply(rule *Rule) {
	if rule.Sites == nil {
		rule.Sites = r.newSites(rule.Rule)
		rule.meets, rule.margin = r.contentsMet(rule), r.marginOf(rule.Rule)
	}
	windows := r.windowsSince(rule.tried, rule.margin)
	rule.tried = r.clock
	for _, w := range windows {
		for _, bracket := range rule.Sites {
			r.match(w, bracket, rule.Direction)
		}
	}
	if !rule.live {
		if slices.ContainsFunc(rule.Sites, func(bracket []Site) bool { return !bracket[0].Where.Any() }) {
			return
		}
		// The matches that waited for another bracket have had no effect yet.
		rule.live, windows = true, append(windows[:0], r.whole())
		given, all := rule.Commands, &r.Commands
		all.Again, all.Checkpoint = all.Again || given.Again, all.Checkpoint || given.Checkpoint
		all.Restart, all.Win = all.Restart || given.Restart, all.Win || given.Win && given.Message == ""
	}
	for _, w := range windows {
		for _, bracket := range rule.Sites {
			for i := range bracket {
				r.affectAll(w, &bracket[i])
			}
		}
	}
}

// match adds to each site's Where the cells in a window that pass its tests, and have fitting neighbours on both sides.
func (r *Reach) match(w window, bracket []Site, direction world.Motion) {
	for i := range bracket {
		if i == len(r.fitting) {
			r.fitting = append(r.fitting, r.NewCells())
		}
		if !r.fit(w, w.of(r.fitting[i]), &bracket[i]) {
			return
		}
	}
	r.link(w, bracket, 0, +1, direction)
	r.link(w, bracket, len(bracket)-1, -1, Opposite(direction))
	for i := range bracket {
		w.of(bracket[i].Where).Join(w.of(r.fitting[i]))
	}
}

// fit finds the cells that pass a site's tests, and reports whether there are any.
func (r *Reach) fit(w window, fitting Cells, site *Site) bool {
	copy(fitting, w.of(r.Everywhere))
	passing := w.of(r.scratch[0])
	for _, test := range site.Tests {
		clear(passing)
		for _, content := range test.Allowed {
			switch {
			case !r.Exists(content):
			case test.Motion == world.Still:
				passing.Join(w.of(r.Holds[content]))
			default:
				passing.Join(w.of(r.Moving[content][IndexOf(test.Motion)]))
			}
		}
		if fitting.Keep(passing); !fitting.Any() {
			return false
		}
	}
	return true
}

// link goes along a bracket from one end, and keeps of each site's fitting cells those
// that follow on from the site before.
func (r *Reach) link(w window, bracket []Site, end, step int, direction world.Motion) {
	next, further := w.of(r.scratch[0]), w.of(r.scratch[1])
	for i := end + step; i >= 0 && i < len(bracket); i += step {
		if before := i - step; !bracket[before].Ellipsis {
			r.stepIn(w, next, w.of(r.fitting[before]), direction)
		}
		if !bracket[i].Ellipsis {
			w.of(r.fitting[i]).Keep(next)
			continue
		}
		for grew := true; grew; {
			r.stepIn(w, further, next, direction)
			grew = next.joinCommon(further, further)
		}
	}
}

func (r *Reach) affectAll(w window, site *Site) {
	if !w.of(site.Where).Any() {
		return
	}
	for _, effects := range site.Outcomes {
		for i := range effects {
			r.affect(w, site, &effects[i])
		}
	}
}

func (r *Reach) affect(w window, site *Site, effect *world.Effect) {
	test, started := r.before(site, effect.Layer), effect.Move
	if effect.RandomMove {
		started = world.AnyMotion &^ world.Action
	}
	kept, where := test.motions()&^effect.Stop, w.of(r.scratch[0])
	for _, content := range test.Allowed {
		if !r.Exists(content) || !w.of(r.Holds[content]).Meets(w.of(site.Where)) {
			continue
		}
		copy(where, w.of(site.Where))
		where.Keep(w.of(r.Holds[content]))
		after := r.After(effect, content)
		r.grow(w, after, r.Holds[after], where, where)
		for motion := range MotionCount {
			if started>>motion&1 != 0 {
				r.grow(w, after, r.Moving[after][motion], where, where)
			} else if kept>>motion&1 != 0 {
				r.grow(w, after, r.Moving[after][motion], where, w.of(r.Moving[content][motion]))
			}
		}
	}
}
