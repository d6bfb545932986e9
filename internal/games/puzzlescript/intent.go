package puzzlescript

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/claims"
	"playproof/internal/games/puzzlescript/world"
)

func (l *level) claimed() claims.Level { return l.claims.Levels[l.index] }

// Intent implements game.Intended.
func (l *level) Intent() game.Intent {
	said := l.claimed()
	return game.Intent{Source: l.source, Mechanics: l.claims.Names(), Teaches: said.Teaches, Par: said.Par, Solution: said.Solution}
}

// Avoiding implements game.Intended.
func (l *level) Avoiding(mechanics ...string) game.Provable {
	var lines []int
	for _, name := range mechanics {
		lines = append(lines, l.claims.Named(name).Lines...)
	}
	whole, hash := l.built()
	barred := *whole
	barred.Game = whole.Barring(lines)
	return l.withGrid(func() (*world.Level, string) { return &barred, hash })
}

// mechanicsUsed lists those that the play up to a position has used.
func (l *level) mechanicsUsed(p *world.Position) (names []string) {
	isUsed := func(line int) bool {
		_, used := slices.BinarySearch(p.Used, line)
		return used
	}
	for _, mechanic := range l.claims.Mechanics {
		if slices.ContainsFunc(mechanic.Lines, isUsed) {
			names = append(names, mechanic.Name.Text)
		}
	}
	return names
}

// Hint implements game.Level.
func (l *level) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	if l.claimed().Ending {
		return game.EndingHint()
	}
	return l.Level.Hint(ctx, request)
}

// WitnessTest implements game.Witnessed: a win without a mechanic shows that it is not needed.
func (l *level) WitnessTest(fact string, value any) func(game.Outcome) bool {
	for _, name := range l.claims.Names() {
		if game.Needs(name) == fact && value == false {
			return func(play game.Outcome) bool { return play.Status == game.Won && !slices.Contains(play.Concepts, name) }
		}
	}
	return nil
}

// Excerpt implements game.Excerpted: all that comes before the levels, and then all
// that lies between the level before and the end of this one.
func (l *level) Excerpt() string {
	file, lines := l.program.File, l.source.Lines
	lastLine := func(index int) int { return file.Levels[index].Rows[len(file.Levels[index].Rows)-1].Line }
	if l.collection != nil { // Its rules are the program's own.
		return strings.Join(lines[file.Levels[l.index].Rows[0].Line-1:lastLine(l.index)], "\n")
	}
	start := file.Headings["levels"]
	if l.index > 0 {
		start = lastLine(l.index - 1)
	}
	own := strings.TrimLeft(strings.Join(lines[start:lastLine(l.index)], "\n"), "= \t\n")
	// Where a "goto" leads depends on the other levels.
	var leaps []bool
	for _, group := range slices.Concat(l.program.Game.Early, l.program.Game.Late) {
		for _, rule := range group.Rules {
			if extras := rule.Extras; extras.Goto != 0 {
				leaps = append(leaps, l.world().WinsByGoto(extras.Goto))
			}
		}
	}
	return fmt.Sprint(strings.Join(lines[:file.Headings["levels"]], "\n"), "\x00", own, "\x00", leaps)
}
