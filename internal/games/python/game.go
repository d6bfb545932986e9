// Package python is a game in which the player writes a program in a subset of Python, and
// wins only if it is proved right for every queue of gems. Package syntax reads programs,
// and package world runs and judges them. Here are play and hints.
package python

import (
	"context"
	_ "embed"
	"sync/atomic"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/python/world"
	"playproof/internal/prove/proof"
)

// Game is the python game.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	return game.About{Name: "python", Endings: []string{".python.yaml", ".python.yml"}, Unit: "statement", Pace: game.Programmed}
}

//go:embed starter.python.yaml
var starter []byte

//go:embed carrier.py
var library []byte

// Starter implements game.Game.
func (Game) Starter(name string) map[string][]byte {
	return map[string][]byte{name: starter, "carrier.py": library}
}

// Level is a level with its sessions, its hints and its scene.
type Level struct {
	*world.Level
	// latest spares the page, which asks for a win's cost several times, from proving it again.
	latest atomic.Pointer[judged]
}

type judged struct {
	text    string
	verdict world.Verdict
}

// Load implements game.Game.
func (g Game) Load(file game.File) ([]game.Level, []diag.Problem) {
	stem, _ := g.About().Stem(file.Base())
	level, problems := world.Load(file, stem)
	if level == nil {
		return nil, problems
	}
	return []game.Level{&Level{Level: level}}, problems
}

func (l *Level) judge(text string, program *world.Program) world.Verdict {
	known := l.latest.Load()
	if known == nil || known.text != text {
		known = &judged{text, l.Judge(program)}
		l.latest.Store(known)
	}
	return known.verdict
}

// Replay implements game.Level. It gives the verdict on every queue.
func (l *Level) Replay(solution string) (game.Outcome, []diag.Problem) {
	program, refusal := world.Compile(solution)
	if refusal != nil {
		return game.Outcome{}, []diag.Problem{diag.NewSource("", solution).Problem(diag.Error, refusal.Span, "%v", refusal.Why)}
	}
	return l.Outcome(program, l.judge(solution, program)), nil
}

// Prove implements game.Level. The win is the author's: no search is made for a shorter program.
func (l *Level) Prove(_ context.Context, request game.Request) game.Report {
	known := proof.New(func(text string) string { return text }, request.Found)
	if l.Solution == "" {
		report := known.Report("")
		report.Reached = "this is a test's copy of the level, which holds no solution"
		return report
	}
	program, _ := world.Compile(l.Solution)
	known.Offer(l.Solution, program.Statements)
	report := known.Report("")
	report.States = int64(len(l.Behaviour.States))
	return report
}
