package world

import (
	"slices"
	"strings"

	"playproof/internal/games/game"
)

// Concept is an idea that a level can teach: placing a kind of symbol, or
// running in a loop.
type Concept struct {
	Name string
	// Symbol is Empty for the loop.
	Symbol Kind
}

// The concepts, easiest first but for the loop.
var (
	Loop     = Concept{Name: "loop"}
	Concepts = []Concept{{"arrow", Arrow}, {"plus", Plus}, {"minus", Minus}, {"split", Split}, Loop}
)

// ConceptNames words the concepts as "teaches" does.
func ConceptNames() []string {
	names := make([]string, len(Concepts))
	for i, idea := range Concepts {
		names[i] = idea.Name
	}
	return names
}

// Fact names the fact that no win does without the concept.
func (c Concept) Fact() string { return "Needs " + strings.ToUpper(c.Name[:1]) + c.Name[1:] }

// UsedBy reports whether a finished run and its program use the concept.
func (c Concept) UsedBy(finished *Run) bool {
	if c == Loop {
		return finished.Looped
	}
	for _, symbol := range finished.Program {
		if symbol.Kind == c.Symbol {
			return true
		}
	}
	return false
}

// WitnessTest implements game.Witnessed: a win without a concept shows that it is
// not needed.
func (*Level) WitnessTest(fact string, value any) func(game.Outcome) bool {
	index := slices.IndexFunc(Concepts, func(idea Concept) bool { return idea.Fact() == fact })
	if index < 0 || value != false {
		return nil
	}
	return func(outcome game.Outcome) bool {
		return outcome.Status == game.Won && !slices.Contains(outcome.Concepts, Concepts[index].Name)
	}
}
