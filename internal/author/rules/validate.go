package rules

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// instances yields a node's place in each element of the arrays around it.
func (e *Evaluation) instances(node *Node) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		var fill func(place Place, depth int) bool
		fill = func(place Place, depth int) bool {
			e.steps++
			if e.steps > maxSteps {
				e.tooManySteps(node.Span)
			}
			if e.refusal != nil || depth == len(node.Arrays) {
				return e.refusal == nil && yield(place)
			}
			count := e.read(place.sibling(node.Arrays[depth]))
			for i := int64(0); count.Failure == nil && i < count.Number.Num().Int64(); i++ {
				place.at[depth] = int32(i)
				if !fill(place, depth+1) {
					return false
				}
			}
			return true
		}
		fill(Place{Node: node}, 0)
	}
}

// Decided lists the values that lack no input, in the order of the file.
func (e *Evaluation) Decided() []Place {
	var places []Place
	for _, node := range e.Nodes {
		if !node.IsValue {
			continue
		}
		for place := range e.instances(node) {
			if !e.read(place).failsWith(Lacking) {
				places = append(places, place)
			}
		}
	}
	return places
}

// Strays reports the given values whose elements do not exist.
func (e *Evaluation) Strays() []diag.Problem {
	log := diag.NewLog(e.Source)
	for _, place := range slices.SortedFunc(maps.Keys(e.given), comparePlaces) {
		if result := e.Value(place); result.failsWith(NoSuchElement) {
			log.Errorf(place.Arrays[0].Span, "%s cannot be set: %s", place, result.Failure.detail)
		} else if result.failsWith(Lacking) {
			log.Warnf(place.Arrays[0].Span, "%s is not used until %s is set", place, diag.List(e.Lacks(place), "and"))
		}
	}
	return log.Problems()
}

func comparePlaces(a, b Place) int {
	return cmp.Or(slices.Compare(a.at[:], b.at[:]), strings.Compare(a.Path, b.Path))
}

// Broken reports each rule that the inputs decide and break.
func (e *Evaluation) Broken() []diag.Problem {
	log := diag.NewLog(e.Source)
	for _, node := range e.Nodes {
		if node.Count == nil {
			continue
		}
		for array := range e.instances(node) {
			if count := e.read(array); count.failsWith(BadCount) && count.Failure.Place == array {
				log.Add(e.Problem(count.Failure))
			}
		}
	}
	for _, rule := range e.Invariants {
		for place, result := range e.tests(rule) {
			if result.Failure != nil || result.Truth {
				continue
			}
			where := ""
			if !log.Full() {
				where = e.describe(e.usedBy(rule.Holds, place))
			}
			log.Errorf(rule.Span, "%s is not valid: %s", place, cmp.Or(where, "this rule never holds"))
		}
	}
	return log.Problems()
}

// tests yields a rule's result at each place at which every index in it exists.
func (e *Evaluation) tests(rule *Invariant) iter.Seq2[Place, Result] {
	names := slices.Collect(rule.Holds.Names())
	return func(yield func(Place, Result) bool) {
		for place := range e.instances(rule.Owner) {
			e.steps += len(names)
			missing := slices.ContainsFunc(names, func(name *Expr) bool {
				_, found := e.locate(name, place)
				return found.failsWith(NoSuchElement)
			})
			if !missing && !yield(place, e.eval(rule.Holds, place)) {
				return
			}
		}
	}
}

// describe words the values that are known: "A is 1 and B is true".
func (e *Evaluation) describe(places []Place) string {
	var parts []string
	for _, place := range places {
		if result := e.read(place); place.IsValue && result.Failure == nil {
			parts = append(parts, place.String()+" is "+result.String())
		}
	}
	return diag.List(parts, "and")
}
