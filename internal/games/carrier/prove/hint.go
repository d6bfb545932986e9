package prove

import (
	"context"
	"fmt"
	"iter"
	"maps"

	"playproof/internal/format/phrase"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/referee"
)

// The states that a hint may spend on keeping the player's symbols: in all, and
// on any one choice of which to keep.
const (
	keepingStates    = 1_000_000
	completionStates = 300_000
)

// Hint implements game.Level: one symbol to remove or add, towards a plan. A plan
// gives way only to one that keeps more of the player's symbols, so hints end.
func (l Prover) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	if referee.Wins(l, request.Solution) {
		return game.Hint{Kind: game.HintDone, Text: phrase.Say("Your program wins. Run it!"), Plan: request.Solution}
	}
	program, _ := l.ParseProgram(request.Solution)
	var plan world.Program
	if referee.Wins(l, request.Plan) {
		plan, _ = l.ParseProgram(request.Plan)
	}
	if whole := l.keepAll(ctx, program, plan); whole != nil {
		plan = whole
	} else if kinder := l.keepMost(ctx, program, len(program.Outside(plan))); kinder != nil {
		plan = kinder
	} else if plan == nil {
		report := referee.Prove(ctx, l, game.Request{Budget: request.Budget, SolutionOnly: true, AnyWin: true})
		if report.Verdict == game.Unwinnable {
			return game.NoWinHint()
		} else if report.Verdict != game.Winnable {
			return game.NoTimeHint()
		}
		plan, _ = l.ParseProgram(report.Solution)
	}
	hint := game.Hint{Kind: game.HintMove, Plan: plan.String()}
	hint.Move, hint.Text = l.stepTowards(plan, program)
	return hint
}

// keepAll looks for any win that keeps the whole program, if the plan does not. It
// is a smallest one unless the board is roomy.
func (l Prover) keepAll(ctx context.Context, program, plan world.Program) world.Program {
	if len(program.Outside(plan)) == 0 {
		return nil
	}
	q := question{locked: program, atMost: l.Limit, anyWin: true}
	if l.Limit != world.NoLimit {
		q.atMost -= len(program)
	}
	found := l.cheapest(q, proof.NewMeter(ctx, game.Budget{Memory: game.DefaultMemory, States: polishStates}))
	if found.Won() {
		maps.Copy(found.Best(), program)
	}
	return found.Best()
}

// keepMost looks for a win that drops some, but fewer than dropsBelow, of the symbols:
// as few as it can, and then adding as few as it can. It returns nil for none.
func (l Prover) keepMost(ctx context.Context, program world.Program, dropsBelow int) (best world.Program) {
	points, spent := program.Points(), int64(0)
	for drops := 1; drops < dropsBelow && best == nil; drops++ {
		largest := l.Limit
		if largest == world.NoLimit {
			largest = len(l.Cells)
		}
		for dropped := range choices(points, drops) {
			kept := maps.Clone(program)
			for _, at := range dropped {
				delete(kept, at)
			}
			meter := proof.NewMeter(ctx, game.Budget{Memory: game.DefaultMemory, States: completionStates})
			if found := l.cheapest(question{locked: kept, atMost: largest - len(kept)}, meter); found.Won() {
				maps.Copy(kept, found.Best())
				if l.Finish(kept).Status == game.Won {
					best, largest = kept, len(kept)-1
				}
			}
			spent += meter.States()
			if spent > keepingStates || largest < len(points)-drops || ctx.Err() != nil {
				return best
			}
		}
	}
	return best
}

// choices yields each way to choose count of the points, in one slice reused.
func choices(points []world.Point, count int) iter.Seq[[]world.Point] {
	return func(yield func([]world.Point) bool) {
		var choose func(chosen, rest []world.Point) bool
		choose = func(chosen, rest []world.Point) bool {
			if len(chosen) == count {
				return yield(chosen)
			}
			for i := range len(rest) - (count - len(chosen)) + 1 {
				if !choose(append(chosen, rest[i]), rest[i+1:]) {
					return false
				}
			}
			return true
		}
		choose(make([]world.Point, 0, count), points)
	}
}

// stepTowards removes first, so that the limit is never in the way, and then adds
// symbols in the order that the carrier meets them.
func (l Prover) stepTowards(plan, program world.Program) (move, text string) {
	if wrong := program.Outside(plan); len(wrong) > 0 {
		return fmt.Sprintf("remove %v", wrong[0]), phrase.Say("Take away the {symbol} at {cell}.", "cell", wrong[0].Spoken(), "symbol", phrase.New(program[wrong[0]].Kind.String()))
	}
	// The program does not win, so the plan's run meets a symbol that it lacks.
	for running := l.NewRun(plan); ; running.Step() {
		if symbol := plan[running.At]; symbol.Kind != program[running.At].Kind {
			return fmt.Sprintf("%v %v", running.At, symbol), advice(symbol, running.At.Spoken())
		}
	}
}

func advice(symbol world.Cell, cell *phrase.Phrase) string {
	switch symbol.Kind {
	case world.Arrow:
		return phrase.Say("Put an arrow at {cell}, pointing {direction}.", "cell", cell, "direction", phrase.New("towards|"+symbol.Facing.String()))
	case world.Plus:
		return phrase.Say("Put a plus at {cell}, to make gems bigger.", "cell", cell)
	case world.Minus:
		return phrase.Say("Put a minus at {cell}, to make gems smaller.", "cell", cell)
	}
	return phrase.Say("Put a split at {cell}, to send every {gem} down.", "cell", cell, "gem", phrase.New(symbol.Gems[0].String()))
}
