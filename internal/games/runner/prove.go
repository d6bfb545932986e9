package runner

import (
	"context"
	"fmt"
	"math"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/games/runner/world"
	"playproof/internal/prove/proof"
)

// humanWindow is the fewest ticks of a window that people can hit at will.
const humanWindow = 3

// Details is what a proof finds out about each obstacle, in the file's order.
type Details struct {
	// Windows holds the size of each window in ticks, and TakeOffs its place.
	// Both are empty unless the course is winnable.
	Windows  []int      `json:"windows"`
	TakeOffs []Window   `json:"takeOffs"`
	Measures []Measures `json:"measures"`
	// Barrier is the first obstacle that nothing gets past, if there is one.
	Barrier *Obstacle `json:"barrier,omitempty"`
}

// Prove implements game.Level.
func (c Level) Prove(ctx context.Context, request game.Request) game.Report {
	start := world.NewRun(c)
	made, _ := c.ParseJumps(request.After, 0)
	start.Perform(made)
	if start.Status == game.Lost {
		return proof.Over(false)
	}
	p := prove.New(ctx, c.Course, request.Budget)
	known := proof.New(world.WriteJumps, nil)
	if p.Winnable(start.Time) {
		if jumps := p.FewestJumps(start.Time); p.Stop == "" {
			known.OfferCheapest(jumps, len(jumps))
		}
	} else if p.Stop == "" {
		known.Exhaust()
	}
	report := known.Report(p.Stop)
	if known.Settled() && !request.SolutionOnly && len(made) == 0 {
		describe(p, &report)
	}
	report.States = p.Work
	return report
}

// describe adds to a verdict all that a designer is told.
func describe(p *prove.Prover, report *game.Report) {
	details, log := Details{Windows: []int{}, TakeOffs: []Window{}, Measures: measures(p.Course)}, diag.NewLog(p.Source)
	if report.Verdict == game.Winnable {
		describeWindows(p, report, &details, log)
	} else if barrier := p.Barrier(0); p.Stop == "" {
		o := &p.Obstacles[barrier]
		details.Barrier = new(drawn(p.StretchAt(0), barrier))
		log.Errorf(o.Place, "nothing gets past %s", o.Name())
	} else {
		report.LeaveUnsettled("the first obstacle that nothing gets past", p.Stop)
	}
	hardest := 0.0
	for _, m := range details.Measures {
		hardest = max(hardest, m.Difficulty)
	}
	if report.Verdict == game.Winnable {
		report.SettleBy(difficulty, hardest, report.Solution)
	} else {
		report.Settle(difficulty, hardest)
	}
	report.Details, report.Notes, report.Problems = details, table(p.Course, details), log.Problems()
	if score, settled := report.Facts[challenge]; settled && len(p.Obstacles) > 0 {
		report.Notes = append(report.Notes, fmt.Sprintf("timing challenge %.2f", score))
	}
}

func describeWindows(p *prove.Prover, report *game.Report, details *Details, log *diag.Log) {
	gaps := p.Gaps(0)
	if p.Stop != "" {
		report.LeaveUnsettled(tightestWindow, p.Stop)
		return
	}
	for i := range p.Obstacles {
		o := &p.Obstacles[i]
		g := gaps[p.GapOf(o)]
		details.Windows = append(details.Windows, g.Window.Size())
		details.TakeOffs = append(details.TakeOffs, windowOf(p.StretchAt(0), g.Window))
		if g.Window.Size() < humanWindow {
			log.Warnf(o.Place, "the window for %s is %s: people need at least %d", o.Name(), diag.Count(g.Window.Size(), "tick"), humanWindow)
		}
		if !g.Forgiving {
			log.Warnf(o.Place, "%s can only be passed by letting go on one exact tick", o.Name())
		}
	}
	if len(details.Windows) > 0 {
		report.SettleBy(tightestWindow, slices.Min(details.Windows), report.Solution)
	}
	report.SettleBy(challenge, challengeOf(gaps), report.Solution)
}

// challengeOf adds up a score for each window, to two places. One of 10 ticks
// scores 1, and one half as long four times as much, since a few tight take-offs
// end more runs than many easy ones. Gaps that share a window count once.
func challengeOf(gaps []prove.Gap) float64 {
	const unitWindow = 10
	total := 0.0
	for i, gap := range gaps {
		if i == 0 || gap.Window != gaps[i-1].Window {
			ticks := float64(gap.Window.Size())
			total += unitWindow * unitWindow / (ticks * ticks)
		}
	}
	return math.Round(total*100) / 100
}
