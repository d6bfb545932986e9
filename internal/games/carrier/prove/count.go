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

// counter counts the smallest wins. Every symbol of one acts, so adding symbols in
// the order in which they first act builds each exactly once.
type counter struct {
	*Router
	count int
	// shared is what every win so far holds.
	shared world.Program
}

// countWins settles the fact ShortestSolutions, given one smallest win.
func (l Prover) countWins(best world.Program, meter *proof.Meter, report *game.Report) {
	c := &counter{Router: NewRouter(newProblem(l.Level, question{}, meter), meter), shared: maps.Clone(best)}
	c.visit(&PartialProgram{}, c.Launched(), len(best))
	if meter.Stopped() != "" {
		report.LeaveUnsettled(game.ShortestSolutions, meter.Stopped())
		return
	}
	report.Settle(game.ShortestSolutions, c.count)
	if c.count > 1 {
		symbols := strings.Split(strings.TrimSpace(c.shared.String()), "\n")
		shared := "no symbol"
		if len(c.shared) > 0 {
			shared = "only " + diag.List(symbols, "and")
		}
		report.Notes = append(report.Notes, fmt.Sprintf("the %s shortest solutions all share %s", diag.Number(c.count), shared))
	}
}

// visit runs on from where a program's last symbol acted, and adds the spare ones in every way.
func (c *counter) visit(program *PartialProgram, from Carrier, spare int) {
	before := len(c.UndoLog)
	if c.Run(&from) {
		c.count++
		won := c.ProgramOf(program)
		maps.DeleteFunc(c.shared, func(at world.Point, symbol world.Cell) bool { return won[at].String() != symbol.String() })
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
