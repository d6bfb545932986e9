package cli

import (
	"fmt"
	"io"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// untold leaves out the faults of a shared file, such as house.rules, that an
// earlier level has brought up.
func untold(faults []diag.Problem, told map[diag.Problem]bool) []diag.Problem {
	var fresh []diag.Problem
	for _, fault := range faults {
		if !told[fault] {
			told[fault], fresh = true, append(fresh, fault)
		}
	}
	return fresh
}

var verdictColours = map[game.Verdict]string{game.Winnable: green, game.Unwinnable: red, game.Unknown: yellow, game.Invalid: red, game.Ending: green}

func printResult(out io.Writer, result check.Result) {
	line := diag.OneLine(result.Label()) + ": " + paint(out, verdictColours[result.Verdict], string(result.Verdict))
	if summary := result.Summary(); summary != "" {
		line += ", " + summary
	}
	fmt.Fprintln(out, line)
	printFindings(out, result)
}

// printFindings prints all that comes under a verdict.
func printFindings(out io.Writer, result check.Result) {
	if result.WhyNot != "" {
		say(out, "  %s\n", result.WhyNot)
	}
	for _, note := range result.Notes {
		say(out, "  %s\n", note)
	}
	if verified := result.Verified; verified != nil && *verified {
		say(out, "  verified by a plain search\n")
	} else if verified != nil && result.Verdict != game.Unknown {
		say(out, "  not verified: the level is too large for a plain search, or has chance in it\n")
	}
	if shortfall := result.Shortfall(); shortfall != "" {
		say(out, "  %s\n", shortfall)
	}
	printProblems(out, result.Problems)
}

func printTotals(out io.Writer, results []check.Result) {
	counts := map[check.Standing]int{}
	for _, result := range results {
		counts[result.Standing()]++
	}
	var parts []string
	for standing, word := range []string{check.Passed: "passed", check.Undecided: "unknown", check.Failed: "failed", check.Unreadable: "invalid"} {
		if count := counts[check.Standing(standing)]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, word))
		}
	}
	say(out, "\n%s: %s\n", diag.Count(len(results), "level"), diag.List(parts, "and"))
}
