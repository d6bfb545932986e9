package rules

import (
	"fmt"
	"math/big"
	"slices"

	"playproof/internal/format/diag"
)

// Evaluation works out what some inputs decide, each value once.
type Evaluation struct {
	*Design
	given Inputs
	known map[Place]Result
	// uses, if it is not nil, collects the places that one expression reads.
	uses         *[]Place
	steps, depth int
	refusal      *Failure
}

// Result is a value, or why there is none.
type Result struct {
	Value
	Failure *Failure
}

// Failure is why something has no value.
type Failure struct {
	Cause Cause
	// Place is the value that fails first, at Span; others may depend on it.
	Place Place
	diag.Span
	detail string
}

// Cause is a kind of Failure.
type Cause int

// The causes.
const (
	// Lacking means that an input was not given.
	Lacking Cause = iota
	DividesByZero
	NoGuardHolds
	NoSuchElement
	BadCount
	Circular
	// PastLimit ends the whole evaluation.
	PastLimit
)

var lacking = Result{Failure: &Failure{Cause: Lacking}}

func (r Result) failsWith(cause Cause) bool { return r.Failure != nil && r.Failure.Cause == cause }

func fail(cause Cause, place Place, at diag.Span, detail string) Result {
	return Result{Failure: &Failure{cause, place, at, detail}}
}

// Problem words the failure, which is not Lacking.
func (e *Evaluation) Problem(f *Failure) diag.Problem {
	if f.Cause == BadCount {
		return e.Source.Problem(diag.Error, f.Span, "%s", f.detail)
	}
	return e.Source.Problem(diag.Error, f.Span, "%s has no value: %s", f.Place, f.detail)
}

// Evaluate starts an evaluation. Values are worked out as they are asked for.
func (d *Design) Evaluate(given Inputs) *Evaluation {
	return &Evaluation{Design: d, given: given, known: map[Place]Result{}}
}

// Refusal is the limit that the evaluation passed, if any. After that, nothing
// else that it says is to be trusted.
func (e *Evaluation) Refusal() []diag.Problem {
	if e.refusal == nil {
		return nil
	}
	return []diag.Problem{e.Source.Problem(diag.Error, e.refusal.Span, "%s", e.refusal.detail)}
}

func (e *Evaluation) refuse(at diag.Span, format string, args ...any) Result {
	if e.refusal == nil {
		e.refusal = &Failure{Cause: PastLimit, Span: at, detail: fmt.Sprintf(format, args...)}
	}
	return Result{Failure: e.refusal}
}

// Value is the value at a place. That of an array is its count.
func (e *Evaluation) Value(place Place) Result {
	if missing := e.exists(place, place, place.Span); missing.Failure != nil {
		return missing
	}
	return e.read(place)
}

// exists fails unless each element on the way to a place is in its array.
func (e *Evaluation) exists(place, user Place, at diag.Span) Result {
	for depth, node := range place.Arrays {
		array := place.sibling(node)
		count := e.read(array)
		if count.Failure != nil {
			return count
		} else if index := int64(place.at[depth]); index < 0 || index >= count.Number.Num().Int64() {
			return fail(NoSuchElement, user, at, fmt.Sprintf("%s has no element %d, as its count is %s", array, index, count.Value))
		}
	}
	return Result{}
}

func (e *Evaluation) read(place Place) Result {
	uses := e.uses
	if uses != nil {
		*uses = append(*uses, place)
	}
	if value, given := e.given[place]; given {
		return Result{Value: value}
	} else if place.Formula() == nil {
		return lacking
	} else if result, known := e.known[place]; known {
		return result
	} else if len(e.known) >= maxValues {
		return e.refuse(place.Span, "there are too many values to work out: the limit is %s", diag.Number(maxValues))
	}
	e.known[place], e.uses = fail(Circular, place, place.Formula().Span, "it depends on itself"), nil
	result := e.define(place)
	e.known[place], e.uses = result, uses
	return result
}

func (e *Evaluation) tooManySteps(at diag.Span) Result {
	return e.refuse(at, "there is too much to work out: the limit is %s", diag.Count(maxSteps, "step"))
}

func (e *Evaluation) define(place Place) Result {
	result := e.eval(place.Formula(), place)
	if place.Default && result.failsWith(NoSuchElement) && result.Failure.Place == place {
		return lacking
	}
	if place.Count == nil || result.Failure != nil {
		return result
	}
	if err := checkCount(place.String(), result.Number); tooMany(result.Number) {
		return e.refuse(place.Count.Span, "%v", err)
	} else if err != nil {
		return fail(BadCount, place, place.Count.Span, err.Error())
	}
	return result
}

