package rules

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// usedBy lists the places that an expression reads, each once. Working it out
// again costs little, since what it reads is known by now.
func (e *Evaluation) usedBy(x *Expr, under Place) []Place {
	var uses []Place
	steps := e.steps
	e.uses, e.steps = &uses, 0
	e.eval(x, under)
	e.uses, e.steps = nil, steps
	seen := map[Place]bool{}
	return slices.DeleteFunc(uses, func(place Place) bool {
		again := seen[place]
		seen[place] = true
		return again
	})
}

// Lacks names the inputs that a place is waiting for.
func (e *Evaluation) Lacks(place Place) []string {
	var inputs []string
	seen := map[Place]bool{}
	var visit func(place Place)
	visit = func(place Place) {
		if seen[place] || !e.read(place).failsWith(Lacking) {
			return
		}
		seen[place] = true
		if formula := place.Formula(); formula == nil || !e.eval(formula, place).failsWith(Lacking) {
			inputs = append(inputs, place.String())
		} else {
			for _, used := range e.usedBy(formula, place) {
				visit(used)
			}
		}
	}
	for _, array := range place.Arrays {
		visit(place.sibling(array))
	}
	visit(place)
	return inputs
}

// Working shows how values come about, giving each one's steps only once.
type Working struct {
	*Evaluation
	shown map[Place]bool
}

// Working starts an explanation.
func (e *Evaluation) Working() Working { return Working{e, map[Place]bool{}} }

// Of returns the lines that go under a value, indented by what uses what.
func (w Working) Of(place Place) string {
	var text strings.Builder
	w.write(&text, place, 1)
	return text.String()
}

func (w Working) write(text *strings.Builder, place Place, depth int) {
	const deepestMargin = 20
	margin := strings.Repeat("  ", min(depth, deepestMargin))
	if _, given := w.given[place]; given || place.Definition == nil || w.shown[place] {
		return
	}
	w.shown[place] = true
	formula := place.Definition
	for formula != nil && formula.Op == Guards {
		formula = w.chooseGuard(text, margin, formula, place)
	}
	if formula != nil {
		fmt.Fprintf(text, "%sline %d: %s\n", margin, formula.Line, w.quote(formula))
	}
	for _, used := range w.usedBy(place.Definition, place) {
		if result := w.read(used); used.IsValue && result.Failure == nil {
			fmt.Fprintf(text, "%s%s = %s%s\n", margin, used, result.Value, w.origin(used))
			w.write(text, used, depth+1)
		}
	}
}

func (w Working) origin(place Place) string {
	if _, given := w.given[place]; given {
		return " (given)"
	} else if w.shown[place] {
		return " (see above)"
	}
	return ""
}

// chooseGuard shows the guards up to the first that holds, and returns what that gives.
func (w Working) chooseGuard(text *strings.Builder, margin string, guards *Expr, place Place) *Expr {
	for pair := range slices.Chunk(guards.Args, 2) {
		if w.eval(pair[0], place).Truth {
			fmt.Fprintf(text, "%sline %d: %s holds\n", margin, pair[0].Line, w.quote(pair[0]))
			return pair[1]
		}
		fmt.Fprintf(text, "%sline %d: %s does not hold\n", margin, pair[0].Line, w.quote(pair[0]))
	}
	return nil
}

// quote is an expression as it was written, perhaps on several lines.
func (w Working) quote(x *Expr) string {
	if x.Op != And || x.Args[len(x.Args)-1].Line == x.Line {
		return w.textAt(x.Span)
	}
	var parts []string
	for _, arg := range x.Args {
		parts = append(parts, "("+w.textAt(arg.Span)+")")
	}
	return diag.List(parts, "and")
}
