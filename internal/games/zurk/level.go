// Package zurk is a text adventure, written in WDL. Its packages, in the order
// in which data passes through them:
//
//	wdl      text to a syntax tree
//	world    the tree to plain data, and the rules that run it
//	play     plain commands, and the built-in ones
//	typing   everyday English to plain commands
//	prove    whether a world can be won, and where it can go wrong
//	console  play on streams, with saves and a trace
package zurk

import (
	"cmp"
	"context"
	_ "embed"
	"strconv"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/find"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/prove"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/typing"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/hints"
	"playproof/internal/prove/proof"
)

// Game is the text adventure game.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	return game.About{
		Name: "zurk", Endings: []string{".wdl"}, Unit: "command", Pace: game.TurnBased,
		Facts: []game.Fact{{Name: game.HasDeadEnds, Truth: true}, {Name: prove.ReachesError, Truth: true}, {Name: game.Positions}, {Name: game.LostPositions}, {Name: game.ShortestSolutions}, {Name: rooms}, {Name: needsKey, Truth: true}},
	}
}

//go:embed starter.wdl
var starter []byte

// Starter implements game.Game.
func (Game) Starter(name string) map[string][]byte { return map[string][]byte{name: starter} }

// Load implements game.Game.
func (Game) Load(file game.File) ([]game.Level, []diag.Problem) { return game.Only(Load(file)) }

// Level is a loaded world.
type Level struct {
	Adventure *play.Adventure
	source    *diag.Source
	info      game.Info
}

// Load reads a game file. The level is nil exactly when there is an error.
func Load(file game.File) (*Level, []diag.Problem) {
	source, problems := file.Source(wdl.MaxFileBytes)
	if source == nil {
		return nil, problems
	}
	compiled, problems := world.Compile(source)
	if compiled == nil {
		return nil, problems
	}
	stem, _ := Game{}.About().Stem(file.Base())
	info := game.Info{Title: cmp.Or(compiled.Title, stem), Brief: compiled.Intro, Hash: game.HashOf(compiled.WriteCanonical)}
	return &Level{Adventure: play.NewAdventure(compiled), source: source, info: info}, problems
}

// Info implements game.Level.
func (l *Level) Info() game.Info { return l.info }

// Position is the state that a replay reports.
type Position struct {
	Location  string   `json:"location"`
	Inventory []string `json:"inventory"`
}

// Replay implements game.Level. Any text is a solution: a line that means
// nothing is a step that changes nothing.
func (l *Level) Replay(solution string) (game.Outcome, []diag.Problem) {
	player, steps := l.Adventure.Replay(solution)
	return game.Outcome{
		Status: statusOf(player),
		Reason: map[world.Result]string{world.Ended: "end", world.Failed: "error"}[player.Result()],
		Steps:  steps,
		Cost:   steps,
		State:  Position{player.Room().Name, player.Inventory()},
	}, nil
}

func statusOf(player *play.Player) game.Status {
	switch player.Result() {
	case world.Done:
		return game.Unfinished
	case world.Won:
		return game.Won
	}
	return game.Lost
}

// Prove implements game.Level.
func (l *Level) Prove(ctx context.Context, request game.Request) game.Report {
	player, _ := l.Adventure.Replay(request.After)
	switch statusOf(player) {
	case game.Won:
		return proof.Over(true)
	case game.Lost:
		return proof.Over(false)
	}
	task := model.Task{World: l.Adventure.World, Start: player.State(), Request: request}
	if request.Known != nil && request.After == "" {
		task.Known = new(l.essentials(*request.Known))
	}
	// The compiled world counts against the budget too.
	const bytesPerCharacter = 12
	task.Budget.Memory -= bytesPerCharacter * int64(len(l.source.Text))
	report := prove.Report(l.source, task, prove.Find(ctx, task, newFinders))
	if !request.SolutionOnly {
		log := diag.NewLog(l.source)
		warnOfIdleDoors(l.Adventure.World, log)
		typing.WarnOfUnknownThings(l.Adventure, log)
		report.Problems = append(report.Problems, log.Problems()...)
	}
	l.settleAskedFacts(ctx, request, &report)
	return l.withDetails(request.After, report)
}

func newFinders(systems *model.Systems, wins proof.Wins[model.Path], judge model.Judge) prove.Finders {
	return find.New(systems, wins, judge)
}

// Hint implements game.Level. Looking, undoing and the like are first left out,
// so that they do not take the player off the plan, and so that a position that
// is lost stays lost further on.
func (l *Level) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	request.Solution, request.Plan = l.essentials(request.Solution), l.essentials(request.Plan)
	return hints.NextMove(ctx, l, request)
}

// Split implements game.Sequential.
func (*Level) Split(solution string) []string { return play.Split(solution) }

// Join implements game.Sequential.
func (*Level) Join(commands []string) string { return game.JoinLines(commands) }

// Advise implements game.Sequential.
func (*Level) Advise(command string) string {
	return phrase.Say("Try {command}.", "command", strconv.Quote(command))
}

// WitnessTest implements game.Witnessed.
func (*Level) WitnessTest(fact string, value any) func(game.Outcome) bool {
	if fact != prove.ReachesError || value != true {
		return nil
	}
	return func(outcome game.Outcome) bool { return outcome.Reason == "error" }
}

func (l *Level) essentials(solution string) string {
	player, _ := l.Adventure.Replay(solution)
	return game.JoinLines(player.Commands())
}
