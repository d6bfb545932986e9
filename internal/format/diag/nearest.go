package diag

import "strings"

// Nearest returns the choice that word is most likely a mistake for, or "".
// Letter case is ignored, and the earliest of equally near choices wins.
func Nearest(word string, choices []string) string {
	const longestTyped = 200
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestTyped {
		return ""
	}
	nearest, best := "", (len(typed)+1)/3+1
	for _, choice := range choices {
		other := []rune(strings.ToLower(choice))
		if max(len(typed)-len(other), len(other)-len(typed)) >= best {
			continue
		}
		if mistakes := distance(typed, other); mistakes < best {
			nearest, best = choice, mistakes
		}
	}
	return nearest
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			row[j] = min(old[j]+1, row[j-1]+1, old[j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
