package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// Arithmetic is compiled away. A comparison becomes a test for a set of values,
// adding a constant to a variable becomes a Shift, and any other variable in a
// sum is taken one value at a time. So no prover needs to know of numbers.

// sum is a constant, plus and minus some variables.
type sum struct {
	constant  int
	variables []addend
}

type addend struct {
	checked
	sign int
	// numbers are all that it can hold, in rising order.
	numbers []int
}

// add takes an operand, and all that is added to it, into a sum. It reports
// whether they are all numbers.
func (c *compiler) add(total *sum, syntax *wdl.Operand, sign int, in scope) bool {
	sound := true
	for ; syntax != nil; syntax = syntax.Next {
		signed := sign
		if syntax.Negative {
			signed = -sign
		}
		if n, isNumber := wdl.Number(syntax.Base.Text); isNumber && !syntax.IsPlace() {
			total.constant += signed * n
			continue
		}
		operand := c.operand(syntax, in)
		numbers := c.numbersOf(operand)
		total.variables = append(total.variables, addend{operand, signed, numbers})
		sound = sound && numbers != nil
	}
	return sound
}

// hasRoomFor refuses a sum with too many cases before any of them is made.
func (c *compiler) hasRoomFor(total sum) bool {
	cases := 1
	for _, variable := range total.variables {
		cases *= len(variable.numbers)
		if cases > mostSpent {
			return c.spend(cases, variable.word.Span)
		}
	}
	return true
}

// numbersOf lists the numbers that a variable can hold, or reports that it is no number.
func (c *compiler) numbersOf(operand checked) (numbers []int) {
	if !c.spend(len(operand.values), operand.word.Span) {
		return nil
	}
	for _, value := range operand.values {
		if n, isNumber := wdl.Number(c.world.Names[value]); isNumber {
			numbers = append(numbers, n)
		}
	}
	if (operand.isName || len(numbers) < len(operand.values)) && !c.excused(operand.word) {
		c.log.Errorf(operand.word.Span, "%s is not a number", operand.word.Text)
		c.log.Hintf("sums and comparisons need whole numbers, or variables with Values such as {0..10}")
		return nil
	}
	slices.Sort(numbers)
	return numbers
}

var relations = map[string]func(difference int) bool{
	"=":  func(d int) bool { return d == 0 },
	"<":  func(d int) bool { return d < 0 },
	"<=": func(d int) bool { return d <= 0 },
	">":  func(d int) bool { return d > 0 },
	">=": func(d int) bool { return d >= 0 },
}

func (c *compiler) comparison(syntax *wdl.Test, in scope) Test {
	var difference sum
	left, right := c.add(&difference, syntax.Left, 1, in), c.add(&difference, syntax.Right, -1, in)
	if !left || !right || !c.hasRoomFor(difference) {
		return never
	}
	// The last variable is not taken case by case, so it should be the widest.
	slices.SortStableFunc(difference.variables, func(a, b addend) int { return cmp.Compare(len(a.numbers), len(b.numbers)) })
	return c.compare(difference, relations[syntax.Relation])
}

func (c *compiler) compare(difference sum, holds func(int) bool) Test {
	if len(difference.variables) == 0 {
		return truth(holds(difference.constant))
	}
	first, rest := difference.variables[0], difference.variables[1:]
	if !c.spend(len(first.numbers)+nodeCost, first.word.Span) {
		return never
	}
	if len(rest) > 0 {
		var cases []Test
		for _, n := range first.numbers {
			cases = append(cases, allOf(c.isAmong(first, n), c.compare(sum{difference.constant + first.sign*n, rest}, holds)))
		}
		return anyOf(cases...)
	}
	split := map[bool][]int{}
	for _, n := range first.numbers {
		verdict := holds(difference.constant + first.sign*n)
		split[verdict] = append(split[verdict], n)
	}
	// The shorter list is quicker to test, but a variable that an argument lacks must fail.
	if len(split[false]) < len(split[true]) && first.Argument == 0 {
		return not(c.isAmong(first, split[false]...))
	}
	return c.isAmong(first, split[true]...)
}

func (c *compiler) isAmong(variable addend, numbers ...int) Test {
	if len(numbers) == 0 {
		return never
	}
	return equal(variable.Operand, c.numbers(numbers...))
}

