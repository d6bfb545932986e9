package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// printMechanics prints the table of a game's levels by its mechanics.
func printMechanics(out io.Writer, mechanics []string, levels []check.Explanation) {
	var text strings.Builder
	table, anyClaimed := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), false
	fmt.Fprintf(table, "level\tpar\t%s\n", strings.Join(mechanics, "\t"))
	for _, level := range levels {
		row := []string{strings.TrimSpace(fmt.Sprintf("%d %s", level.Level.Number, level.Title)), string(level.Verdict)}
		if level.Optimal {
			row[1] = strconv.Itoa(level.Cost)
		} else if level.Verdict == game.Winnable {
			row[1] = "≤" + strconv.Itoa(level.Cost)
		}
		for _, mechanic := range level.Mechanics {
			cell := string(mechanic.Role)
			if mechanic.Claimed {
				cell, anyClaimed = cell+"*", true
			}
			row = append(row, cell)
		}
		// A short row would end the columns that it lacks.
		row = append(row, make([]string, 2+len(mechanics)-len(row))...)
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	_ = table.Flush()
	for line := range strings.Lines(text.String()) {
		say(out, "%s\n", diag.OneLine(strings.TrimRight(line, " \n")))
	}
	if anyClaimed {
		say(out, "* The level claims to teach it.\n")
	}
}
