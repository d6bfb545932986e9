package prove_test

import (
	"playproof/internal/games/carrier/find"
	"playproof/internal/games/carrier/prove"
)

func init() { prove.TestedFinder = find.New }
