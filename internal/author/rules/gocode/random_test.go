package gocode

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// author writes a random design. Each definition uses only earlier names, and
// no name has a unit, so the design has no faults.
type author struct {
	*rand.Rand
	strings.Builder
	numbers, truths []string
}

func randomDesign(random *rand.Rand, entities int) string {
	a := &author{Rand: random}
	for e := range entities {
		fmt.Fprintf(a, "Thing %d:\n  Size\n  Flag\n  Off\n    (not Flag)\n", e)
		a.numbers = append(a.numbers, fmt.Sprintf("Thing %d.Size", e))
		a.truths = append(a.truths, fmt.Sprintf("Thing %d.Flag", e))
		for v := range 8 {
			fmt.Fprintf(a, "  Value %d\n", v)
			path := fmt.Sprintf("Thing %d.Value %d", e, v)
			if a.IntN(4) == 0 {
				a.definition("    ", 2, a.truth)
				a.truths = append(a.truths, path)
			} else {
				a.definition("    ", 2, a.number)
				fmt.Fprintf(a, "    (%s %s)\n", a.pick("<", "<=", ">", ">="), a.literal())
				a.numbers = append(a.numbers, path)
			}
		}
	}
	return a.String()
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) literal() string { return fmt.Sprintf("%d.%03d", a.IntN(9), 1+a.IntN(999)) }

func (a *author) definition(margin string, depth int, value func(int) string) {
	if depth == 0 || a.IntN(3) > 0 {
		fmt.Fprintf(a, "%s(%s)\n", margin, value(3))
		return
	}
	guards := []string{a.truth(2), a.truth(1), "true"}
	if a.IntN(20) == 0 {
		guards = guards[:2]
	}
	for _, guard := range guards {
		fmt.Fprintf(a, "%s(%s)\n", margin, guard)
		a.definition(margin+"  ", depth-1, value)
	}
}

func (a *author) number(depth int) string {
	if depth == 0 {
		return a.pick(a.literal(), a.pick(a.numbers...), a.pick(a.numbers...))
	}
	form := a.pick("_ + _", "_ - _", "_ * _", "_ / _", "_ - (_)", "(_) * (_)", "_ / (_)", "-(_)", "-_", "|_|",
		"min(_, _)", "max(_, _, _)", "clamp(_, _, _)", "floor(_ + 0.0001)", "ceil(_ + 0.0001)")
	return fillIn(form, "_", func() string { return a.number(a.IntN(depth)) })
}

func (a *author) truth(depth int) string {
	if depth == 0 {
		return a.pick(a.truths...)
	}
	form := a.pick("_ < _", "_ <= _", "_ > _", "_ >= _", "_ < _ <= _", "_ = _", "_ != _",
		"? and ?", "? or ?", "not ?", "not (?)", "(?) and (?)", "(?) = (?)", "(?) != (?)")
	form = fillIn(form, "_", func() string { return a.number(2) })
	return fillIn(form, "?", func() string { return a.truth(depth - 1) })
}

func fillIn(form, blank string, next func() string) string {
	for range strings.Count(form, blank) {
		form = strings.Replace(form, blank, next(), 1)
	}
	return form
}
