package prove

import (
	"fmt"
	"maps"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// counter lists the smallest wins. Every symbol of one acts, so adding symbols in
// the order in which they first act builds each exactly once.
type counter struct {
	*Router
	found func(world.Program)
}

// EachWin lists the wins that have par symbols, until the meter stops.
func (l Prover) EachWin(par int, meter *proof.Meter, found func(world.Program)) {
	c := &counter{NewRouter(newProblem(l.Level, question{}, meter), meter), found}
	c.visit(&PartialProgram{}, c.Launched(), par)
}

// countWins settles the fact ShortestSolutions, given one smallest win.
func (l Prover) countWins(best world.Program, meter *proof.Meter, report *game.Report) {
	count, common := 0, maps.Clone(best)
	l.EachWin(len(best), meter, func(won world.Program) {
		count++
		maps.DeleteFunc(common, func(at world.Point, symbol world.Cell) bool { return won[at].String() != symbol.String() })
	})
	if meter.Stopped() != "" {
		report.LeaveUnsettled(game.ShortestSolutions, meter.Stopped())
		return
	}
	report.Settle(game.ShortestSolutions, count)
	if count > 1 {
		symbols := strings.Split(strings.TrimSpace(common.String()), "\n")
		shared := "no symbol"
		if len(common) > 0 {
			shared = "only " + diag.List(symbols, "and")
		}
		report.Notes = append(report.Notes, fmt.Sprintf("the %s shortest solutions all share %s", diag.Number(count), shared))
	}
}

// visit runs on from where a program's last symbol acted, and adds the spare ones in every way.
func (c *counter) visit(program *PartialProgram, from Carrier, spare int) {
	before := len(c.UndoLog)
	if c.Run(&from) {
		c.found(c.ProgramOf(program))
	}
	var buffer [MostSymbols]Square
	for len(c.UndoLog) > before && spare > 0 && c.Meter.Stopped() == "" {
		last := c.UndoLog[len(c.UndoLog)-1]
		c.Undo(len(c.UndoLog) - 1)
		for _, symbol := range last.Found.Symbols(last.Facing, last.Gem, c.Allow, buffer[:0]) {
			next := last.Carrier
			next.Facing, next.Gem = symbol.Act(next.Facing, next.Gem)
			if c.Estimates.ToDelivery(&next) != Never {
				c.Board[last.At] = symbol
				c.visit(&PartialProgram{Rest: program, Symbol: symbol, At: last.At}, next, spare-1)
				c.Board[last.At] = Square{}
			}
		}
	}
	c.Undo(before)
}
