package planner

import (
	"slices"

	"playproof/internal/prove/diagram"
)

// partition gives, for each variable, the representative of each value's class. It is
// nil for a variable whose values are all one class.
type partition [][]int32

// finest tells all values apart, but at hidden and excepted variables.
func (p *Planner) finest(except diagram.Variables) partition {
	classes := make(partition, len(p.idle))
	for variable := range classes {
		if !p.system.Hidden.Has(variable) && !except.Has(variable) {
			classes[variable] = p.singling(variable, func(int32) bool { return true })
		}
	}
	return classes
}

// singling gives some values a class each, and the others one between them.
func (p *Planner) singling(variable int, single func(value int32) bool) []int32 {
	const none = -1
	possible, other := p.system.Store.Values(variable), int32(none)
	representatives := slices.Repeat(possible[:1], p.system.Store.Widths()[variable])
	for _, value := range possible {
		if single(value) {
			representatives[value] = value
			continue
		} else if other == none {
			other = value
		}
		representatives[value] = other
	}
	return representatives
}

func (c partition) of(variable int, value int32) int32 {
	if c[variable] == nil {
		return 0
	}
	return c[variable][value]
}

func (c partition) merged() diagram.Variables {
	merged := make(diagram.Variables, len(c))
	for variable := range c {
		merged[variable] = c[variable] == nil
	}
	return merged
}

// flaw is two values of a variable that an abstract plan took for one.
type flaw struct {
	variable    int
	has, needed int32
}

// refined mends some flaws. A variable has its values told apart all at once. The
// location of a portable thing goes by degrees, since most places to put it down are as
// good as carrying it: where it starts; where it is of use; whether it is carried; all.
func (p *Planner) refined(classes partition, flaws []flaw, start diagram.State) partition {
	classes = slices.Clone(classes)
	if others := slices.DeleteFunc(slices.Clone(flaws), func(f flaw) bool { return p.loads[f.variable] }); len(others) > 0 {
		flaws = others
	}
	for _, f := range flaws {
		for degree := 0; classes.of(f.variable, f.has) == classes.of(f.variable, f.needed); degree++ {
			if finer := p.byDegree(f.variable, degree, start); finer[f.has] != finer[f.needed] {
				classes[f.variable] = finer
			}
		}
	}
	return classes
}

func (p *Planner) byDegree(variable, degree int, start diagram.State) []int32 {
	idle, carried := p.idle[variable], p.system.Carried(variable)
	return p.singling(variable, func(value int32) bool {
		switch {
		case idle == nil || value == start[variable]:
			return true
		case value == carried:
			return degree >= 2
		case idle[value]:
			return degree >= 3
		}
		return degree >= 1 || value == p.system.Nowhere()
	})
}

// widened tells something of every variable but the timers. That can leave fewer states,
// since a thing can no longer be used up twice.
func (p *Planner) widened(classes partition, start diagram.State) partition {
	classes = slices.Clone(classes)
	for variable := range classes {
		if classes[variable] == nil && !p.system.Hidden.Has(variable) && !p.timers.Has(variable) {
			classes[variable] = p.byDegree(variable, 1, start)
		}
	}
	return classes
}
