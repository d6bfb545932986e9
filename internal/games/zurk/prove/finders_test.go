package prove

import (
	"playproof/internal/games/zurk/find"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/prove/proof"
)

func newFinders(systems *model.Systems, wins proof.Wins[model.Path], judge model.Judge) Finders {
	return find.New(systems, wins, judge)
}
