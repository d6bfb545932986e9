package prove

import (
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/prove/proof"
)

// Finders are the methods that nothing rests on. Whatever path they give is played by the
// plain rules, and whatever they suspect is proved by the Judge.
type Finders interface {
	// Wins looks for wins by way of easier games.
	Wins(meter *proof.Meter) proof.Finder
	// Shorten shortens a path, whose last command and no other arrives. It is good whenever the budget ends the work.
	Shorten(task model.Task, path *model.Path, arrived model.Goal)
	// ShortenWin also puts the steps of a win in a better order.
	ShortenWin(task model.Task, path *model.Path)
	// StrayFromTheWin, RunTimersDown and TryEachCause look for causes of dead ends, and
	// ExamineAround tries all commands, up to a depth, that follow some paths.
	StrayFromTheWin(commands int)
	RunTimersDown()
	TryEachCause()
	ExamineAround(paths []model.Path, depth int)
}

// NewFinders makes the finders of one proof.
type NewFinders func(*model.Systems, proof.Wins[model.Path], model.Judge) Finders
