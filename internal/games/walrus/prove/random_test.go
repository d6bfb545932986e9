package prove

import (
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/games/walrus/world"
)

// levelOf reads rows of cells: ".." is empty, "[x" a locked block and "(x" a
// movable one, "W>" the spawn, "EE" an exit, "GG" the girl, "~~" water.
func levelOf(picture string, stackSize int, winStack ...byte) *world.Level {
	cells, height := strings.Fields(picture), strings.Count(strings.TrimSpace(picture), "\n")+1
	l := &world.Level{
		Width: len(cells) / height, Height: height, Girl: world.Nowhere, StackSize: stackSize, DisplaySize: 32, WinStack: winStack,
		Locked: make([]byte, len(cells)), Collide: make([]bool, len(cells)), Exit: make([]bool, len(cells)),
	}
	for cell, text := range cells {
		l.Exit[cell], l.Collide[cell] = text == "EE", text == "~~"
		switch text[0] {
		case '[':
			l.Locked[cell] = text[1]
		case '(':
			l.Movable = append(l.Movable, world.Block{Cell: cell, Char: text[1]})
		case 'W':
			l.Spawn = world.Pose{Cell: cell, Facing: world.Direction(strings.IndexByte(world.Arrows, text[1]))}
		case 'G':
			l.Girl = cell
		}
	}
	return l
}

// randomLevel scatters blocks, and takes its wishes from some random play so
// that they can often be met.
func randomLevel(random *rand.Rand, width, height, movable int) *world.Level {
	pick := func(chars string) string { return string(chars[random.IntN(len(chars))]) }
	chars := ">v<^"
	for range 2 + random.IntN(8) {
		chars += pick(`0012479+-*/%!:\$_|,,..#j""@ab` + "`")
	}
	cells := []string{"W" + pick(world.Arrows), "EE", "GG"}
	for range movable {
		cells = append(cells, "("+pick(chars))
	}
	for len(cells) < width*height {
		cells = append(cells, map[byte]string{'.': "..", '~': "~~", '[': "[" + pick(chars)}[pick("....................~[[[[")[0]])
	}
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var picture string
	for y := range height {
		picture += strings.Join(cells[y*width:(y+1)*width], " ") + "\n"
	}
	l := levelOf(picture, 0)
	l.Lifo, l.StackSize = pick("fl") == "l", []int{1, 2, 2, 3, 3, 4, 8, 40}[random.IntN(8)]
	l.Unlimited = random.IntN(6) == 0 // the rules are the same at any size
	sample := playAtRandom(l, random, 60).Walrus
	if random.IntN(3) > 0 && len(sample.Stack) <= 4 {
		l.WinStack = append([]byte{}, sample.Stack...)
	}
	if random.IntN(2) > 0 {
		l.WinDisplay = world.Newest(sample.Display, 1+random.IntN(4))
	}
	return l
}

func playAtRandom(l *world.Level, random *rand.Rand, turns int) *world.Position {
	p := l.Start()
	for range turns {
		_ = p.Turn(world.Move(random.IntN(len(world.MoveLetters)))) // a blocked move takes no turn
	}
	return p
}

// laneLevel is an open room in which the walrus mostly keeps to one lane, and needs
// blocks that are off it.
func laneLevel(random *rand.Rand) *world.Level {
	width, height := 4+random.IntN(2), 4
	if random.IntN(2) == 0 {
		width, height = height, width
	}
	cells := slices.Repeat([]string{".."}, width*height)
	put := func(text string, cell int) {
		for cells[cell] != ".." {
			cell = random.IntN(len(cells))
		}
		cells[cell] = text
	}
	spawn, facing := random.IntN(len(cells)), random.IntN(4)
	put("W"+world.Arrows[facing:facing+1], spawn)
	put("EE", (&world.Level{Width: width, Height: height}).Ahead(spawn, world.Direction(facing), 1+random.IntN(3)))
	var wanted []byte
	for range 1 + random.IntN(2) {
		wanted = append(wanted, byte(1+random.IntN(2)))
		put("("+string('0'+wanted[len(wanted)-1]), (1+random.IntN(height-2))*width+1+random.IntN(width-2))
	}
	put("GG", random.IntN(len(cells)))
	if extra := []string{"..", "..", "..", "~~", "[1", "[#", "[v", "[$", "(@"}[random.IntN(9)]; extra != ".." {
		put(extra, random.IntN(len(cells)))
	}
	var picture string
	for row := range slices.Chunk(cells, width) {
		picture += strings.Join(row, " ") + "\n"
	}
	return levelOf(picture, len(wanted)+random.IntN(3)/2, wanted...)
}
