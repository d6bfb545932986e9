package prove

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// loss is the warning for a way into a dead end: what its last move does, what is
// lost by it, and what would have been safe.
func (p *prover) loss(from *world.Position, path search.Path) diag.Problem {
	before, fatal := played(from, path[:len(path)-1]), path[len(path)-1:]
	after := played(before, fatal)
	y := newReachability(after)
	left := newModel(after, y, p.mustStop)
	reasons := append([]string{fatalMove(before, after, y)}, left.outOfReach(left.extent(), "can no longer")...)
	problem := diag.Problem{Severity: diag.Warning, Message: fmt.Sprintf("dead end after %s: %s", diag.Count(len(path), "turn"), strings.Join(reasons, "; "))}
	if win, _ := p.quickWin(before); win != nil {
		problem.Hint = moveWords(world.Move(win[0])) + " instead would have kept a win"
	}
	return problem.ShownBy(spell(path))
}

func fatalMove(before, after *world.Position, y *reachability) string {
	l := before.Level
	i := slices.IndexFunc(before.Blocks, func(b world.Block) bool { return b.Cell == after.Girl })
	if i >= 0 {
		block := after.Blocks[i]
		text := fmt.Sprintf("the last move pushes the block %q to %s", string(block.Char), l.CellName(block.Cell))
		if y.Fixed[block.Cell] != world.NoBlock {
			return text + ", where it is stuck"
		} else if y.PushesFrom(block.Cell)[after.Girl] == Never {
			return text + ", and it cannot be pushed back"
		}
		return text
	}
	if char := after.CharAt(before.Walrus.Cell); char != world.NoBlock && after.Held == "" {
		return fmt.Sprintf("the last move lets the walrus execute the block %q at %s", string(char), l.CellName(before.Walrus.Cell))
	}
	return "the last move leaves the girl too little time, or in the wrong place"
}

func moveWords(m world.Move) string {
	if m == world.Wait {
		return "waiting"
	}
	return "a step " + world.DirectionNames[m.Direction()]
}

// played is the position that a legal path leads to.
func played(from *world.Position, path search.Path) *world.Position {
	p := from.Clone()
	for _, m := range path {
		_ = p.Turn(world.Move(m))
	}
	return p
}
