package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"playproof/internal/format/diag"
	"playproof/internal/games/runner/world"
)

// table is the designer's account of the obstacles, from left to right.
func table(c *world.Course, details Details) []string {
	const mostRows = 30
	if len(c.Obstacles) == 0 {
		return nil
	}
	shown := slices.Clone(c.Order)
	if len(shown) > mostRows {
		slices.SortStableFunc(shown, details.harder)
		shown = shown[:mostRows]
		slices.SortStableFunc(shown, func(a, b int) int { return cmp.Compare(c.Obstacles[a].Left(), c.Obstacles[b].Left()) })
	}
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "line\tobstacle\twindow\ttake off\tsafe width\tsafe time\tdifficulty")
	for _, number := range shown {
		fmt.Fprintln(columns, row(c, number, details))
	}
	columns.Flush()
	if len(shown) < len(c.Obstacles) {
		fmt.Fprintf(&text, "these are the %d hardest of %s; --json has them all\n", mostRows, diag.Count(len(c.Obstacles), "obstacle"))
	}
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}

// harder orders obstacles by their windows or, if there are none, their difficulty.
func (d Details) harder(a, b int) int {
	if len(d.Windows) > 0 && d.Windows[a] != d.Windows[b] {
		return d.Windows[a] - d.Windows[b]
	}
	return cmp.Compare(d.Measures[b].Difficulty, d.Measures[a].Difficulty)
}

func row(c *world.Course, number int, details Details) string {
	o, m := &c.Obstacles[number], details.Measures[number]
	window, takeOff, safe := "-", "-", "-\t-"
	if len(details.Windows) > 0 {
		window = diag.Count(details.Windows[number], "tick")
		takeOff = fmt.Sprintf("%d-%d", details.TakeOffs[number].First, details.TakeOffs[number].Last)
	}
	if m.Safe != nil {
		safe = fmt.Sprintf("%.1f\t%.2f s", m.Safe.Width, m.Safe.Time)
	}
	var aspects []string
	for _, each := range m.Difficulties {
		aspects = append(aspects, fmt.Sprintf("%s %.2f", each.Name, each.Value))
	}
	if m.TooHigh {
		aspects = append(aspects, "TOO HIGH")
	}
	if m.TooLong {
		aspects = append(aspects, "TOO LONG")
	}
	return fmt.Sprintf("%d\t%s at %v\t%s\t%s\t%s\t%s", o.Place.Line, o.Kind, o.At, window, takeOff, safe, strings.Join(aspects, ", "))
}
