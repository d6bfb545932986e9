package prove

import (
	"cmp"
	"fmt"
	"maps"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// Bugs names the fact of how many changes a level's "start" program needs. A change adds,
// removes, replaces or moves one symbol.
const Bugs = "Bugs"

// MostBugs is as far as that is proved.
const MostBugs = 3

// NeedsChanges reports whether it is proved that fewer changes than these make no win of a program.
func (l Prover) NeedsChanges(start world.Program, changes int, meter *proof.Meter) bool {
	return l.mendWithin(start, changes-1, meter) == nil && meter.Stopped() == ""
}

// mendWithin looks for a win that some changes make of a program.
//
// It tries only changes that touch a cell on the run. That misses nothing: if a program
// loses and a set of changes makes it win, the two runs part somewhere, and they can
// part only at a changed cell. Make that change first, and the same holds of the rest.
func (l Prover) mendWithin(start world.Program, changes int, meter *proof.Meter) world.Program {
	m := &mender{Level: l.Level, meter: meter, tried: map[string]int{}}
	m.visit(start, changes)
	return m.best
}

// changesBetween counts the cells in which two programs differ, with a symbol that has moved as one.
func changesBetween(from, to world.Program) (changes int) {
	lifted := map[string]int{}
	for _, at := range from.Outside(to) {
		if _, replaced := to[at]; !replaced {
			changes++
			lifted[from[at].String()]++
		}
	}
	for _, at := range to.Outside(from) {
		if _, replaces := from[at]; !replaces && lifted[to[at].String()] > 0 {
			lifted[to[at].String()]--
		} else {
			changes++
		}
	}
	return changes
}

type mender struct {
	*world.Level
	meter *proof.Meter
	// tried has the most changes that each program has been given.
	tried map[string]int
	best  world.Program
}

func (m *mender) visit(program world.Program, changes int) {
	const statesPerStep = 16
	if changes > 0 {
		name := program.String()
		if m.tried[name] >= changes {
			return
		}
		m.tried[name] = changes
	}
	// A symbol too many may still be taken off by a later change.
	excess := 0
	if m.Limit != world.NoLimit {
		excess = len(program) - m.Limit
	}
	if excess > changes || m.best != nil || m.meter.Stopped() != "" {
		return
	}
	run, crossed := m.NewRun(program), []world.Point{}
	for run.Status == game.Unfinished {
		if run.Step(); changes > 0 && m.Contains(run.At) && m.CellAt(run.At).Kind == world.Empty {
			crossed = append(crossed, run.At)
		}
	}
	m.meter.Spend(statesPerStep * int64(run.Steps))
	switch {
	case run.Status == game.Won && excess <= 0:
		m.best = program
	case run.Status == game.Won:
		m.changeAt(program.Points(), program, changes)
	default:
		m.changeAt(crossed, program, changes)
	}
}

func (m *mender) changeAt(cells []world.Point, program world.Program, changes int) {
	done := map[world.Point]bool{}
	try := func(change func(world.Program)) {
		changed := maps.Clone(program)
		change(changed)
		m.visit(changed, changes-1)
	}
	for _, at := range cells {
		if done[at] {
			continue
		}
		done[at] = true
		for _, symbol := range m.Symbols() {
			try(func(p world.Program) { p[at] = symbol })
		}
		if _, taken := program[at]; !taken {
			for _, from := range program.Points() {
				try(func(p world.Program) { p[at] = p[from]; delete(p, from) })
			}
			continue
		}
		try(func(p world.Program) { delete(p, at) })
		for i, cell := range m.Cells {
			if _, taken := program[m.Point(i)]; cell.Kind == world.Empty && !taken {
				try(func(p world.Program) { p[m.Point(i)] = p[at]; delete(p, at) })
			}
		}
	}
}

// reportBugs makes the best win that is nearest to the "start" program the level's answer, since that
// is the one that a player is asked for. It then counts the changes that any win needs.
func (l Prover) reportBugs(request game.Request, meter *proof.Meter, report *game.Report) {
	const unaskedStates = 3_000_000
	if !request.Wants(Bugs) {
		meter = meter.Share(unaskedStates)
	}
	mended, _ := l.ParseProgram(report.Solution)
	if report.Optimal {
		l.EachWin(report.Cost, meter.Share(unaskedStates), func(win world.Program) {
			if changesBetween(l.Start, win) < changesBetween(l.Start, mended) {
				mended = win
			}
		})
		report.Solution = mended.String()
	}
	most, fewest := changesBetween(l.Start, mended), 0
	for ; fewest < min(most, MostBugs) && meter.Stopped() == ""; fewest++ {
		if win := l.mendWithin(l.Start, fewest, meter); win != nil {
			mended, most = win, fewest
			break
		}
	}
	switch {
	case meter.Stopped() == "" && fewest == most:
		report.SettleBy(Bugs, most, mended.String())
		if most > 0 {
			report.Notes = append(report.Notes, fmt.Sprintf(`proved: the "start" program needs %s`, diag.Count(most, "change")))
		}
	case request.Wants(Bugs):
		report.LeaveUnsettled(Bugs, cmp.Or(meter.Stopped(), game.OutOfStates))
	}
}
