package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// walk gives the player every input, and moves all that may move, until no set grows.
func (r *Reach) walk() {
	inputs := r.Game.Inputs()
	for before := -1; before != r.clock; {
		before = r.clock
		for object := range r.present.All() {
			content := Content(object)
			for _, input := range inputs {
				if input&world.AnyMotion != 0 && r.Game.Player.Objects.Has(object) {
					r.grow(content, r.Moving[content][IndexOf(input)], r.Holds[content], r.Everywhere)
				}
			}
			for _, direction := range Directions {
				r.move(content, direction)
			}
		}
	}
}

func (r *Reach) move(content Content, direction world.Motion) {
	moving, empty := r.Moving[content][IndexOf(direction)], r.Empty(r.LayerOf(content))
	if !moving.Any() {
		return
	}
	targets, sources := r.scratch[0], r.scratch[1]
	r.Step(targets, moving, direction)
	targets.Keep(r.Holds[empty])
	r.Step(sources, targets, Opposite(direction))
	r.grow(content, r.Holds[content], targets, targets)
	r.grow(empty, r.Holds[empty], sources, sources)
	// A motion that an empty place still has carries on whatever arrives.
	for motion := range MotionCount {
		r.grow(content, r.Moving[content][motion], targets, r.Moving[empty][motion])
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
		rule.meets = r.contentsMet(rule)
	}
	rule.tried = r.clock
	for _, bracket := range rule.Sites {
		if !r.match(bracket, rule.Direction) {
			return
		}
	}
	rule.live = true
	given, all := rule.Commands, &r.Commands
	all.Again, all.Checkpoint = all.Again || given.Again, all.Checkpoint || given.Checkpoint
	all.Restart, all.Win = all.Restart || given.Restart, all.Win || given.Win && given.Message == ""
	for _, bracket := range rule.Sites {
		for i := range bracket {
			for _, effects := range bracket[i].Outcomes {
				for j := range effects {
					r.affect(&bracket[i], &effects[j])
				}
			}
		}
	}
}

// match sets each site's Where to the cells that pass its tests and have fitting
// neighbours on both sides. It reports whether there are any.
func (r *Reach) match(bracket []Site, direction world.Motion) bool {
	for i := range bracket {
		r.fit(&bracket[i])
	}
	r.link(bracket, 0, +1, direction)
	r.link(bracket, len(bracket)-1, -1, Opposite(direction))
	return bracket[0].Where.Any()
}

func (r *Reach) fit(site *Site) {
	copy(site.Where, r.Everywhere)
	passing := r.scratch[0]
	for _, test := range site.Tests {
		clear(passing)
		for _, content := range test.Allowed {
			switch {
			case !r.Exists(content):
			case test.Motion == world.Still:
				passing.Join(r.Holds[content])
			default:
				passing.Join(r.Moving[content][IndexOf(test.Motion)])
			}
		}
		site.Where.Keep(passing)
	}
}

// link goes along a bracket from one end, and keeps of each site's cells those
// that follow on from the site before.
func (r *Reach) link(bracket []Site, end, step int, direction world.Motion) {
	next, further := r.scratch[0], r.scratch[1]
	r.Step(next, bracket[end].Where, direction)
	for i := end + step; i >= 0 && i < len(bracket); i += step {
		if !bracket[i].Ellipsis {
			bracket[i].Where.Keep(next)
			r.Step(next, bracket[i].Where, direction)
			continue
		}
		for grew := true; grew; {
			r.Step(further, next, direction)
			grew = next.joinCommon(further, further)
		}
	}
}

func (r *Reach) affect(site *Site, effect *world.Effect) {
	test, started := r.before(site, effect.Layer), effect.Move
	if effect.RandomMove {
		started = world.AnyMotion &^ world.Action
	}
	kept, where := test.motions()&^effect.Stop, r.scratch[0]
	for _, content := range test.Allowed {
		if !r.MayHold(content, site.Where) {
			continue
		}
		copy(where, site.Where)
		where.Keep(r.Holds[content])
		after := r.After(effect, content)
		r.grow(after, r.Holds[after], where, where)
		for motion := range MotionCount {
			if started>>motion&1 != 0 {
				r.grow(after, r.Moving[after][motion], where, where)
			} else if kept>>motion&1 != 0 {
				r.grow(after, r.Moving[after][motion], where, r.Moving[content][motion])
			}
		}
	}
}
