package carrier

import "playproof/internal/games/carrier/world"

// FlowLine is one straight stretch of the paths that the carrier could take.
type FlowLine struct {
	From world.Point `json:"from"`
	To   world.Point `json:"to"`
	// Blocked is set when To is a wall or off the board.
	Blocked bool `json:"blocked"`
	// Branch is set on paths that only a split's gem takes.
	Branch bool `json:"branch"`
}

// flowLines traces the paths from the launcher, ignoring which gem is carried.
func flowLines(l *world.Level, program world.Program) []FlowLine {
	lines := []FlowLine{}
	traced := map[world.Heading]bool{}
	starts := []world.Heading{{At: l.Launcher, Facing: l.CellAt(l.Launcher).Facing}}
	for path := 0; path < len(starts); path++ {
		for leaving := starts[path]; !traced[leaving]; {
			traced[leaving] = true
			to := leaving.At.Next(leaving.Facing)
			blocked := !l.Contains(to) || l.CellAt(to).Kind == world.Wall
			lines = append(lines, FlowLine{From: leaving.At, To: to, Blocked: blocked, Branch: path > 0})
			if blocked {
				break
			}
			leaving.At = to
			switch cell := l.CellWith(program, to); cell.Kind {
			case world.Arrow:
				leaving.Facing = cell.Facing
			case world.Split:
				starts = append(starts, world.Heading{At: to, Facing: world.Down})
			}
		}
	}
	return lines
}
