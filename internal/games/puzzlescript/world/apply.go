package world

import "slices"

// run applies the early or the late groups, in order and round their loops.
func (t *turn) run(groups []Group) {
	if t.Fork != nil {
		t.runRoutines(groups)
		return
	}
	changed, loops := false, 0
	for i := 0; i < len(groups) && loops <= MaxLoops; i++ {
		group := &groups[i]
		changed = t.applyGroup(group) || changed
		if changed && group.EndsLoop {
			i, changed = group.LoopStart-1, false
			loops++
		}
	}
}

func (t *turn) applyGroup(group *Group) (changed bool) {
	switch {
	case t.banned[group.Rigid]:
		return false
	case group.Random:
		return t.applyOne(group)
	}
	return t.applyAll(group)
}

// applyAll repeats a group's rules until they change nothing, and reports whether they did.
func (t *turn) applyAll(group *Group) bool {
	for pass := range MaxPasses {
		changed := false
		for i := range group.Rules {
			changed = t.apply(group, &group.Rules[i]) && !group.Rules[i].Extras.Once || changed
		}
		if !changed {
			return pass > 0
		}
	}
	return true
}

func (t *turn) apply(group *Group, rule *Rule) (changed bool) {
	matches := t.matches(rule)
	if matches == nil {
		return false
	}
	t.give(rule)
	if !rule.hasEffects() {
		return false
	}
	chosen := make([]match, len(matches))
	for n, count := 0, combinations(matches); n < count && t.spend(); n++ {
		if t.eachCell(rule, combination(chosen, matches, n), t.fits) {
			changed = t.replace(group, rule, chosen) || changed
		}
	}
	return changed
}

func (r *Rule) hasEffects() bool {
	return slices.ContainsFunc(r.Brackets, func(bracket []Cell) bool {
		return slices.ContainsFunc(bracket, func(cell Cell) bool { return len(cell.Effects)+len(cell.Spawn) > 0 })
	})
}

// applyOne applies a random group: one match, of all that its rules have.
func (t *turn) applyOne(group *Group) bool {
	matches, total := make([][][]match, len(group.Rules)), 0
	for i := range group.Rules {
		matches[i] = t.matches(&group.Rules[i])
		total += combinations(matches[i])
	}
	if total == 0 {
		return false
	}
	i, n := 0, t.position.roll(total, group.Rules[0].Line)
	for ; n >= combinations(matches[i]); i++ {
		n -= combinations(matches[i])
	}
	t.give(&group.Rules[i])
	return t.replace(group, &group.Rules[i], combination(make([]match, len(matches[i])), matches[i], n))
}

func (t *turn) replace(group *Group, rule *Rule, chosen []match) (changed bool) {
	t.eachCell(rule, chosen, func(pattern *Cell, cell int) bool {
		if t.rewrite(pattern, cell, rule.Line) {
			t.use(rule)
			changed = true
		}
		changed = rule.Rigid && t.claim(pattern, cell, group.Rigid) || changed
		return true
	})
	return changed
}

// rewrite applies a cell's effects, and reports whether that changed anything.
func (t *turn) rewrite(pattern *Cell, cell, line int) (changed bool) {
	effects := pattern.Effects
	if len(pattern.Spawn) > 0 {
		effects = t.WithSpawn(effects, pattern.Spawn[t.position.roll(len(pattern.Spawn), line)])
	}
	for i := range effects {
		effect := &effects[i]
		place := cell*t.Layers + effect.Layer
		object, motion := t.grid[place], t.motions[place]&^effect.Stop|effect.Move
		if effect.Put != None || effect.Remove.Has(object) {
			object = effect.Put
		}
		if effect.RandomMove {
			motion = Up << t.position.roll(4, line)
		}
		if object != t.grid[place] {
			t.events.replaced(t.grid[place], object)
			t.put(place, object)
			changed = true
		}
		if motion != t.motions[place] {
			t.setMotion(place, motion)
			changed = true
		}
	}
	return changed
}

// WithSpawn returns effects that also create an object.
func (g *Game) WithSpawn(effects []Effect, object Object) []Effect {
	layer := g.Objects[object].Layer
	i := slices.IndexFunc(effects, func(effect Effect) bool { return effect.Layer == layer })
	effects = slices.Clone(effects)
	if i < 0 {
		i, effects = len(effects), append(effects, Effect{Layer: layer})
	}
	effects[i].Put, effects[i].Stop = object, AnyMotion
	return effects
}

// claim marks the layers whose motion a rigid rule decides, unless all have marks.
// A mark is added to an older one bit by bit, as PuzzleScript does it, so it may
// come to name a third group.
func (t *turn) claim(pattern *Cell, cell, group int) bool {
	marks := t.marks[cell*t.Layers:]
	unmarked := slices.ContainsFunc(pattern.Effects, func(effect Effect) bool { return effect.Stop == AnyMotion && marks[effect.Layer] == 0 })
	for _, effect := range pattern.Effects {
		if unmarked && effect.Stop == AnyMotion {
			marks[effect.Layer] |= uint8(group)
		}
	}
	return unmarked
}
