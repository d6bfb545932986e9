package main

import (
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/walrus"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/referee"
)

// phrases make up programs: D stands for any digit, L for any letter and A for any arrow.
var phrases = strings.Fields(`D D D DD DD+ DD- DD* DD/ DD% DD` + "`" + ` D! D: D:* DD\ D$ D. D, DD+. "L" "L", "LL",, #D Dj D_ D| A A AD L`)

// roomyWalrus makes a level around a known win. It scatters the blocks of a random
// program over an open room, has the girl push them onto the walrus's way one by one,
// and puts the exit where the walrus is some laps later, wanting what it then holds.
func roomyWalrus(random *rand.Rand) (text, win string) {
	length := 3 + random.IntN(4)
	for {
		r := newRoom(random)
		if !r.play(r.scatter(r.program(length))) || !r.setGoal() {
			continue
		}
		text, win = r.tmx(), r.moves
		levels, _ := walrus.Game{}.Load(game.Memory("a.tmx", []byte(text)))
		if levels != nil && referee.Wins(levels[0], win) && !referee.Wins(levels[0], strings.Repeat(".", 500)) {
			return text, win
		}
	}
}

// room is a level in the making, with the play that is to win it.
type room struct {
	*rand.Rand
	*world.Level
	now   *world.Position
	moves string
}

func newRoom(random *rand.Rand) *room {
	l := &world.Level{Width: 10 + random.IntN(7), Height: 8 + random.IntN(5), Lifo: random.IntN(2) == 0, StackSize: 2 + random.IntN(7), DisplaySize: 32}
	cells := l.Width * l.Height
	l.Locked, l.Collide, l.Exit = make([]byte, cells), make([]bool, cells), make([]bool, cells)
	r := &room{Rand: random, Level: l}
	l.Spawn = world.Pose{Cell: r.emptyCell(), Facing: world.Direction(r.IntN(4))}
	l.Girl = r.emptyCell()
	for range r.IntN(6) {
		l.Collide[r.emptyCell()] = true
	}
	for range r.IntN(3) {
		l.Locked[r.emptyCell()] = r.spell(phrases[r.IntN(len(phrases))])[0]
	}
	return r
}

// emptyCell is off the edge, where a block could not be pushed back from.
func (r *room) emptyCell() int {
	for {
		cell := (1+r.IntN(r.Height-2))*r.Width + 1 + r.IntN(r.Width-2)
		if !r.Solid(cell) && cell != r.Girl && cell != r.Spawn.Cell && r.Start().CharAt(cell) == world.NoBlock {
			return cell
		}
	}
}

func (r *room) spell(phrase string) string {
	return strings.Map(func(char rune) rune {
		if choices := map[rune]string{'D': "0123456789", 'L': "HiokWalrus", 'A': world.Arrows}[char]; choices != "" {
			return rune(choices[r.IntN(len(choices))])
		}
		return char
	}, phrase)
}

func (r *room) program(length int) (code string) {
	for len(code) != length {
		code += r.spell(phrases[r.IntN(len(phrases))])
		if len(code) > length {
			code = ""
		}
	}
	return code
}

// scatter puts a program's blocks anywhere, with perhaps a spare one and a stop in
// the walrus's way. It returns where the first blocks are to go.
func (r *room) scatter(code string) (targets []int) {
	ghost, stopped := r.Start(), r.IntN(5) == 0
	for _, char := range []byte(code) {
		for gap := r.IntN(2); gap > 0 && !ghost.Walrus.Quoting || r.Solid(ghost.Walrus.Cell) && ghost.Turns < 99; gap-- {
			_ = ghost.Turn(world.Wait)
		}
		targets, ghost.Blocks = append(targets, ghost.Walrus.Cell), append(ghost.Blocks, world.Block{Cell: ghost.Walrus.Cell, Char: char})
		_ = ghost.Turn(world.Wait)
		r.Movable = append(r.Movable, world.Block{Cell: r.emptyCell(), Char: char})
	}
	if cell := r.Ahead(r.Spawn.Cell, r.Spawn.Facing.Opposite(), 1); stopped && !r.Solid(cell) && cell != r.Girl && r.Start().CharAt(cell) == world.NoBlock {
		targets, r.Movable = append(targets, r.emptyCell()), append(r.Movable, world.Block{Cell: cell, Char: '@'})
	}
	if r.IntN(3) == 0 {
		r.Movable = append(r.Movable, world.Block{Cell: r.emptyCell(), Char: r.program(1)[0]})
	}
	return targets
}

