package main

import (
	"context"
	"fmt"
	"log"

	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
)

func printExplain(groups [][]lookup.Ref) {
	fmt.Println("\n| Game | Levels | Parts | Parts left unsettled | Slips left unsettled | Median `explain` | Longest `explain` |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, levels := range groups {
		var times []float64
		var parts, openParts, openSlips int
		for _, ref := range levels {
			var found check.Explanation
			times = append(times, secondsOf(func() { found = check.Explain(context.Background(), ref, options) }))
			open, slips := unsettled(found)
			parts, openParts, openSlips = parts+len(found.Parts), openParts+open, openSlips+slips
			if *each || open+slips > 0 {
				log.Printf("%s: %.2f s, with %d parts and %d slips unsettled", ref.Label(), times[len(times)-1], open, slips)
			}
		}
		fmt.Printf("| %s | %d | %d | %d | %d | %.2f s | %.2f s |\n", gameOf(levels[0]), len(levels), parts, openParts, openSlips, atShare(times, 0.5), atShare(times, 1))
	}
}

func unsettled(found check.Explanation) (parts, slips int) {
	for _, part := range found.Parts {
		if part.Needed == nil {
			parts++
		}
	}
	for _, step := range found.Steps {
		slips += len(step.Unknown)
	}
	return parts, slips
}
