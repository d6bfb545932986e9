// Mend breaks built-in levels by one random edit each, and measures how many of them
// "mend" mends by one edit, and how quickly. It also times "explain" on each.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing/fstest"
	"time"

	"playproof/campaigns"
	"playproof/internal/campaign"
	"playproof/internal/check"
	"playproof/internal/game"
	"playproof/internal/games"
	"playproof/internal/mend"
)

var (
	count   = flag.Int("count", 100, "levels to break in each game")
	only    = flag.String("game", "", "measure just this game")
	options = check.Options{Games: games.All(), Timeout: 30 * time.Second, Budget: game.Budget{Memory: game.DefaultMemory, Jobs: runtime.NumCPU()}}
)

func main() {
	flag.Parse()
	found, _ := campaign.Find(options.Games, campaign.BuiltIn(options.Games, campaigns.Files))
	fmt.Println("| Game | Longest `explain` | Levels broken | Mended by one edit | Median `mend` | Longest `mend` |\n|---|--:|--:|--:|--:|--:|")
	for _, kind := range options.Games {
		name := kind.About().Name
		levels := slices.DeleteFunc(campaign.Levels(found), func(ref game.Ref) bool { return ref.Game.About().Name != name })
		if len(levels) == 0 || *only != "" && *only != name {
			continue
		}
		fmt.Printf("| %s | %.2f s |", name, longestExplain(levels).Seconds())
		if _, mendable := kind.(game.Rewriter); !mendable || *count == 0 {
			fmt.Println(" | | | |")
			continue
		}
		mended, times := mendBroken(levels)
		fmt.Printf(" %d | %d | %.2f s | %.2f s |\n", len(times), mended, times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
	}
}

func longestExplain(levels []game.Ref) (longest time.Duration) {
	for _, ref := range levels {
		started := time.Now()
		if _, settled := check.Explain(context.Background(), ref, options).Facts[game.UnneededParts]; !settled {
			log.Printf("%s: some part is not settled", ref.Label())
		}
		longest = max(longest, time.Since(started))
	}
	return longest
}

// mendBroken returns the times in order.
func mendBroken(levels []game.Ref) (mended int, times []time.Duration) {
	random := rand.New(rand.NewPCG(1, 1))
	for tries := 0; len(times) < *count; tries++ {
		broken, isBroken := breakLevel(levels[tries%len(levels)], random)
		if !isBroken {
			continue
		}
		started := time.Now()
		result, err := mend.Level(context.Background(), broken, options, 2)
		times = append(times, time.Since(started))
		if err == nil && len(result.Edits) == 1 && standingOf(withText(broken, result.Text)) == check.Passed {
			mended++
		} else {
			log.Printf("%s: %s by %d edits %v", broken.Label(), result.Outcome, len(result.Edits), err)
		}
	}
	slices.Sort(times)
	return mended, times
}

// breakLevel tries random edits until one makes the level fail its check.
func breakLevel(ref game.Ref, random *rand.Rand) (broken game.Ref, isBroken bool) {
	const mostTries = 50
	level, _ := ref.Load()
	source, _ := ref.Source(mend.MaxTextBytes)
	edits := slices.Collect(level.(game.Mendable).Edits(game.Report{}))
	for range mostTries {
		text, err := ref.Game.(game.Rewriter).Edit(source.Text, edits[random.IntN(len(edits))].Change)
		broken = withText(ref, text)
		if err == nil && standingOf(broken) == check.Failed {
			return broken, true
		}
	}
	return broken, false
}

// withText puts a level in a folder of its own, with no rules beside it.
func withText(ref game.Ref, text string) game.Ref {
	ref.FS = fstest.MapFS{ref.Path: {Data: []byte(text)}}
	return ref
}

func standingOf(ref game.Ref) check.Standing {
	return check.Level(context.Background(), ref, options).Standing()
}
