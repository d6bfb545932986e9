package prove

import (
	"fmt"
	"maps"
	"strings"

	"playproof/internal/carrier/world"
	"playproof/internal/diag"
	"playproof/internal/game"
)

// counter counts the smallest wins. Every symbol of one acts, so adding symbols in
// the order in which they first act builds each exactly once.
type counter struct {
	*router
	count int
	// shared is what every win so far holds.
	shared world.Program
}

// countWins settles the fact ShortestSolutions, given one smallest win.
func (l Prover) countWins(best world.Program, meter *meter, report *game.Report) {
	c := &counter{router: newRouter(newProblem(l.Level, question{}, meter), meter), shared: maps.Clone(best)}
	c.visit(&partialProgram{}, c.launched(), len(best))
	if meter.stop != "" {
		report.LeaveUnsettled(game.ShortestSolutions, meter.stop)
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

// visit runs on from where a program's last symbol acted, and adds so many more in every way.
func (c *counter) visit(program *partialProgram, from carrier, spare int) {
	before := len(c.trail)
	if c.run(&from) {
		c.count++
		won := c.programOf(program)
		maps.DeleteFunc(c.shared, func(at world.Point, symbol world.Cell) bool { return won[at].String() != symbol.String() })
	}
	var buffer [mostSymbols]square
	for len(c.trail) > before && spare > 0 && c.meter.stop == "" {
		last := c.trail[len(c.trail)-1]
		c.undo(len(c.trail) - 1)
		for _, symbol := range last.found.symbols(last.facing, last.gem, c.allow, buffer[:0]) {
			next := last.carrier
			next.facing, next.gem = symbol.act(next.facing, next.gem)
			if c.estimates.toDelivery(&next) != never {
				c.board[last.at] = symbol
				c.visit(&partialProgram{rest: program, symbol: symbol, at: last.at}, next, spare-1)
				c.board[last.at] = square{}
			}
		}
	}
	c.undo(before)
}
