package prove

import (
	"fmt"
	"math"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// ReachesError is the fact that some commands lead to an "error" statement.
const ReachesError = "Reaches Error"

// reporter words findings. It replays each path by the plain rules as it does.
type reporter struct {
	model.Task
	Findings
	log    *diag.Log
	report game.Report
}

// Report words the findings about the world that was compiled from source.
func Report(source *diag.Source, task model.Task, findings Findings) game.Report {
	r := &reporter{Task: task, Findings: findings, log: diag.NewLog(source)}
	r.report = findings.Report(findings.Stop)
	if r.report.Bug {
		return r.report
	}
	r.report.States, r.report.Stop, r.report.Reached = findings.States, findings.Stop, findings.Limit
	if r.report.Verdict == game.Unknown && findings.LowerBound() > 1 {
		r.report.Reached = fmt.Sprintf("no win takes %s or fewer", diag.Count(findings.LowerBound()-1, "command"))
	}
	r.counts()
	if task.SolutionOnly {
		return r.report
	}
	if findings.Counted > float64(findings.States) {
		r.report.Notes = []string{roughly(findings.Counted) + " states can be reached; they were taken as sets, not listed"}
	}
	if findings.Won() {
		r.report.DeadEnds = r.deadEnds()
	}
	r.errors()
	if findings.Coverage != nil {
		r.unreachable()
	}
	if findings.Coverage != nil && findings.Unwinnable() {
		r.report.WhyNot = r.whyNot()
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

func (r *reporter) bug(what string) {
	r.log.Errorf(diag.Span{}, "the prover's way to %s does not replay; this is a bug in Playproof", what)
}

func (r *reporter) deadEnds() *game.DeadEnds {
	for _, doom := range r.NeedlessDooms {
		run := r.Replay(doom.Path)
		problem := r.log.Problem(diag.Warning, doom.Span, "the game can still be won after this \"doom\"")
		problem.Hint = fmt.Sprintf("%q runs it after %s; use \"doom\" only where no win is left", run.Typed, diag.Count(len(doom.Path)-1, "other command"))
		r.log.Add(problem.ShownBy(run.Text))
	}
	if len(r.Causes) == 0 && r.AllCauses {
		return &game.DeadEnds{Verdict: game.NoDeadEnds}
	} else if len(r.Causes) == 0 {
		return &game.DeadEnds{Verdict: game.DeadEndsUnknown}
	}
	deadEnds := &game.DeadEnds{Verdict: game.DeadEndFound, Incomplete: !r.AllCauses}
	for _, cause := range r.Causes {
		deadEnds.Causes = append(deadEnds.Causes, r.cause(cause))
	}
	deadEnds.Steps, deadEnds.Path = deadEnds.Causes[0].Steps, deadEnds.Causes[0].Path
	if deadEnds.Incomplete {
		r.report.Notes = append(r.report.Notes, "dead ends may have more causes than these: --dead-ends spends the whole budget on looking")
	}
	return deadEnds
}

func (r *reporter) cause(cause Cause) game.DeadEndCause {
	run, steps := r.Replay(cause.Path), len(cause.Path)
	problem := r.log.Problem(diag.Warning, cause.Span,
		"dead end after %s: the last, %q, leaves the game running with no way to win", diag.Count(steps, "command"), run.Typed)
	if cause.ByTurn {
		problem.Message = fmt.Sprintf("dead end after %s: after the last, %q, this Turn leaves the game running with no way to win", diag.Count(steps, "command"), run.Typed)
	}
	problem.Hint = r.loss(run, cause.NearestAlive)
	r.log.Add(problem.ShownBy(run.Text))
	return game.DeadEndCause{Line: cause.Span.Line, Column: cause.Span.Column, Command: run.Typed, Steps: steps, Path: run.Text, Lost: problem.Hint}
}

func (r *reporter) errors() {
	shortestFirst := slices.SortedStableFunc(slices.Values(r.Errors), func(a, b model.Path) int { return len(a) - len(b) })
	reported := map[*world.Statement]bool{}
	for _, path := range shortestFirst {
		run := r.Replay(path)
		switch {
		case run.Result != world.Failed:
			r.bug("an error")
			continue
		case reported[run.Machine.StoppedAt]:
			continue
		case len(reported) == 0:
			r.report.SettleBy(ReachesError, true, run.Text)
		}
		reported[run.Machine.StoppedAt] = true
		message := run.Machine.Lines[len(run.Machine.Lines)-1].Text
		problem := r.log.Problem(diag.Error, run.Machine.StoppedAt.Span, "the error %q is reached by %s", message, diag.Count(len(path), "command"))
		r.log.Add(problem.ShownBy(run.Text))
	}
	switch {
	case len(r.Errors) > 0:
	case r.AllErrors:
		r.report.Settle(ReachesError, false)
	default:
		r.report.LeaveUnsettled(ReachesError, r.Stop)
	}
}
