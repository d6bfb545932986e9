package rules

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// ForGame returns the design without the rules that depend on a fact which a
// game does not have.
func (d *Design) ForGame(facts []string) *Design {
	narrowed := *d
	narrowed.Invariants = slices.DeleteFunc(slices.Clone(d.Invariants), func(rule *Invariant) bool {
		return slices.ContainsFunc(rule.Facts, func(fact string) bool { return !slices.Contains(facts, fact) })
	})
	return &narrowed
}

// Facts names the facts that the rules depend on.
func (d *Design) Facts() []string {
	var facts []string
	for _, rule := range d.Invariants {
		facts = append(facts, rule.Facts...)
	}
	slices.Sort(facts)
	return slices.Compact(facts)
}

// Judge holds a level's report to a design from LoadIntent. A rule that lacks
// a fact says nothing: the report tells whether that fact was left unsettled.
// Faults mean that the rules could not be worked out.
func (d *Design) Judge(level string, report game.Report) (broken, faults []diag.Problem) {
	level = diag.OneLine(level)
	e := d.Evaluate(d.factInputs(report.Facts))
	log := diag.NewLog(d.Source)
	for _, rule := range d.Invariants {
		for place, result := range e.tests(rule) {
			if result.Failure == nil && !result.Truth {
				log.Add(e.breach(level, rule, place, report))
			} else if result.Failure != nil && !result.failsWith(Lacking) && !result.failsWith(NoSuchElement) && e.refusal == nil {
				log.Errorf(rule.Span, "%s cannot meet this rule: %s (line %d)", level, e.Problem(result.Failure).Message, result.Failure.Line)
			}
		}
	}
	return log.Problems(), e.Refusal()
}

func (d *Design) factInputs(facts map[string]any) Inputs {
	given := Inputs{}
	for _, node := range d.Nodes {
		fact, settled := facts[node.Fact]
		text := fmt.Sprint(fact)
		if measure, isFloat := fact.(float64); isFloat {
			// Rounding error must not put 0.3 past the rule (<= 0.3).
			text = fmt.Sprintf("%.9f", measure)
		}
		if value, err := ParseValue(text); settled && err == nil {
			given[Place{Node: node}] = value
		}
	}
	return given
}

// breach words a broken rule with the facts behind it, and the play that shows one of them.
func (e *Evaluation) breach(level string, rule *Invariant, place Place, report game.Report) diag.Problem {
	shown := e.usedBy(rule.Holds, place)
	for _, node := range e.Nodes {
		if fact := (Place{Node: node}); slices.Contains(rule.Facts, node.Fact) && !slices.Contains(shown, fact) {
			shown = append(shown, fact)
		}
	}
	problem := e.Source.Problem(diag.Error, rule.Span, "%s breaks this rule", level)
	if values := e.describe(shown); values != "" {
		problem.Message += ": " + values
	}
	// A rule's guards are read first, so what it demands is of the last fact.
	for _, each := range slices.Backward(shown) {
		if play, found := report.Evidence[each.Fact]; found {
			return problem.ShownBy(play)
		}
	}
	return problem
}
