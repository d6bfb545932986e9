package prove

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// whyNot says of a position with no win what is out of reach, and how near one can come.
// It also gives the exits, if none can be reached.
func (p *prover) whyNot(m *Model) (text string, cells [][2]int) {
	reached := m.extent()
	for cell, isExit := range m.Level.Exit {
		if at := m.Level.Point(cell); isExit && !reached.exit {
			cells = append(cells, [2]int{at.X, at.Y})
		}
	}
	return strings.Join(append(m.outOfReach(reached, "can never"), p.nearestMiss(m)...), "; "), cells
}

// extent is all that the abstract walrus can get to, and so more than any real one can.
type extent struct {
	// chars are those that it executes, and matched the most of the display that it shows.
	chars          []byte
	matched        int
	exit, stackMet bool
}

func (m *Model) extent() (e extent) {
	c, start := m.Distances, m.startNode()
	queue, seen := []int32{start}, make([]bool, len(c.Turns))
	seen[start] = true
	for i := 0; i < len(queue); i++ {
		memory := int(queue[i]) / c.Cells / poses
		e.matched = max(e.matched, memory%c.matches)
		e.stackMet = e.stackMet || memory/c.matches == c.stackCode(m.Level.WinStack)
		for step := range m.stepsFrom(queue[i]) {
			if !slices.Contains(e.chars, step.char) {
				e.chars = append(e.chars, step.char)
			}
			e.exit = e.exit || step.ontoExit
			if !seen[step.to] {
				queue, seen[step.to] = append(queue, step.to), true
			}
		}
	}
	return e
}

// outOfReach words what the walrus is proved to fall short of, with a verb such as "can never".
func (m *Model) outOfReach(e extent, cannot string) (reasons []string) {
	l := m.Level
	say := func(format string, args ...any) {
		reasons = append(reasons, "the walrus "+cannot+" "+fmt.Sprintf(format, args...))
	}
	if !e.exit {
		say("reach an exit")
	}
	met := &domain{level: l, chars: e.chars}
	if m.From.Walrus.Quoting {
		met.chars = append(met.chars, '"')
	}
	met.findValues(m.From.Walrus.Stack)
	if i := slices.IndexFunc(l.WinStack, func(value byte) bool { return !slices.Contains(met.values, value) }); i >= 0 {
		say("come by the value %d", l.WinStack[i])
	} else if l.WinStack != nil && !e.stackMet {
		say("have %s", stackWords(l, l.WinStack))
	}
	if e.matched < m.Distances.matches-1 {
		say("end its display with %q", world.Decode(l.WinDisplay[:e.matched+1]))
	}
	return reasons
}

func stackWords(l *world.Level, stack []byte) string {
	const mostShown = 12
	switch {
	case len(stack) == 0:
		return "an empty " + l.StackName()
	case len(stack) > mostShown:
		return fmt.Sprintf("a %s of %s", l.StackName(), diag.Count(len(stack), "value"))
	}
	return fmt.Sprintf("the %s %s", l.StackName(), world.ListValues(stack))
}

// nearestMiss words the nearest that the walrus comes in a short search, if it gets anywhere.
func (p *prover) nearestMiss(m *Model) []string {
	// It is only a comment on the verdict, so it may take little longer than that did.
	const fewestStates, mostStates = 2000, 50_000
	states := min(max(p.meter.States(), fewestStates), mostStates)
	path := make(search.Path, fewestStates) // all of it waits
	if len(m.Slots) > 0 {
		found := p.explore(m, census, p.meter.Left().AtMost(states))
		for gap := range mostGap + 1 {
			if found.Reached(firstGap + gap) {
				path = found.PathTo(firstGap + gap)
				break
			}
		}
	}
	now, nearest := m.From.Clone(), m.From
	gap := func(p *world.Position) int {
		return m.Gap(p.Walrus.Cell, p.Walrus.Stack, m.Wanted.After(0, world.Newest(p.Walrus.Display, len(m.Wanted.Text))))
	}
	for _, move := range path {
		_ = now.Turn(world.Move(move)) // the search took it, so it is not blocked
		if gap(now) < gap(nearest) {
			nearest = now.Clone()
		}
	}
	if gap(nearest)/2 == gap(m.From)/2 {
		return nil
	}
	var has []string
	if m.Level.WinStack != nil {
		has = append(has, stackWords(m.Level, nearest.Walrus.Stack))
	}
	if len(m.Wanted.Text) > 0 {
		has = append(has, fmt.Sprintf("a display that ends %q", world.Decode(world.Newest(nearest.Walrus.Display, len(m.Wanted.Text)))))
	}
	text := fmt.Sprintf("the nearest found is %s, at %s", diag.List(has, "and"), m.Level.CellName(nearest.Walrus.Cell))
	if nearest.ExitOpen() {
		text += ", which is not a bare exit"
	}
	return []string{text}
}
