package prove

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/zurk/world"
)

// ReachesError is the fact that some commands lead to an "error" statement.
const ReachesError = "Reaches Error"

// reporter words findings. It replays each path by the plain rules as it does.
type reporter struct {
	Task
	Findings
	log    *diag.Log
	report game.Report
}

// Report words the findings about the world that was compiled from source.
func Report(source *diag.Source, task Task, findings Findings) game.Report {
	r := &reporter{Task: task, Findings: findings, log: diag.NewLog(source)}
	r.report = game.Report{Verdict: game.Unknown, States: findings.States, Stop: findings.Stop, Reached: findings.Reached}
	if findings.Win != nil {
		r.report.Verdict, r.report.Cost, r.report.Optimal = game.Winnable, len(findings.Win), findings.Optimal
		r.report.Solution = r.replay(findings.Win).text
	} else if findings.Unwinnable {
		r.report.Verdict = game.Unwinnable
	}
	if task.SolutionOnly {
		return r.report
	}
	if findings.Counted > float64(findings.States) {
		r.report.Notes = []string{roughly(findings.Counted) + " states can be reached; they were taken as sets, not listed"}
	}
	if findings.Win != nil {
		r.report.DeadEnds = r.deadEnds()
	}
	r.errors()
	if findings.Surveyed {
		r.unreachable()
	}
	r.report.Problems = r.log.Problems()
	return r.report
}

// roughly words a number that may be astronomical.
func roughly(count float64) string {
	const exactBelow = 1e12
	if count < exactBelow {
		return diag.Number(int64(count))
	}
	return fmt.Sprintf("over 10^%d", int(math.Ceil(math.Log10(min(count, math.MaxFloat64))))-1)
}

// replayed is a path that has been played.
type replayed struct {
	text string
	// The rest describes its last command.
	typed   string
	before  world.State
	machine *world.Machine
	result  world.Result
}

// replay plays a path until a command is refused or ends the game.
func (r *reporter) replay(path Path) replayed {
	run := replayed{machine: &world.Machine{World: r.World, State: slices.Clone(r.Start)}}
	var text strings.Builder
	for i := 0; i < len(path) && run.result == world.Done; i++ {
		run.typed, run.before = r.World.Typed(path[i], run.machine.State.Room()), append(run.before[:0], run.machine.State...)
		run.result = run.machine.Do(path[i])
		text.WriteString(run.typed + "\n")
	}
	run.text = text.String()
	return run
}

func (r *reporter) bug(what string) {
	r.log.Errorf(diag.Span{}, "the prover's way to %s does not replay; this is a bug in Playproof", what)
}

func (r *reporter) deadEnds() *game.DeadEnds {
	if r.NoDeadEnds {
		return &game.DeadEnds{Verdict: game.NoDeadEnds}
	} else if r.DeadEnd == nil {
		return &game.DeadEnds{Verdict: game.DeadEndsUnknown}
	}
	run := r.replay(r.DeadEnd)
	if run.result != world.Done {
		r.bug("a dead end")
		return &game.DeadEnds{Verdict: game.DeadEndsUnknown}
	}
	problem := r.log.Problem(diag.Warning, r.World.Clauses[run.machine.Ran[0]].Span,
		"dead end after %s: the last, %q, leaves the game running with no way to win", diag.Count(len(r.DeadEnd), "command"), run.typed)
	problem.Hint = r.loss(run)
	r.log.Add(problem.ShownBy(run.text))
	return &game.DeadEnds{Verdict: game.DeadEndFound, Steps: len(r.DeadEnd), Path: run.text}
}

func (r *reporter) errors() {
	shortestFirst := slices.SortedStableFunc(slices.Values(r.Errors), func(a, b Path) int { return len(a) - len(b) })
	reported := map[*world.Statement]bool{}
	for _, path := range shortestFirst {
		run := r.replay(path)
		switch {
		case run.result != world.Failed:
			r.bug("an error")
			continue
		case reported[run.machine.StoppedAt]:
			continue
		case len(reported) == 0:
			r.report.SettleBy(ReachesError, true, run.text)
		}
		reported[run.machine.StoppedAt] = true
		message := run.machine.Lines[len(run.machine.Lines)-1].Text
		problem := r.log.Problem(diag.Error, run.machine.StoppedAt.Span, "the error %q is reached by %s", message, diag.Count(len(path), "command"))
		r.log.Add(problem.ShownBy(run.text))
	}
	switch {
	case len(r.Errors) > 0:
	case r.Surveyed || !r.World.HasErrors:
		r.report.Settle(ReachesError, false)
	default:
		r.report.LeaveUnsettled(ReachesError, r.Stop)
	}
}

// unreachable reports only the outermost of what is never reached: not the
// clauses of a room that cannot be entered, nor those inside one that never runs.
func (r *reporter) unreachable() {
	for i, room := range r.World.Rooms {
		if !r.Entered[i] {
			r.log.Warnf(room.Span, "the room %q cannot be reached", room.Name)
			continue
		}
		r.idleClauses(room.Description)
		for _, move := range room.Moves {
			r.idleClauses(move.Body)
		}
	}
	for _, object := range r.World.Objects {
		r.idleClauses(object.Description)
	}
	for _, action := range r.World.Actions {
		r.idleClauses(action.Body)
	}
	for _, turn := range r.World.Turns {
		r.idleClauses(turn)
	}
}

func (r *reporter) idleClauses(cond world.Cond) {
	for _, clause := range cond {
		if r.Ran[clause.ID] {
			for _, statement := range clause.Body {
				r.idleClauses(statement.Cond)
			}
		} else if clause.Test != nil && !clause.Exempt {
			r.log.Warnf(clause.Span, "this clause can never run")
			r.log.Hintf("its test never holds, or an earlier clause always runs first")
		}
	}
}
