package main

import (
	"context"
	"fmt"
	"iter"
	"log"
	"math/rand/v2"
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/author/mend"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// To be measured, a level must be proved sound within soundStates, and then proved broken within
// brokenEffort times what that took, or leastStates. Counts pick the same levels on every machine.
const soundStates, brokenEffort, leastStates = 100_000, 4, 20_000

func printMend(groups [][]lookup.Ref) {
	fmt.Println("\n| Game | Levels broken | Mended by one edit | Median `mend` | Nine in ten | Longest `mend` |\n|---|--:|--:|--:|--:|--:|")
	for _, levels := range groups {
		first, _ := levels[0].Load()
		if _, mendable := first.(game.Mendable); !mendable {
			continue
		}
		var times []float64
		mended := 0
		for broken := range breakLevels(levels) {
			var result mend.Result
			var err error
			times = append(times, secondsOf(func() { result, err = mend.Level(context.Background(), broken.Ref, options, mend.UsualEdits) }))
			passes := err == nil && len(result.Edits) == 1 && standingOf(broken.WithText(result.Text), options) == check.Passed
			if passes {
				mended++
			}
			if *each || !passes {
				log.Printf("%.2f s: %s, after %s: %s of %d tried, par %d %v", times[len(times)-1], broken.Label(), broken.by, result.Outcome, result.Tried, result.After.Cost, textsOf(result.Edits, err))
			}
		}
		if len(times) > 0 {
			fmt.Printf("| %s | %d | %d | %.2f s | %.2f s | %.2f s |\n", gameOf(levels[0]), len(times), mended, atShare(times, 0.5), atShare(times, 0.9), atShare(times, 1))
		}
	}
}

func textsOf(edits []game.Edit, err error) (texts []string) {
	for _, edit := range edits {
		texts = append(texts, edit.Text)
	}
	if err != nil {
		texts = append(texts, err.Error())
	}
	return texts
}

type brokenLevel struct {
	lookup.Ref
	by string
}

// breakLevels goes round the sound levels in a random order, until it has broken enough.
func breakLevels(levels []lookup.Ref) iter.Seq[brokenLevel] {
	return func(yield func(brokenLevel) bool) {
		random, queue := rand.New(rand.NewPCG(*seed, 1)), slices.Clone(levels)
		random.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
		for done := 0; done < *count && len(queue) > 0; queue = queue[1:] {
			broken, isBroken := breakLevel(queue[0], random)
			if !isBroken {
				continue
			} else if !yield(broken) {
				return
			}
			done, queue = done+1, append(queue, queue[0])
		}
	}
}

// breakLevel tries random edits until one makes a sound level fail its check.
func breakLevel(ref lookup.Ref, random *rand.Rand) (broken brokenLevel, isBroken bool) {
	const mostTries = 50
	quick := options
	quick.Budget.States = soundStates
	sound := check.Level(context.Background(), ref, quick)
	if sound.Standing() != check.Passed || !sound.Optimal {
		return broken, false
	}
	quick.Budget.States = max(leastStates, brokenEffort*sound.States)
	level, _ := ref.Load()
	source, _ := ref.Source(mend.MaxTextBytes)
	edits := slices.Collect(level.(game.Mendable).Edits(game.Report{}))
	for range min(mostTries, len(edits)) {
		edit := edits[random.IntN(len(edits))]
		text, err := ref.Game.(game.Editor).Edit(source.Text, edit.Change)
		broken = brokenLevel{ref.WithText(text), edit.Text}
		if err == nil && standingOf(broken.Ref, quick) == check.Failed {
			return broken, true
		}
	}
	return broken, false
}

func standingOf(ref lookup.Ref, options check.Options) check.Standing {
	return check.Level(context.Background(), ref, options).Standing()
}