// play pushes each block to its target and waits, and reports whether the walrus still runs.
func (r *room) play(targets []int) bool {
	r.now = r.Start()
	for block, target := range targets {
		route, found := r.route(block, target)
		if !found {
			return false
		}
		r.do(route)
	}
	r.do(strings.Repeat(".", 12+r.IntN(24)))
	return r.now.Held == ""
}

func (r *room) do(moves string) {
	for _, letter := range moves {
		_ = r.now.Turn(world.Move(strings.IndexRune(world.MoveLetters, letter))) // routes are never blocked
	}
	r.moves += moves
}

// route is the fewest steps that bring a block to a cell and move no other.
func (r *room) route(block, target int) (moves string, found bool) {
	type placing struct{ girl, block int }
	start := placing{r.now.Girl, r.now.Blocks[block].Cell}
	free := func(cell int) bool {
		return !r.Solid(cell) && (cell == start.block || r.now.CharAt(cell) == world.NoBlock)
	}
	routes := map[placing]string{start: ""}
	for queue := []placing{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.block == target {
			return routes[from], true
		}
		for d := range world.Directions {
			to := placing{r.Beside(from.girl, d), from.block}
			if to.girl == from.block {
				to.block = r.Beside(from.block, d)
			}
			if _, known := routes[to]; !known && free(to.girl) && free(to.block) {
				queue, routes[to] = append(queue, to), routes[from]+string(world.MoveLetters[world.StepTo(d)])
			}
		}
	}
	return "", false
}

func (r *room) setGoal() bool {
	last := r.now.Walrus
	r.Exit[last.Cell], r.WinDisplay = true, world.Newest(last.Display, 2+r.IntN(4))
	if len(last.Stack) > 0 && (len(last.Display) == 0 || r.IntN(3) == 0) {
		r.WinStack = last.Stack
	}
	return len(r.WinStack)+len(r.WinDisplay) > 0 && !slices.ContainsFunc(r.WinDisplay, func(char byte) bool { return char < ' ' || char > '~' })
}

// Tiles of the funge sheet, as a map numbers them.
const firstLocked, firstMovable, firstSpawn, exitTile, girlTile, waterTile = 1, 97, 193, 197, 199, 201

func (r *room) tmx() string {
	blocks, collide, player := make([]int, len(r.Exit)), make([]int, len(r.Exit)), make([]int, len(r.Exit))
	for cell, char := range r.Locked {
		switch {
		case r.Exit[cell]:
			blocks[cell] = exitTile
		case char != world.NoBlock:
			blocks[cell] = firstLocked + int(char-' ')
		case r.Collide[cell]:
			collide[cell] = waterTile
		}
	}
	for _, b := range r.Movable {
		blocks[b.Cell] = firstMovable + int(b.Char-' ')
	}
	blocks[r.Spawn.Cell], player[r.Girl] = firstSpawn+int(r.Spawn.Facing), girlTile
	properties := property("stack-size", fmt.Sprint(r.StackSize)) + property("win-display", string(r.WinDisplay))
	if r.Lifo {
		properties += property("stack-order", "lifo")
	}
	if r.WinStack != nil {
		properties += property("win-stack", world.ListValues(r.WinStack))
	}
	const layer = "<layer name=%q><data encoding=\"csv\">%s</data></layer>\n"
	return fmt.Sprintf("<map width=\"%d\" height=\"%d\" tilewidth=\"32\" tileheight=\"32\">\n<properties>%s</properties>\n"+
		"<tileset firstgid=\"1\" source=\"funge.tsx\"/>\n"+layer+layer+layer+"</map>\n",
		r.Width, r.Height, properties, "level", commas(blocks), "collide", commas(collide), "player", commas(player))
}

func property(name, value string) string {
	return fmt.Sprintf(`<property name="%s" value="%s"/>`, name, html.EscapeString(value))
}

func commas(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
}
