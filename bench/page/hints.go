package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"playproof/campaigns"
	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/game"
	"playproof/internal/games"
	"playproof/internal/progress"
)

const wrongMoves = 6

// hints times the Hint button on each built-in level. At the start the page has
// a plan ready, so each level is resumed after random moves, which need a search.
func hints(ctx context.Context, export string) []time.Duration {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	contents := catalog.Build(games.All(), catalog.Exported, found)
	astray := progress.File{Format: progress.Format}
	for _, entry := range contents.Entries() {
		astray.Levels = append(astray.Levels, progress.Record{Hash: entry.Hash, Work: new(wander(entry.Level))})
	}
	stored, err := json.Marshal(astray)
	check(err)
	open(ctx, "file://"+export)
	evaluate(ctx, fmt.Sprintf(`localStorage.setItem("playproof.progress.", JSON.stringify(%s))`, stored))

	var waits []time.Duration
	for _, each := range contents.Campaigns {
		for _, entry := range each.Levels {
			open(ctx, "file://"+export+"#/level/"+each.ID+"/"+entry.Path)
			// A player reads the brief first, and the worker starts meanwhile.
			time.Sleep(700 * time.Millisecond)
			start := time.Now()
			evaluate(ctx, `document.querySelector(".toolbar .icon-hint").closest("button").click()`)
			await(ctx, `((text) => !text.includes("Thinking") && /Do it|Rewind|Run it|already won/.test(text))([...document.querySelectorAll(".message")].map((each) => each.textContent).join())`)
			waits = append(waits, time.Since(start))
			if wait := waits[len(waits)-1]; wait > time.Second {
				fmt.Fprintf(os.Stderr, "%s/%s: a hint took %.1f s\n", each.ID, entry.Path, wait.Seconds())
			}
		}
	}
	return waits
}

func wander(level game.Level) string {
	random := rand.New(rand.NewPCG(1, 1))
	session, _ := level.Open(level.Info().Start)
	for range wrongMoves {
		if moves := session.Moves(); len(moves) > 0 {
			check(session.Do(moves[random.IntN(len(moves))]))
		}
	}
	return session.Solution()
}
