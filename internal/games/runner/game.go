// Package runner is a side-scroller: a body slides right at a constant speed and
// jumps over floors, walls and hills. Package world has its rules, and package
// prove its prover. Here are play, reports, the editor and the generator.
package runner

import (
	_ "embed"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// The facts that the prover gives to design rules.
const (
	tightestWindow = "Tightest Window"
	difficulty     = "Difficulty"
	challenge      = "Timing Challenge"
)

// Game is the runner game.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	return game.About{
		Name: "runner", Endings: []string{".runner.yaml", ".runner.yml"}, Unit: "jump", Pace: game.RealTime,
		Facts: []game.Fact{{Name: tightestWindow}, {Name: difficulty}, {Name: challenge}},
	}
}

//go:embed starter.runner.yaml
var starter []byte

// Starter implements game.Game.
func (Game) Starter(name string) map[string][]byte { return map[string][]byte{name: starter} }

// Level is a course with its prover, its sessions and its scene.
type Level struct{ *world.Course }

// Load implements game.Game.
func (g Game) Load(file game.File) ([]game.Level, []diag.Problem) {
	stem, _ := g.About().Stem(file.Base())
	course, problems := world.Load(file, stem)
	if course == nil {
		return nil, problems
	}
	return []game.Level{Level{course}}, problems
}

// WitnessTest implements game.Witnessed: a window is that of a run that wins.
func (Level) WitnessTest(fact string, _ any) func(game.Outcome) bool {
	if fact != tightestWindow && fact != challenge {
		return nil
	}
	return func(outcome game.Outcome) bool { return outcome.Status == game.Won }
}
