package generate

import (
	"context"
	"fmt"
	"slices"

	"playproof/internal/games/game"
)

// Fill makes the levels of any order. A rising one is made in bands, from the easiest up to its difficulty.
func Fill(ctx context.Context, generator game.Generator, order game.Order) ([]string, error) {
	if about := generator.(game.Game).About(); about.Symbols == nil && (order.Symbols != nil || order.Bugs > 0) {
		return nil, fmt.Errorf("%s levels have no symbols to choose, and no program to put bugs in", about.Name)
	} else if !order.Rising {
		return generator.Generate(ctx, order)
	}
	const mostBands = 7
	var levels []string
	bands := min(order.Count, mostBands)
	for band := range bands {
		part, before := order, len(levels)
		part.Seed += uint64(band) << 40
		part.Count = order.Count*(band+1)/bands - before
		part.Difficulty *= float64(band) / float64(max(bands-1, 1))
		if order.Progress != nil {
			part.Progress = func(made int) { order.Progress(before + made) }
		}
		made, err := generator.Generate(ctx, part)
		if levels = slices.Concat(levels, made); err != nil {
			return levels, err
		}
	}
	return levels, nil
}
