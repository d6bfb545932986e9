package prove_test

import (
	"playproof/internal/games/walrus/find"
	"playproof/internal/games/walrus/prove"
)

func init() { prove.WithFinder.NewFinder = find.New }
