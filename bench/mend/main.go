// Mend measures "explain", "mend" and "generate" on the built-in levels, or on those
// at the paths that it is given. docs/internals/benchmarks.md has the method.
package main

import (
	"flag"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

var (
	tables  = flag.String("tables", "explain,mend,generate", "the tables to print")
	count   = flag.Int("count", 100, "levels to break in each game")
	seed    = flag.Uint64("seed", 1, "the seed of the breaks and of the generated levels")
	only    = flag.String("game", "", "measure just this game")
	each    = flag.Bool("each", false, "log every level, and not only those that fall short")
	options = check.Options{Games: games.All(), Budget: game.Budget{Memory: game.DefaultMemory}}
)

func main() {
	flag.IntVar(&options.Budget.Jobs, "jobs", runtime.NumCPU(), "cores to use")
	flag.DurationVar(&options.Timeout, "timeout", 30*time.Second, "the time for each level")
	flag.Parse()
	log.SetFlags(0)
	printers := map[string]func([][]lookup.Ref){"explain": printExplain, "mend": printMend, "generate": printGenerate}
	for name := range strings.SplitSeq(*tables, ",") {
		if printers[name] == nil {
			log.Fatalf("there is no table %q", name)
		}
		printers[name](levelsByGame())
	}
}

func levelsByGame() (groups [][]lookup.Ref) {
	var places []game.File
	for _, name := range flag.Args() {
		places = append(places, disk.File(name))
	}
	if places == nil {
		places = campaign.BuiltIn(options.Games, campaigns.Files)
	}
	found, _ := campaign.Find(options.Games, places)
	for _, name := range options.Games.Names() {
		levels := slices.DeleteFunc(campaign.Levels(found), func(ref lookup.Ref) bool { return ref.Game == nil || gameOf(ref) != name })
		if len(levels) > 0 && (*only == "" || *only == name) {
			groups = append(groups, levels)
		}
	}
	return groups
}

func gameOf(ref lookup.Ref) string { return ref.Game.About().Name }

// secondsOf times some work.
func secondsOf(work func()) float64 {
	started := time.Now()
	work()
	return time.Since(started).Seconds()
}

// atShare is the value that so great a share of the others do not pass.
func atShare(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}
