package main

import (
	"fmt"
	"slices"

	"playproof/bench/measure"
	"playproof/internal/games/game"
)

// table prints each level's row as it comes, since a peer may take minutes.
type table struct {
	title, peer string
	// speeds and memories are the peer's time and peak memory over ours.
	speeds, memories []float64
	// unfinished counts the levels on which the peer ran out of time, whose ratios are lower bounds.
	unfinished int
}

func (a answer) String() string {
	if a.Verdict == game.Winnable {
		return fmt.Sprintf("par %d", a.Cost)
	}
	return string(a.Verdict)
}

func (t *table) add(level string, ours, alone, theirs answer) {
	if t.speeds == nil {
		fmt.Printf("### %s\n\n", t.title)
		fmt.Printf("| Level | Answer | Time | On one core | Memory | %s's answer | Its time | Its memory | Time ratio | Memory ratio |\n", t.peer)
		fmt.Println("|---|---|--:|--:|--:|---|--:|--:|--:|--:|")
	}
	speed, memory := float64(theirs.time)/float64(ours.time), float64(theirs.peak)/float64(ours.peak)
	t.speeds, t.memories = append(t.speeds, speed), append(t.memories, memory)
	atLeast := ""
	if theirs.Verdict == game.Unknown {
		t.unfinished++
		atLeast = "≥ "
	}
	const mebibyte = 1 << 20
	fmt.Printf("| %s | %v | %.3f s | %.3f s | %d MiB | %v | %.3f s | %d MiB | %s%.1f | %.1f |\n", level,
		ours, ours.time.Seconds(), alone.time.Seconds(), ours.peak/mebibyte,
		theirs, theirs.time.Seconds(), theirs.peak/mebibyte, atLeast, speed, memory)
}

func (t *table) finish() {
	if t.speeds != nil {
		fmt.Printf("\n%s takes %.1f times the time (least %.1f) and %.1f times the memory (least %.1f), by geometric mean.\n\n",
			t.peer, measure.GeometricMean(t.speeds), slices.Min(t.speeds), measure.GeometricMean(t.memories), slices.Min(t.memories))
	}
	if t.unfinished > 0 {
		fmt.Printf("It did not finish %d of the %d levels, so the ratio of times is a lower bound.\n\n", t.unfinished, len(t.speeds))
	}
}
