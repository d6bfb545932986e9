package world

import (
	"iter"
	"slices"

	"playproof/internal/games/zurk/wdl"
)

// MayAccept is false if the arguments alone make every clause of a command fail or refuse,
// as they do for most pairs given to "use $1 $2".
func (w *World) MayAccept(command Command) bool {
	for clause := range w.MayRun(command.Verb.Body, &command.Arguments) {
		if !clause.onlyRefuses() {
			return true
		}
	}
	return false
}

func (c *Clause) onlyRefuses() bool { return len(c.Body) > 0 && c.Body[0].Refuses() }

// OnlyPrints is true only if a command is accepted in every state, and does nothing
// but print and let the Turns run.
func (w *World) OnlyPrints(command Command) bool {
	sure := func(clause *Clause) bool { return !w.mayBe(false, clause.Test, &command.Arguments) }
	return !w.mayAct(command.Verb.Body, &command.Arguments) && slices.ContainsFunc(command.Verb.Body, sure)
}

func (w *World) mayAct(cond Cond, arguments *Arguments) bool {
	for clause := range w.MayRun(cond, arguments) {
		for i := range clause.Body {
			statement := &clause.Body[i]
			if kind := statement.Kind; kind != wdl.Print && kind != wdl.Warn && (kind != wdl.Nested || w.mayAct(statement.Cond, arguments)) {
				return true
			}
		}
	}
	return false
}

// MayRun yields the clauses of a cond that the arguments alone do not rule out.
func (w *World) MayRun(cond Cond, arguments *Arguments) iter.Seq[*Clause] {
	return func(yield func(*Clause) bool) {
		for _, clause := range cond {
			if w.mayBe(true, clause.Test, arguments) && (!yield(clause) || !w.mayBe(false, clause.Test, arguments)) {
				return
			}
		}
	}
}

// mayBe is false only if, with these arguments, a clause's test has that truth in
// no state.
func (w *World) mayBe(truth bool, test *Test, arguments *Arguments) bool {
	if test == nil {
		return truth
	}
	switch test.Kind {
	case wdl.Near:
		return true
	case wdl.Not:
		return w.mayBe(!truth, test.Parts[0], arguments)
	case wdl.Equal:
		left, right := test.Left.Bind(arguments), test.Right.Bind(arguments)
		if left.IsMissing() || right.IsMissing() {
			return !truth
		}
		return w.varies(left) || w.varies(right) || Overlap(w.constant(left), w.constant(right)) == truth
	}
	// A true Any or a false All needs one such part; the other two need every part.
	oneWillDo := truth == (test.Kind == wdl.Any)
	for i := range test.Parts {
		if w.mayBe(truth, test.Parts[i], arguments) == oneWillDo {
			return oneWillDo
		}
	}
	return !oneWillDo
}

func (w *World) varies(term *Term) bool {
	return term.Place != None && len(w.Places[term.Place].Values) > 1
}

// constant gives the values of a term that does not vary.
func (w *World) constant(term *Term) []Value {
	if term.Place == None {
		return term.Fixed
	}
	return w.Places[term.Place].Values
}

// HasTests reports whether what a cond runs can depend on anything.
func (c Cond) HasTests() bool {
	return slices.ContainsFunc(c, func(clause *Clause) bool {
		return clause.Test != nil || slices.ContainsFunc(clause.Body, func(statement Statement) bool { return statement.Cond.HasTests() })
	})
}
