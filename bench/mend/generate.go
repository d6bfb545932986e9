package main

import (
	"context"
	"fmt"
	"log"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

func printGenerate(groups [][]lookup.Ref) {
	fmt.Println("\n| Game | Difficulty | Levels | Lowest par | Median par | Highest par | Time |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, levels := range groups {
		for _, difficulty := range []float64{0, 0.25, 0.5, 0.75, 1} {
			var made []lookup.Ref
			seconds := secondsOf(func() {
				made = generateLike(levels[0], game.Order{Seed: *seed, Count: 10, Difficulty: difficulty, Jobs: options.Budget.Jobs})
			})
			if pars := parsOf(made); pars != nil {
				fmt.Printf("| %s | %v | %d | %v | %v | %v | %.1f s |\n", gameOf(levels[0]), difficulty, len(pars), atShare(pars, 0), atShare(pars, 0.5), atShare(pars, 1), seconds)
			}
		}
	}
}

// generateLike makes levels of a level's game, or for the rules in its file.
func generateLike(ref lookup.Ref, order game.Order) (made []lookup.Ref) {
	var texts []string
	var err error
	switch maker := ref.Game.(type) {
	case game.Generator:
		ref = lookup.Starter(ref.Game)
		texts, err = maker.Generate(context.Background(), order)
	case game.Extender:
		levels, _ := ref.LoadFile()
		ref.Number, texts = 0, []string{""}
		texts[0], err = maker.Extend(context.Background(), levels, order)
	}
	if err != nil {
		log.Printf("%s at difficulty %v: %v", ref.Name, order.Difficulty, err)
		return nil
	}
	for _, text := range texts {
		made = append(made, ref.WithText(text).Each()...)
	}
	return made
}

func parsOf(levels []lookup.Ref) (pars []float64) {
	for _, ref := range levels {
		level, _ := ref.Load()
		pars = append(pars, float64(referee.Prove(context.Background(), level, game.Request{SolutionOnly: true}).Cost))
	}
	return pars
}
