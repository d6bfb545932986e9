package lookup

import (
	"cmp"
	"slices"

	"playproof/internal/games/game"
)

// FormerNumbers follows the levels of a file through a change of its text. For each level
// of the later text, in order, it gives the number that it had, or 0 if it is new.
// It is nil for a game whose levels cannot be followed.
func FormerNumbers(kind game.Game, before, after string) []int {
	gridded, can := kind.(game.Gridded)
	if !can {
		return nil
	}
	old, now := gridded.Grids(before), gridded.Grids(after)
	former, waiting := make([]int, len(now)), map[string][]int{}
	for i, grid := range old {
		waiting[grid] = append(waiting[grid], i+1)
	}
	for i, grid := range now {
		if same := waiting[grid]; len(same) > 0 {
			former[i], waiting[grid] = same[0], same[1:]
		}
	}
	pairEdited(old, now, former)
	return former
}

// pairEdited gives former numbers to the levels that were redrawn, the most alike first.
// A level that has moved as well must be nearly as it was.
func pairEdited(old, now []string, former []int) {
	const nearlyTheSame, mostPairs = 0.9, 10_000
	kept := make([]int, len(old))
	for _, number := range former {
		if number > 0 {
			kept[number-1] = number
		}
	}
	gone, come := unpaired(kept), unpaired(former)
	if len(old) == len(now) && slices.Equal(gone, come) && len(gone)*len(come) > mostPairs {
		for _, each := range come {
			former[each.index] = each.index + 1
		}
		return
	}
	type pair struct {
		from, to int
		likeness float64
	}
	var pairs []pair
	for _, from := range gone {
		for _, to := range come[:min(len(come), max(mostPairs/len(gone), 1))] {
			if alike := likeness(old[from.index], now[to.index]); from.after == to.after || alike >= nearlyTheSame {
				pairs = append(pairs, pair{from.index, to.index, alike})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, each := range pairs {
		if kept[each.from] == 0 && former[each.to] == 0 {
			kept[each.from], former[each.to] = each.from+1, each.from+1
		}
	}
}

// loose is a level with no pair yet, and the former number of the last one before it that has a pair.
type loose struct{ index, after int }

func unpaired(numbers []int) (found []loose) {
	after := 0
	for i, number := range numbers {
		if number > 0 {
			after = number
		} else {
			found = append(found, loose{i, after})
		}
	}
	return found
}

// likeness is Dice's coefficient over runs of three characters, which an added row or column changes little.
func likeness(a, b string) float64 {
	const run = 3
	runs, shared := map[string]int{}, 0
	for i := run; i <= len(a); i++ {
		runs[a[i-run:i]]++
	}
	for i := run; i <= len(b); i++ {
		if runs[b[i-run:i]]--; runs[b[i-run:i]] >= 0 {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(len(a)+len(b)-2*(run-1), 1))
}
