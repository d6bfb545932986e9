package python

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/python/world"
)

// change is a program with one line changed, and the advice that points at that line.
type change struct {
	lines []string
	// at is the index of the line in the program as it was.
	at     int
	advice *phrase.Phrase
}

// Hint implements game.Level. Its text only points at a line, and its move gives the code.
// A pupil who is one line from a win of their own is led there, and any other towards
// the author's solution.
func (l *Level) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	if l.Wins(request.Solution) {
		return game.Hint{Kind: game.HintDone, Text: phrase.Say("Your program is right. Press Run!"), Plan: request.Solution}
	} else if l.Solution == "" {
		return game.Hint{Kind: game.HintUnknown, Text: phrase.Say("This level has no hints.")}
	}
	var lines []string
	if text := strings.TrimRight(request.Solution, " \n"); text != "" {
		lines = strings.Split(text, "\n")
	}
	model := world.LinesOfCode(l.Solution)
	next, plan := l.towardsSolution(lines, model), l.Solution
	for _, each := range l.singleChanges(lines, model) {
		if request.Budget.Spent(ctx, 0, 0) != "" {
			break
		} else if text := game.JoinLines(each.lines); l.Wins(text) {
			next, plan = each, text
			break
		}
	}
	move := fmt.Sprintf("write %d\n%s", min(next.at+1, len(lines)), game.JoinLines(next.lines))
	return game.Hint{Kind: game.HintMove, Text: next.advice.String(), Move: move, Plan: plan}
}

func marginOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// codeOf is a line with no spaces or comment, and one kind of quote, for telling whether two say the same.
func codeOf(line string) string {
	code, _, _ := strings.Cut(line, "#")
	return strings.NewReplacer(" ", "", "\t", "", "'", `"`, ".color", ".colour").Replace(code)
}

func replaced(lines []string, at int, with string) change {
	advice := phrase.New("Look closely at line {line}: it is the first that needs to change.", "line", at+1)
	if strings.Contains(lines[at], "___") {
		advice = phrase.New("Look at the blank on line {line}. What does the brief ask for there?", "line", at+1)
	} else if codeOf(lines[at]) == codeOf(with) && marginOf(lines[at]) != marginOf(with) {
		advice = phrase.New("Look at how far in line {line} starts. That decides which loop or if it belongs to.", "line", at+1)
	}
	return change{slices.Replace(slices.Clone(lines), at, at+1, with), at, advice}
}

func inserted(lines []string, at int, line string) change {
	advice := phrase.New("A line is missing before line {line}.", "line", at+1)
	if len(lines) == 0 {
		advice = phrase.New("Start with what must happen first. Is there something to set up, or can you begin to take gems?")
	} else if at == len(lines) {
		advice = phrase.New("A line is missing after line {line}. What must happen next?", "line", at)
	}
	return change{slices.Insert(slices.Clone(lines), at, line), at, advice}
}

func removed(lines []string, at int) change {
	return change{slices.Delete(slices.Clone(lines), at, at+1), at, phrase.New("Look at line {line}. Does your program need it?", "line", at+1)}
}

func moved(lines []string, from, to int, as string) change {
	advice := phrase.New("Look at line {line}. Another of your lines belongs in its place.", "line", min(from, to)+1)
	return change{slices.Insert(slices.Delete(slices.Clone(lines), from, from+1), to, as), min(from, to), advice}
}

// singleChanges lists small changes that might win, from the first line down.
func (l *Level) singleChanges(lines, model []string) (changes []change) {
	const mostLinesTried = 40
	if l.Shuffled || len(lines) > mostLinesTried || len(model) > mostLinesTried {
		return nil
	}
	for at, line := range lines {
		if !world.IsCode(line) {
			continue
		}
		changes = append(changes, removed(lines, at))
		for depth := range 5 {
			changes = append(changes, replaced(lines, at, strings.Repeat("    ", depth)+strings.TrimSpace(line)))
		}
		for _, other := range model {
			changes = append(changes, replaced(lines, at, marginOf(line)+strings.TrimSpace(other)), inserted(lines, at, other))
		}
	}
	for _, other := range model {
		changes = append(changes, inserted(lines, len(lines), other))
	}
	return changes
}

// towardsSolution makes one more line at the top agree with the author's, so hints always end in a win.
func (l *Level) towardsSolution(lines, model []string) change {
	_, refusal := world.Compile(game.JoinLines(lines))
	agreed := 0
	for at, line := range lines {
		if !world.IsCode(line) && (refusal == nil || refusal.Line != at+1) {
			continue
		} else if agreed == len(model) {
			return removed(lines, at)
		}
		wanted := model[agreed]
		says := func(code string) func(string) bool {
			return func(other string) bool { return world.IsCode(other) && codeOf(other) == codeOf(code) }
		}
		switch later := slices.Index(lines[at+1:], wanted); {
		case line == wanted:
			agreed++
		case later >= 0:
			return moved(lines, at+1+later, at, wanted)
		case !says(wanted)(line) && slices.ContainsFunc(model[agreed:], says(line)):
			return inserted(lines, at, wanted)
		default:
			return replaced(lines, at, wanted)
		}
	}
	if agreed < len(model) {
		return inserted(lines, len(lines), model[agreed])
	}
	// Only comments differ, and there are too many of them.
	return change{model, 0, phrase.New("Your program is too long. Remove some comments and empty lines.")}
}
