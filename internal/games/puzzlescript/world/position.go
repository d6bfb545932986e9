package world

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Level is a game with one of its grids. It never changes.
type Level struct {
	*Game
	// Index is its place among the game's levels, from 0.
	Index         int
	Width, Height int
	// Grid is the level as it is written, with its background filled in.
	Grid Grid
	// Seed starts the generator of chance.
	Seed uint64
	// Interrupted, unless nil, is asked now and then whether to give a move up as Overrun.
	Interrupted func() bool
}

// Grid holds the object on each layer of each cell, at (y*Width+x)*Layers+layer.
type Grid []Object

// Names lists the objects in a cell of a grid, in lower case, sorted and joined by spaces.
func (g *Game) Names(grid Grid, cell int) string {
	var names []string
	for _, object := range grid[cell*g.Layers:][:g.Layers] {
		if object != None {
			names = append(names, strings.ToLower(g.Objects[object].Name))
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// MaxTurns is the most turns that one move is followed for.
const MaxTurns = 10_000

// Status says whether a position has further moves.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Won
	// Looping follows a move whose "again" came back to a grid and checkpoint,
	// with no chance in between. The grid is the first that came twice. It also follows
	// one whose "again" waits for an Unshown message. Only the restart key is left.
	Looping
	// Overrun follows a move that was given up, so nothing is known of its end.
	Overrun
	// Barred follows a turn that used a barred rule. No win is left.
	Barred
	// Abandoned follows a fork's rule that leaves the level without winning it.
	Abandoned
)

// Position is all that moves change.
type Position struct {
	Grid Grid
	// Checkpoint is the grid that a restart goes back to: the level's own,
	// until a "checkpoint" in a game that Restarts. It is replaced, never
	// changed, so positions share it.
	Checkpoint Grid
	Status     Status
	// Drift, unless nil, has the motion of each place that "randomdir" in a late rule
	// has left for the next turn. Positions share it too.
	Drift []Motion
	// Unshown says that a rule gave a message in a try that a rigid group spoiled. PuzzleScript
	// keeps the text, and takes no turn for "again" until a message is closed or wiped.
	Unshown bool
	// Dice is the state of the generator of chance.
	Dice uint64
	// ChanceLine is the line of the first rule that had chance choose among two or
	// more things, since the level began. It is 0 if none has.
	ChanceLine int
	// Used has the lines of the rules that the play has used, in order. It is no part of
	// the Key. It is replaced, never changed, so positions share it.
	Used []int
	ForkState
}

// Clone returns a copy that moves can change.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Grid = slices.Clone(p.Grid)
	return &clone
}

// Key is equal for positions with the same futures, as far as those are free of chance.
func (p *Position) Key() string {
	key := append(make([]byte, 0, 1+len(p.Grid)+len(p.Checkpoint)), byte(p.Status))
	for _, grid := range []Grid{p.Grid, p.Checkpoint} {
		for _, object := range grid {
			key = binary.AppendUvarint(key, uint64(object))
		}
	}
	for _, motion := range p.Drift {
		key = append(key, byte(motion))
	}
	if p.Unshown {
		key = append(key, 0)
	}
	return string(p.appendKey(key))
}

func (p *Position) roll(n, line int) int {
	if n > 1 && p.ChanceLine == 0 {
		p.ChanceLine = line
	}
	return Roll(&p.Dice, n)
}

// Roll picks one of n things by SplitMix64. Stored solutions depend on it, so it never changes.
func Roll(dice *uint64, n int) int {
	if n == 1 {
		return 0
	}
	*dice += 0x9e3779b97f4a7c15
	z := (*dice ^ *dice>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// IsUncertain implements moves.Uncertain.
func (p *Position) IsUncertain() bool { return p.ChanceLine != 0 || p.Undone || p.Status == Overrun }
