package carrier

import (
	"slices"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// explainLoss says what first went wrong in a lost run, and then how it ended. It also gives the cells that it names.
func explainLoss(r *world.Run) (string, []world.Point) {
	if r.Status != game.Lost {
		return "", nil
	}
	end := world.Point{X: min(max(r.At.X, 0), r.Level.Width-1), Y: min(max(r.At.Y, 0), r.Level.Height-1)}
	missed := missedGoal(r)
	if missed == nil {
		return ending(r, end), []world.Point{end}
	}
	return whyMissed(r.Level, *missed) + " " + ending(r, end), slices.Compact([]world.Point{missed.At, end})
}

func ending(r *world.Run, at world.Point) string {
	switch {
	case r.Reason == world.OffBoard:
		return phrase.Say("The carrier ran off the board at {cell}.", "cell", at.Spoken())
	case r.Reason == world.HitWall:
		return phrase.Say("The carrier hit a wall at {cell}.", "cell", at.Spoken())
	case r.Reason == world.Overflow:
		return phrase.Say("A circle is the biggest gem. The plus at {cell} cannot grow it.", "cell", at.Spoken())
	case r.Reason == world.Underflow:
		return phrase.Say("A triangle is the smallest gem. The minus at {cell} cannot shrink it.", "cell", at.Spoken())
	case r.Gem != world.NoGem:
		return phrase.Say("The loop through {cell} never ends: no goal on it takes the {gem}.", "cell", at.Spoken(), "gem", phrase.New(r.Gem.String()))
	}
	return phrase.Say("The loop through {cell} never ends: there is no gem on it to pick up.", "cell", at.Spoken())
}

// missedGoal finds the carrier on a goal that would not take the gem that it was lost with, or
// that it passed before it ever had one. A pass with the gem as it ended comes first, since
// the ones before may have been laps on which it was meant to change.
func missedGoal(lost *world.Run) (missed *world.State) {
	for r := lost.Level.NewRun(lost.Program); r.Status == game.Unfinished; {
		before := r.State
		r.Step()
		switch {
		case r.Delivered > before.Delivered, before.Gem == world.NoGem && r.Gem != world.NoGem:
			missed = nil
		case !r.Level.Contains(r.At) || r.Level.CellAt(r.At).Kind != world.Goal:
		case r.Gem == world.NoGem && r.Delivered > 0:
		case missed == nil || missed.Gem != lost.Gem:
			missed = new(r.State)
		}
	}
	return missed
}

func whyMissed(level *world.Level, passing world.State) string {
	if passing.Gem == world.NoGem {
		return phrase.Say("The carrier had no gem yet when it passed the goal at {cell}.", "cell", passing.At.Spoken())
	}
	var wanted []string
	for _, gem := range level.CellAt(passing.At).Gems {
		wanted = append(wanted, phrase.Say(gem.String()))
	}
	return phrase.Say("The goal at {cell} did not take the {gem}. It wants: {gems}.",
		"cell", passing.At.Spoken(), "gem", phrase.New(passing.Gem.String()), "gems", strings.Join(wanted, ", "))
}
