package puzzlescript

import (
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/world"
)

// guessWin asks the fast prover for a win of a game like this one that has nothing of a fork in it, and
// returns the moves if they win by the real rules too. No verdict rests on the likeness.
func (l *level) guessWin(ctx context.Context, from *world.Position, request game.Request) (path []int, end *world.Position, states int64) {
	const mostStates = 300_000
	whole, hash := l.built()
	if len(whole.Fork.Subroutines) > 0 || from.Status != world.Playing {
		return nil, nil, 0
	}
	alike := l.withGrid(func() (*world.Level, string) { return unsteered(whole), hash })
	asked := game.Request{Budget: request.Budget.AtMost(mostStates), After: request.After, SolutionOnly: true, AnyWin: request.AnyWin}
	asked.Budget.Progress = nil
	report := alike.prove(ctx, from.Clone(), asked)
	end = from.Clone()
	for _, letter := range l.Split(report.Solution) {
		move := slices.IndexFunc(l.Moves, func(move moves.Move) bool { return string(move.Letter) == letter })
		if path = append(path, move); l.step(end, move, nil) != nil {
			break
		} else if end.Status == world.Won {
			return path, end, report.States
		}
	}
	return nil, nil, report.States
}

// unsteered is a level with no radius, in which a rule that leaves it wins or cancels, and one that undoes cancels.
func unsteered(level *world.Level) *world.Level {
	alike, rules := *level, level.Barring(nil) // That copies the rules.
	for _, group := range slices.Concat(rules.Early, rules.Late) {
		for i := range group.Rules {
			rule := &group.Rules[i]
			if extras := rule.Extras; extras.Goto != 0 && level.WinsByGoto(extras.Goto) {
				rule.Commands.Win = true
			} else if extras.Goto != 0 || extras.Undo || extras.Quit {
				rule.Commands.Cancel = true
			}
			rule.Extras = world.Extras{}
		}
	}
	rules.Fork, alike.Game = nil, rules
	return &alike
}
