package world

import "slices"

// A rule is used if it changes an object or a motion, or gives a command, in a turn that
// is not cancelled. A try that a rigid group spoils is taken back with its uses.

// Barring returns the game with the rules on some lines barred. It plays as before, up
// to the first turn that uses one of them. That turn leaves the position Barred.
func (g *Game) Barring(lines []int) *Game {
	bar := func(groups []Group) []Group {
		groups = slices.Clone(groups)
		for i := range groups {
			groups[i].Rules = slices.Clone(groups[i].Rules)
			for j := range groups[i].Rules {
				rule := &groups[i].Rules[j]
				rule.Barred = rule.Barred || slices.Contains(lines, rule.Line)
			}
		}
		return groups
	}
	barred := *g
	barred.Early, barred.Late = bar(g.Early), bar(g.Late)
	return &barred
}

// use notes a rule that is used, unless the turn is taken back.
func (t *turn) use(rule *Rule) {
	if len(t.used) == 0 || t.used[len(t.used)-1] != rule {
		t.used = append(t.used, rule)
	}
}

// give gathers the commands of a rule that has matched.
func (t *turn) give(rule *Rule) {
	if t.Fork != nil {
		t.gatherExtras(rule)
	}
	t.gather(rule.Commands)
	if rule.Commands != (Commands{}) {
		t.use(rule)
	}
}

// keepUses adds those of a turn that stands to the position's, and reports whether one was barred.
func (t *turn) keepUses() (barred bool) {
	for _, rule := range t.used {
		if i, known := slices.BinarySearch(t.position.Used, rule.Line); !known {
			t.position.Used = slices.Insert(slices.Clip(t.position.Used), i, rule.Line)
		}
		barred = barred || rule.Barred
	}
	return barred
}
