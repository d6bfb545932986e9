package runner

import (
	"context"

	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/games/runner/world"
	"playproof/internal/prove/hints"
)

// Hint implements game.Level: the next jump, from the last landing.
func (c Level) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	hint := hints.NextMove(ctx, c, request)
	if hint.Kind == game.HintDone {
		hint.Text = phrase.Say("No more jumps are needed: just run on.")
	}
	return hint
}

// Split implements game.Sequential.
func (c Level) Split(solution string) (moves []string) {
	jumps, _ := c.ParseJumps(solution, 0)
	for _, j := range jumps {
		moves = append(moves, j.String())
	}
	return moves
}

// Join implements game.Sequential.
func (Level) Join(moves []string) string { return game.JoinLines(moves) }

// Advise implements game.Sequential: it words a jump as the buttons that make it.
func (c Level) Advise(move string) string {
	jumps, _ := c.ParseJumps(move, 0)
	j := world.LastOf(jumps)
	switch {
	case j.Rise == c.LongestRise() && j.Retain == c.LongestRetain():
		return phrase.Say("Take off at the mark, and hold Jump all the way.")
	case j.Rise == c.LongestRise() || j.Retain == 0:
		return phrase.Say("Take off at the mark, and hold Jump for {time}.", "time", seconds(j.Rise+j.Retain))
	}
	return phrase.Say("Take off at the mark, hold Jump for {jump}, then Glide for {glide}.", "jump", seconds(j.Rise), "glide", seconds(j.Retain))
}

func seconds(ticks int) string {
	return phrase.Say("{seconds} s", "seconds", float64(ticks)/world.TicksPerSecond)
}

// Hint implements game.Level.
func (e *endless) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	r := world.NewRun(e)
	played, _ := r.Here.ParseJumps(request.Solution, 0)
	made := r.Perform(played)
	for kept := len(made); kept >= 0; kept-- {
		next, found, stop := e.nextJump(ctx, made[:kept], request.Budget)
		switch {
		case stop != "":
			return game.NoTimeHint()
		case found && kept == len(played):
			return game.Hint{Kind: game.HintMove, Text: Level{r.Here.Course}.Advise(next.String()), Move: next.String()}
		case found:
			return game.Hint{Kind: game.HintRewind, Text: phrase.Say("There is no way on from here."), Rewind: world.WriteJumps(made[:kept])}
		}
	}
	return game.NoWinHint()
}

// nextJump finds a jump to follow these that keeps the run alive.
func (e *endless) nextJump(ctx context.Context, made []world.Jump, budget game.Budget) (next world.Jump, found bool, stop game.Stop) {
	r := world.NewRun(e)
	r.Perform(made)
	if r.Status != game.Unfinished {
		return next, false, ""
	}
	for time := r.Time; ; {
		s := e.StretchAt(time)
		p := prove.New(ctx, s.Course, budget)
		if !p.Winnable(time - s.Start) {
			return next, false, p.Stop
		}
		if jumps := p.FewestJumps(time - s.Start); p.Stop != "" {
			return next, false, p.Stop
		} else if len(jumps) > 0 {
			jumps[0].At += s.Start
			return jumps[0], true, ""
		}
		time = s.Start + s.Finish()
	}
}
