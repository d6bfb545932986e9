package planner

import (
	"slices"

	"playproof/internal/zurk/diagram"
)

// partition gives, for each level, the representative of each value's class. It is
// nil for a level whose values are all one class.
type partition [][]int32

// finest tells all values apart, but at hidden and excepted levels.
func (p *Planner) finest(except diagram.Levels) partition {
	classes := make(partition, len(p.idle))
	for level := range classes {
		if !p.system.Hidden.Has(level) && !except.Has(level) {
			classes[level] = p.singling(level, func(int32) bool { return true })
		}
	}
	return classes
}

// singling gives some values a class each, and the others one between them.
func (p *Planner) singling(level int, single func(value int32) bool) []int32 {
	possible, other := p.system.Store.Values(level), int32(absent)
	representatives := slices.Repeat(possible[:1], p.system.Store.Widths()[level])
	for _, value := range possible {
		if single(value) {
			representatives[value] = value
			continue
		} else if other == absent {
			other = value
		}
		representatives[value] = other
	}
	return representatives
}

func (c partition) of(level int, value int32) int32 {
	if c[level] == nil {
		return 0
	}
	return c[level][value]
}

func (c partition) merged() diagram.Levels {
	merged := make(diagram.Levels, len(c))
	for level := range c {
		merged[level] = c[level] == nil
	}
	return merged
}

// flaw is two values of a level that an abstract plan took for one.
type flaw struct {
	level       int
	has, needed int32
}

// refined mends some flaws. A variable has its values told apart all at once. The
// location of a portable thing goes by degrees, since most places to put it down are as
// good as carrying it: where it starts; where it is of use; whether it is carried; all.
func (p *Planner) refined(classes partition, flaws []flaw, start diagram.State) partition {
	classes = slices.Clone(classes)
	if others := slices.DeleteFunc(slices.Clone(flaws), func(f flaw) bool { return p.loads[f.level] }); len(others) > 0 {
		flaws = others
	}
	for _, f := range flaws {
		for degree := 0; classes.of(f.level, f.has) == classes.of(f.level, f.needed); degree++ {
			if finer := p.byDegree(f.level, degree, start); finer[f.has] != finer[f.needed] {
				classes[f.level] = finer
			}
		}
	}
	return classes
}

func (p *Planner) byDegree(level, degree int, start diagram.State) []int32 {
	idle, carried := p.idle[level], p.system.Carried(level)
	return p.singling(level, func(value int32) bool {
		switch {
		case idle == nil || value == start[level]:
			return true
		case value == carried:
			return degree >= 2
		case idle[value]:
			return degree >= 3
		}
		return degree >= 1 || value == p.system.Nowhere()
	})
}

// widened tells something of every level but the timers. That can leave fewer states,
// since a thing can no longer be used up twice.
func (p *Planner) widened(classes partition, start diagram.State) partition {
	classes = slices.Clone(classes)
	for level := range classes {
		if classes[level] == nil && !p.system.Hidden.Has(level) && !p.timers.Has(level) {
			classes[level] = p.byDegree(level, 1, start)
		}
	}
	return classes
}