// eval works out an expression that is under a place.
func (e *Evaluation) eval(x *Expr, under Place) Result {
	e.steps, e.depth = e.steps+1, e.depth+1
	defer func() { e.depth-- }()
	switch {
	case e.refusal != nil:
		return Result{Failure: e.refusal}
	case e.steps > maxSteps:
		return e.tooManySteps(x.Span)
	case e.depth > maxChain:
		return e.refuse(x.Span, "definitions depend on each other too deeply: the limit is %s", diag.Count(maxChain, "step"))
	}
	switch x.Op {
	case Number:
		return Result{Value: Value{Number: x.Number}}
	case True, False:
		return truth(x.Op == True)
	case Counter:
		return Result{Value: Value{Number: big.NewRat(int64(under.at[x.Depth]), 1)}}
	case Name:
		place, found := e.locate(x, under)
		if found.Failure != nil {
			return found
		}
		return e.read(place)
	case Guards:
		return e.guarded(x, under)
	case And, Or:
		return e.connect(x, under)
	}
	return e.apply(x, under)
}

func truth(holds bool) Result { return Result{Value: Value{Truth: holds}} }

// locate finds the place that a name means.
func (e *Evaluation) locate(name *Expr, under Place) (Place, Result) {
	place := Place{Node: name.Node}
	for depth, index := range name.Args {
		if index.Op == Counter {
			place.at[depth] = under.at[index.Depth]
			continue
		}
		result := e.eval(index, under)
		if result.Failure != nil {
			return place, result
		}
		whole, isWhole := wholeNumber(result.Number)
		if !isWhole {
			return place, fail(NoSuchElement, under, index.Span, fmt.Sprintf("%s has no element %s", name.Node.Arrays[depth].Path, result.Value))
		}
		place.at[depth] = int32(whole)
	}
	return place, e.exists(place, under, name.Span)
}

func (e *Evaluation) guarded(x *Expr, under Place) Result {
	for pair := range slices.Chunk(x.Args, 2) {
		if guard := e.eval(pair[0], under); guard.Failure != nil {
			return guard
		} else if guard.Truth {
			return e.eval(pair[1], under)
		}
	}
	return fail(NoGuardHolds, under, x.Span, "no guard holds")
}

// connect reads "and" or "or" from the left. An operand that settles it does so
// even if an earlier one lacks inputs.
func (e *Evaluation) connect(x *Expr, under Place) Result {
	settling := x.Op == Or
	outcome := truth(!settling)
	for _, arg := range x.Args {
		switch result := e.eval(arg, under); {
		case result.Failure == nil && result.Truth == settling:
			return result
		case result.failsWith(Lacking):
			outcome = lacking
		case result.Failure != nil && outcome.Failure == nil:
			return result
		}
	}
	return outcome
}

// apply reads every operand, so that all the inputs that it lacks are known.
func (e *Evaluation) apply(x *Expr, under Place) Result {
	var failed Result
	numbers, truths := make([]*big.Rat, 0, 3), make([]bool, 0, 2)
	for _, arg := range x.Args {
		result := e.eval(arg, under)
		if result.Failure != nil && (failed.Failure == nil || result.failsWith(Lacking)) {
			failed = result
		}
		numbers, truths = append(numbers, result.Number), append(truths, result.Truth)
	}
	switch {
	case failed.Failure != nil:
		return failed
	case x.Op == Not:
		return truth(!truths[0])
	case numbers[0] == nil:
		return truth((truths[0] == truths[1]) == (x.Op == Equal))
	}
	// Long numbers cost more, so that the limit on steps bounds the time.
	for _, number := range numbers {
		e.steps += (number.Num().BitLen() + number.Denom().BitLen()) / 16
	}
	if x.Op.Compares() {
		return truth(x.Op.accepts(numbers[0].Cmp(numbers[1])))
	}
	number := calculate(x.Op, numbers)
	if number == nil {
		return fail(DividesByZero, under, x.Args[1].Span, "it divides by 0")
	} else if !fits(number) {
		return e.refuse(x.Span, "in %s, %v", under, errTooManyDigits)
	}
	return Result{Value: Value{Number: number}}
}

// accepts reports whether a comparison holds of operands in the order given.
func (op Op) accepts(order int) bool {
	switch {
	case order < 0:
		return op == Less || op == AtMost || op == Unequal
	case order > 0:
		return op == Greater || op == AtLeast || op == Unequal
	}
	return op == Equal || op == AtMost || op == AtLeast
}
