package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/classroom/progress"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

const wrongMoves = 6

const (
	// messages is the JavaScript for all that the page says.
	messages = `[...document.querySelectorAll(".message")].map((each) => each.textContent).join()`
	// advice matches a hint that helps.
	advice = "Do it|Rewind|Run it|Press Run|already won"
)

// hints times the Hint button on each built-in level. At the start the page has
// a plan ready, so each level is resumed after random moves, which need a search.
func hints(ctx context.Context, export string) []time.Duration {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	contents := catalog.Build(games.All(), catalog.Exported, found)
	open(ctx, "file://"+export)
	leadAstray(ctx, contents.Entries()...)

	var waits []time.Duration
	for _, each := range contents.Campaigns {
		for _, entry := range each.Levels {
			open(ctx, "file://"+export+"#/level/"+each.ID+"/"+entry.Path)
			// A player reads the brief first, and the worker starts meanwhile.
			time.Sleep(700 * time.Millisecond)
			waits = append(waits, hint(ctx, entry.Path))
		}
	}
	return waits
}

// firstHints times the Hint button at the start of each level of a folder. The
// folder is served, so nothing is proved beforehand.
func firstHints(ctx context.Context, binary, folder string) []time.Duration {
	address, stop := serve(binary, folder)
	defer stop()
	found, _ := campaign.Find(games.All(), []game.File{disk.File(folder)})
	var waits []time.Duration
	for _, each := range catalog.Build(games.All(), catalog.Served, found).Campaigns {
		for _, entry := range each.Levels {
			open(ctx, address+"#/level/"+each.ID+"/"+entry.Path)
			waits = append(waits, hint(ctx, entry.Path))
		}
	}
	return waits
}

func hint(ctx context.Context, level string) time.Duration {
	start := time.Now()
	askForHint(ctx, advice)
	wait := time.Since(start)
	if wait > time.Second {
		fmt.Fprintf(os.Stderr, "%s: a hint took %.1f s\n", level, wait.Seconds())
	}
	return wait
}

// askForHint presses the button, and waits until the page's messages match a pattern.
func askForHint(ctx context.Context, pattern string) {
	evaluate(ctx, `document.querySelector(".toolbar .icon-hint").closest("button").click()`)
	await(ctx, `((text) => !text.includes("Thinking") && /`+pattern+`/.test(text))(`+messages+`)`)
}

// leadAstray stores progress in the page that is open, so that some levels resume after random moves.
func leadAstray(ctx context.Context, entries ...*catalog.Entry) {
	astray := progress.File{Format: progress.Format}
	for _, entry := range entries {
		astray.Levels = append(astray.Levels, progress.Record{Hash: entry.Hash, Work: new(wander(entry.Level))})
	}
	stored, err := json.Marshal(astray)
	check(err)
	evaluate(ctx, fmt.Sprintf(`localStorage.setItem("playproof.progress.", JSON.stringify(%s))`, stored))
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
