package world

import (
	"bytes"
	"fmt"
	"slices"

	"playproof/internal/format/phrase"
)

// Move is what the girl does in a turn. The prover tries moves in this order,
// so she waits whenever a shortest solution lets her.
type Move int

// The move that is no step, and each move's letter.
const (
	Wait        Move = 0
	MoveLetters      = ".RDLU"
)

// StepTo is the girl's step in a direction.
func StepTo(d Direction) Move { return Move(d) + 1 }

// Direction is the reverse of StepTo.
func (m Move) Direction() Direction { return Direction(m - 1) }

// Position is a game in progress, by the plain rules.
type Position struct {
	Level *Level
	Girl  int
	// Blocks keep the order of Level.movable.
	Blocks []Block
	Walrus Machine
	// Held is what held the walrus on the last turn.
	Held Hold
	Won  bool
	// Turns counts those played, and girlFacing is the way of her last step.
	// They are only for drawing.
	Turns      int
	GirlFacing Direction
}

// Start returns a fresh first position.
func (l *Level) Start() *Position {
	return &Position{Level: l, Girl: l.Girl, Blocks: slices.Clone(l.Movable), Walrus: Machine{Pose: l.Spawn}, GirlFacing: down}
}

// Clone implements moves.Position.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Blocks = slices.Clone(p.Blocks)
	clone.Walrus.Stack, clone.Walrus.Display = slices.Clone(p.Walrus.Stack), slices.Clone(p.Walrus.Display)
	return &clone
}

// Key implements moves.Position. Only the exit reads the display, and only its end.
func (p *Position) Key() string {
	shown := Newest(p.Walrus.Display, len(p.Level.WinDisplay))
	return fmt.Sprintf("%t %d %v %v %x %x", p.Won, p.Girl, p.Blocks, p.Walrus.Pose, p.Walrus.Stack, shown)
}

// movableAt is the index of the movable block on a cell, or -1.
func (p *Position) movableAt(cell int) int {
	return slices.IndexFunc(p.Blocks, func(b Block) bool { return b.Cell == cell })
}

// CharAt is the block on a cell, or NoBlock.
func (p *Position) CharAt(cell int) byte {
	if i := p.movableAt(cell); i >= 0 {
		return p.Blocks[i].Char
	}
	return p.Level.Locked[cell]
}

// obstacle says why a move cannot be made, or is nil if it can.
func (p *Position) obstacle(m Move) error {
	l := p.Level
	switch {
	case m == Wait:
		return nil
	case p.Girl == Nowhere:
		return phrase.New("this level has no girl, so a turn can only wait")
	}
	to := l.Beside(p.Girl, m.Direction())
	switch {
	case to == Nowhere:
		return phrase.New("the girl cannot leave the map")
	case l.Locked[to] != NoBlock:
		return phrase.New("that block is locked")
	case l.Collide[to]:
		return phrase.New("the girl cannot walk there")
	case p.movableAt(to) < 0:
		return nil
	}
	switch beyond := l.Beside(to, m.Direction()); {
	case beyond == Nowhere:
		return phrase.New("a block cannot leave the map")
	case p.CharAt(beyond) != NoBlock:
		return phrase.New("another block is in the way")
	case l.Collide[beyond]:
		return phrase.New("a block cannot go there")
	}
	return nil
}

// Turn plays one turn, unless the move has an obstacle.
func (p *Position) Turn(m Move) error {
	if err := p.obstacle(m); err != nil {
		return err
	}
	if m != Wait {
		p.Girl, p.GirlFacing = p.Level.Beside(p.Girl, m.Direction()), m.Direction()
		if i := p.movableAt(p.Girl); i >= 0 {
			p.Blocks[i].Cell = p.Level.Beside(p.Girl, m.Direction())
		}
	}
	p.Turns++
	p.MoveWalrus()
	return nil
}

// MoveWalrus plays the rest of a turn, once the girl has moved.
func (p *Position) MoveWalrus() {
	p.Held = p.Level.step(&p.Walrus, p.CharAt(p.Walrus.Cell))
	p.Won = p.Level.Exit[p.Walrus.Cell] && p.CharAt(p.Walrus.Cell) == NoBlock && p.ExitOpen()
}

// ExitOpen reports whether the walrus holds and shows what the level asks for.
func (p *Position) ExitOpen() bool {
	return p.Level.AcceptsStack(p.Walrus.Stack) && p.Level.AcceptsDisplay(p.Walrus.Display)
}

// AcceptsDisplay reports whether a display would open the exit.
func (l *Level) AcceptsDisplay(display []byte) bool { return bytes.HasSuffix(display, l.WinDisplay) }

// AcceptsStack reports whether a stack would open the exit.
func (l *Level) AcceptsStack(stack []byte) bool {
	return l.WinStack == nil || bytes.Equal(stack, l.WinStack)
}
