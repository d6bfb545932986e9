package walrus

import (
	"bytes"
	"fmt"
	"image"
	"iter"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
)

// The ranks of edits: a new block changes the puzzle most.
const (
	placeRank = iota
	newBlockRank
)

// placed is a block of either kind.
type placed struct {
	world.Block
	locked bool
}

func (b placed) kind() string {
	if b.locked {
		return "locked"
	}
	return "movable"
}

func (l playable) blocks() []placed {
	var blocks []placed
	for _, b := range l.Movable {
		blocks = append(blocks, placed{b, false})
	}
	for cell, char := range l.Locked {
		if char != world.NoBlock {
			blocks = append(blocks, placed{world.Block{Cell: cell, Char: char}, true})
		}
	}
	return blocks
}

// changed is a copy of the level with changes made to it.
func (l playable) changed(changes ...change) playable {
	drawn, level := *l.drawnLevel, *l.drawnLevel.Level
	level.Locked, level.Collide, level.Movable = slices.Clone(level.Locked), slices.Clone(level.Collide), slices.Clone(level.Movable)
	for _, each := range changes {
		each.apply(&level)
	}
	slices.SortFunc(level.Movable, world.ByCell)
	drawn.Level = &level
	return newPlayable(&drawn)
}

// change is a change of one cell, to the level and as Game.Edit takes it.
type change struct {
	at    image.Point
	text  string
	apply func(*world.Level)
}

func (l playable) remove(b placed) change {
	at := l.Point(b.Cell)
	return change{at, fmt.Sprintf("block %d,%d none", at.X, at.Y), func(level *world.Level) {
		level.Locked[b.Cell] = world.NoBlock
		level.Movable = slices.DeleteFunc(level.Movable, func(other world.Block) bool { return other.Cell == b.Cell })
	}}
}

func (l playable) put(b placed) change {
	at := l.Point(b.Cell)
	return change{at, fmt.Sprintf("block %d,%d %s %d", at.X, at.Y, b.kind(), b.Char), func(level *world.Level) {
		if b.locked {
			level.Locked[b.Cell] = b.Char
		} else {
			level.Movable = append(level.Movable, b.Block)
		}
	}}
}

// place words a cell as Tiled shows it.
func (l playable) place(cell int) string {
	at := l.Point(cell).Add(l.origin)
	return fmt.Sprintf("%d,%d", at.X, at.Y)
}

func (l playable) name(b placed) string {
	return fmt.Sprintf("%s %q at %s", b.kind(), string(b.Char), l.place(b.Cell))
}

// Parts implements game.Divisible: each block.
func (l playable) Parts() []game.Part {
	var parts []game.Part
	for _, b := range l.blocks() {
		gone := l.remove(b)
		without := func() game.Provable { return l.changed(gone) }
		parts = append(parts, game.Part{Name: "the " + l.name(b), Cell: &[2]int{gone.at.X, gone.at.Y}, Without: without})
	}
	return parts
}

func (l playable) edit(rank int, text string, changes ...change) game.Edit {
	at := changes[len(changes)-1].at
	edit := game.Edit{Text: text, Cell: &[2]int{at.X, at.Y}, Rank: rank, Apply: func() game.Mendable { return l.changed(changes...) }}
	for _, each := range changes {
		edit.Change += each.text + "\n"
	}
	return edit
}

// Edits implements game.Mendable: taking blocks away, then collide tiles, then moving
// blocks, then new ones.
func (l playable) Edits(game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		for _, old := range l.blocks() {
			if !yield(l.edit(placeRank, "remove the "+l.name(old), l.remove(old))) {
				return
			}
		}
		var free []int
		start := l.Start()
		for cell := range l.Collide {
			if cell == l.Girl || start.CharAt(cell) != world.NoBlock {
				continue
			}
			if !yield(l.toggleCollide(cell)) {
				return
			}
			if cell != l.Spawn.Cell && !l.Exit[cell] {
				free = append(free, cell)
			}
		}
		for _, move := range l.blockMoves(free) {
			old, b := move[0], move[1]
			if !yield(l.edit(placeRank, fmt.Sprintf("move the %s to %s", l.name(old), l.place(b.Cell)), l.remove(old), l.put(b))) {
				return
			}
		}
		for _, block := range l.newBlocks() {
			for _, b := range l.placings(block, free) {
				if !yield(l.edit(newBlockRank, "add a "+l.name(b), l.put(b))) {
					return
				}
			}
		}
	}
}

// placings puts a block on each of some cells that could hold it.
func (l playable) placings(b placed, cells []int) (all []placed) {
	for _, b.Cell = range cells {
		if b.locked || !l.Collide[b.Cell] {
			all = append(all, b)
		}
	}
	return all
}

// blockMoves pairs each block with each of its placings. The walrus runs only what is in
// his way, so those come first that bring a block most into line with the others.
func (l playable) blockMoves(cells []int) (moves [][2]placed) {
	inLine, blocks := make([]int, len(l.Collide)), l.blocks()
	for cell := range l.Collide {
		if !l.Exit[cell] && cell != l.Spawn.Cell && l.Locked[cell] == world.NoBlock {
			continue
		}
		for d := range world.Directions {
			// The nearer along the line, the more it counts.
			for next, weight := l.Beside(cell, d), 4; next != world.Nowhere; next, weight = l.Beside(next, d), max(weight-1, 1) {
				inLine[next] += weight
			}
		}
	}
	for _, old := range blocks {
		for _, b := range l.placings(old, cells) {
			moves = append(moves, [2]placed{old, b})
		}
	}
	gain := func(move [2]placed) int { return inLine[move[1].Cell] - inLine[move[0].Cell] }
	slices.SortStableFunc(moves, func(a, b [2]placed) int { return gain(b) - gain(a) })
	return moves
}

func (l playable) toggleCollide(cell int) game.Edit {
	at, verb, state := l.Point(cell), "add a", "on"
	if l.Collide[cell] {
		verb, state = "remove the", "off"
	}
	toggle := change{at, fmt.Sprintf("collide %d,%d %s", at.X, at.Y, state), func(level *world.Level) { level.Collide[cell] = !level.Collide[cell] }}
	return l.edit(placeRank, fmt.Sprintf("%s collide tile at %s", verb, l.place(cell)), toggle)
}

// newBlocks lists the blocks that could be added, on no cell yet: every one that does
// something, and the letters that the exit asks for.
func (l playable) newBlocks() []placed {
	chars := []byte(world.Arrows + "0123456789+-*/%`!:\\$_|,.#j\"@a")
	for _, char := range slices.Concat(l.WinDisplay, l.WinStack) {
		if char > ' ' && char <= '~' && !bytes.Contains(chars, []byte{char}) {
			chars = append(chars, char)
		}
	}
	var blocks []placed
	for _, locked := range []bool{false, true} {
		for _, char := range chars {
			if locked || len(l.Movable) < maxMovable {
				blocks = append(blocks, placed{world.Block{Char: char}, locked})
			}
		}
	}
	return blocks
}
