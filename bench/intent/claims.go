package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"playproof/bench/measure"
	"playproof/campaigns"
	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

const (
	// A public level is taken if its par is proved within levelStates, and a claim is given up at claimStates.
	levelStates, claimStates = 30_000, 1_000_000
	// mostClaims is how many of the mechanics that a public level's win uses are claimed.
	mostClaims = 3
)

// claims compares the CPU time of settling a claim with that of proving its level. Only the mechanics
// that the level's best win uses are claimed, since any other is settled by a replay.
func claims(string) error {
	fmt.Println("\n| Levels | Claims | True | False | Not settled | Time against the level's, by geometric mean | Median | Highest |\n|---|--:|--:|--:|--:|--:|--:|--:|")
	text, err := campaigns.Files.ReadFile("puzzlescript/moonflower.txt")
	if err != nil {
		return err
	}
	timeClaims("Moonflower", levelsOf(string(text)))
	var public []game.Level
	for _, path := range publicGames() {
		text, _ := os.ReadFile(path)
		if levels := levelsOf(withMechanics(string(text))); len(levels) > 0 {
			public = append(public, levels[len(levels)/4])
		}
	}
	if public != nil {
		timeClaims("Public games", public)
	}
	return nil
}

func levelsOf(text string) []game.Level {
	levels, _ := puzzlescript.Game{}.Load(game.Memory("game.txt", []byte(text)))
	return levels
}

var firstRuleOfParagraph = regexp.MustCompile(`\n[ \t]*\n((?:[ \t]*\([^()\n]*\)[ \t]*\n)*)([^()\n]*\[.*->)`)

// withMechanics makes a mechanic of each paragraph of rules.
func withMechanics(text string) string {
	count := 0
	return firstRuleOfParagraph.ReplaceAllStringFunc(strings.ReplaceAll(text, "\r", ""), func(paragraph string) string {
		count++
		return firstRuleOfParagraph.ReplaceAllString(paragraph, fmt.Sprintf("\n\n${1}(@mechanic m%d)\n${2}", count%50))
	})
}

func timeClaims(name string, levels []game.Level) {
	var ratios []float64
	verdicts := map[game.Verdict]int{}
	for _, level := range levels {
		whole, proving := timed(func(ctx context.Context) game.Report {
			return referee.Prove(ctx, level, game.Request{Budget: game.Budget{States: levelStates}})
		})
		win, _ := level.Replay(whole.Solution)
		for i := 0; whole.Optimal && i < min(len(win.Concepts), mostClaims); i++ {
			mechanic := win.Concepts[i*len(win.Concepts)/min(len(win.Concepts), mostClaims)]
			without, settling := timed(func(ctx context.Context) game.Report {
				return insight.Avoiding(ctx, level, mechanic, whole, game.Request{Budget: game.Budget{States: claimStates}, AnyWin: true})
			})
			ratios, verdicts[without.Verdict] = append(ratios, float64(settling)/float64(proving)), verdicts[without.Verdict]+1
			if *each {
				log.Println(level.Info().Collection, level.Info().Title, mechanic, without.Verdict, proving, settling, whole.States, without.States)
			}
		}
	}
	if slices.Sort(ratios); len(ratios) > 0 {
		fmt.Printf("| %s | %d | %d | %d | %d | %.2f | %.2f | %.1f |\n", name, len(ratios), verdicts[game.Unwinnable], verdicts[game.Winnable],
			verdicts[game.Unknown], measure.GeometricMean(ratios), ratios[len(ratios)/2], ratios[len(ratios)-1])
	}
}

// timed repeats a quick proof until it can be timed, and gives the CPU time of one.
func timed(prove func(context.Context) game.Report) (report game.Report, cpu time.Duration) {
	const shortest, longest = 20 * time.Millisecond, 5 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	started, runs := measure.OwnCPU(), 0
	for ; runs == 0 || measure.OwnCPU()-started < shortest; runs++ {
		report = prove(ctx)
	}
	return report, (measure.OwnCPU() - started) / time.Duration(runs)
}