// numbers is an operand for some of a variable's numbers that follow each other.
func (c *compiler) numbers(numbers ...int) Operand {
	values := make([]Value, len(numbers))
	for i, n := range numbers {
		values[i] = c.intern(strconv.Itoa(n))
	}
	return Operand{Term: fixed(values...), Owner: fmt.Sprintf("%d of %d..%d", len(numbers), numbers[0], numbers[len(numbers)-1])}
}

// calculation compiles an assignment of a sum, which stops at the ends of the target's range.
func (c *compiler) calculation(syntax wdl.Statement, in scope) Statement {
	var total sum
	target := c.operand(syntax.Target, in)
	sound := c.add(&total, syntax.Source, 1, in)
	if !sound || !c.checkRange(target) {
		return refusal(syntax.Span, nil)
	}
	own := slices.IndexFunc(total.variables, func(each addend) bool {
		return each.sign > 0 && each.Owner == target.Owner && each.Field == target.Field
	})
	if own < 0 {
		return c.byCases(total, target, func(n int) Statement { return c.setClamped(target, n) })
	}
	total.variables = slices.Delete(total.variables, own, own+1)
	return c.byCases(total, target, func(n int) Statement {
		return assignment(syntax.Span, target.Operand, target.Operand, min(max(n, -wdl.MaxFileBytes), wdl.MaxFileBytes))
	})
}

// byCases does something with the value of a sum.
func (c *compiler) byCases(total sum, target checked, use func(int) Statement) Statement {
	span := target.word.Span
	if len(total.variables) == 0 {
		return use(total.constant)
	}
	first, cases := total.variables[0], Cond{}
	for _, n := range first.numbers {
		if !c.spend(2*nodeCost, span) {
			break
		}
		rest := sum{total.constant + first.sign*n, total.variables[1:]}
		cases = append(cases, c.madeClause(span, new(c.isAmong(first, n)), c.byCases(rest, target, use)))
	}
	if first.Argument != 0 {
		// Only an object that lacks the variable comes this far, and copying from it is refused.
		cases = append(cases, c.madeClause(span, nil, assignment(span, first.Operand, first.Operand, 0)))
	}
	return nested(span, cases)
}

// setClamped gives the target the number in its range that is nearest to n.
func (c *compiler) setClamped(target checked, n int) Statement {
	span := target.word.Span
	set := func(term *Term) Statement {
		place := &c.world.Places[term.Place]
		low, _ := wdl.Number(place.Labels[0])
		return assignment(span, target.Operand, c.numbers(min(max(n, low), low+len(place.Labels)-1)), 0)
	}
	if target.Argument == 0 {
		return set(target.Term)
	}
	var cases Cond
	for _, object := range sortedObjects(target.ByObject) {
		if c.spend(2*nodeCost, span) {
			cases = append(cases, c.madeClause(span, new(c.isOneOf(target.Operand, object)), set(target.ByObject[object])))
		}
	}
	cases = append(cases, c.madeClause(span, nil, assignment(span, target.Operand, target.Operand, 0)))
	return nested(span, cases)
}

// checkRange reports a target whose values, for some object, do not count up in ones.
func (c *compiler) checkRange(target checked) bool {
	if c.numbersOf(target) == nil {
		return false
	}
	terms := []*Term{target.Term}
	if target.Argument != 0 {
		terms = terms[:0]
		for _, object := range sortedObjects(target.ByObject) {
			terms = append(terms, target.ByObject[object])
		}
	}
	return !slices.ContainsFunc(terms, func(term *Term) bool { return !c.isRange(term, target.word) })
}

func (c *compiler) isRange(term *Term, written diag.Word) bool {
	counts := term.Place != None && len(c.world.Places[term.Place].Labels) > 0
	if counts {
		labels := c.world.Places[term.Place].Labels
		low, _ := wdl.Number(labels[0])
		counts = c.spend(len(labels), written.Span)
		for i := 0; counts && i < len(labels); i++ {
			counts = labels[i] == strconv.Itoa(low+i)
		}
	}
	if !counts && c.spent <= mostSpent {
		c.log.Errorf(written.Span, "%s cannot be given a sum, since its Values do not count up in ones", written.Text)
		c.log.Hintf("declare them as a range, such as {0..10}")
	}
	return counts
}
