package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Pace is how fast the objects of a kind can travel.
type Pace int

// The paces.
const (
	// AnyPace says nothing.
	AnyPace Pace = iota
	// EachOneStep says that none takes more than one step in a move.
	EachOneStep
	// OneStepInAll says that all of them together take no more.
	OneStepInAll
)

// PaceOf gives the pace of a kind that is on one layer.
//
// With no "again" a move is one turn, in which each place's motion is carried out once. An object
// could go further only by stepping into an empty place that has a motion of its own.
//
// They take one step in all if there is only one, or if they are only ever pushed: there is one
// player, whom no rule sets moving, and each rule that sets one of them moving needs that player
// moving in some direction, at a distance which is the same for all rules with that direction.
// The player then has one motion and one cell, so all those rules pick the same cell.
func (r *Reach) PaceOf(k *Kind) Pace {
	if r.Commands.Again || r.drifts(k) {
		return AnyPace
	}
	if k.Count == 1 && !k.Made || !k.Made && r.isOnlyPushed(k) {
		return OneStepInAll
	}
	return EachOneStep
}

// drifts reports whether an empty place on a layer of a kind may have a motion.
func (r *Reach) drifts(k *Kind) bool {
	return slices.ContainsFunc(k.Contents, func(content Content) bool { return r.Travels(r.Empty(r.LayerOf(content))) })
}

// starter is a rewrite that may set an object moving, with the sites that are at a fixed distance from it.
type starter struct {
	*Rewrite
	// offsets has what each of the sites adds to the object's cell.
	sites   []*Site
	offsets []int
}

func (r *Reach) startersOf(k *Kind) (starters []starter) {
	for _, rule := range r.Rules {
		for i := range rule.Rewrites {
			rewrite := &rule.Rewrites[i]
			meets := slices.ContainsFunc(rewrite.From, func(content Content) bool { return slices.Contains(k.Contents, content) })
			if meets && (rewrite.Starts&^world.Action != 0 || rewrite.RandomMove) {
				starters = append(starters, r.newStarter(rule, rewrite))
			}
		}
	}
	return starters
}

func (r *Reach) newStarter(rule *Rule, rewrite *Rewrite) starter {
	s := starter{Rewrite: rewrite}
	for _, bracket := range rule.Sites {
		for own := range bracket {
			if &bracket[own] != rewrite.Site || rewrite.RandomMove { // A late one may act in the next turn.
				continue
			}
			for _, step := range []int{-1, +1} {
				for i := own + step; i >= 0 && i < len(bracket) && !bracket[i].Ellipsis; i += step {
					s.sites, s.offsets = append(s.sites, &bracket[i]), append(s.offsets, (i-own)*r.Stride(rule.Direction))
				}
			}
		}
	}
	return s
}

func (r *Reach) isPlayer(content Content) bool { return r.isIn(content, r.Game.Player.Objects) }

func (r *Reach) isOnlyPushed(k *Kind) bool {
	player := r.KindOf(r.Game.Player.Objects)
	if player.Count != 1 || player.Made || len(r.startersOf(player)) > 0 || slices.ContainsFunc(k.Contents, r.isPlayer) {
		return false
	}
	offsets := map[world.Motion]int{}
	isPush := func(s starter) bool {
		for i, site := range s.sites {
			for _, test := range site.Tests {
				others := slices.ContainsFunc(test.Allowed, func(content Content) bool { return !r.isPlayer(content) })
				if known, is := offsets[test.Motion]; test.Motion&^world.Action != 0 && !others && (!is || known == s.offsets[i]) {
					offsets[test.Motion] = s.offsets[i]
					return true
				}
			}
		}
		return false
	}
	return !slices.ContainsFunc(r.startersOf(k), func(s starter) bool { return !isPush(s) })
}

// Clearances gives, for each direction, the cells that must not hold another of a kind if one is
// to take a step that way, by what they add to its own cell. The kind is on one layer, and no
// rule takes one away.
//
// The cell ahead is one. So is any in which every rule that starts the step asks for something else on
// that layer, as "[ > Player | Crate ]" does of the cell behind. Now take a set of objects of which
// each, in each direction, either never leaves its cell that way or has another of the set in such a
// cell. The first of them to move would have needed another to have moved before. So none ever
// does: they have frozen each other, like two crates side by side against a wall.
func (r *Reach) Clearances(k *Kind) (clearances [len(Directions)][]int) {
	starters := r.startersOf(k)
	for i, direction := range Directions {
		var shared []int
		first := !slices.ContainsFunc(k.Contents, r.isPlayer) // A key sets the player moving.
		for _, s := range starters {
			if s.Starts != direction && !s.RandomMove {
				continue
			}
			own := s.clearOf(k)
			if first {
				shared, first = own, false
			}
			shared = slices.DeleteFunc(slices.Clone(shared), func(offset int) bool { return !slices.Contains(own, offset) })
		}
		clearances[i] = append(shared, r.Stride(direction))
	}
	return clearances
}

// clearOf has the offsets of the sites that none of a kind can pass.
func (s starter) clearOf(k *Kind) (offsets []int) {
	for i, site := range s.sites {
		if test := site.testOf(s.Layer); test != nil && !slices.ContainsFunc(k.Contents, test.Allows) {
			offsets = append(offsets, s.offsets[i])
		}
	}
	return offsets
}
