package walrus

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/walrus/world"
)

// task is a small program, and what the exit asks of it.
type task struct {
	// loose is the program's movable blocks, which follow its locked ones. An arrow
	// in it turns the walrus's way, and the exit is at the end of that.
	locked, loose string
	stack         []byte
	display       string
	brief         string
}

// tasks lists some with random digits, the easiest first.
func tasks(random *rand.Rand) []task {
	b := byte(2 + random.IntN(4))
	a := b + byte(1+random.IntN(4))
	first, second := string('0'+a), string('0'+b)
	wants := func(value byte, how string) string { return fmt.Sprintf("The door wants %d. %s", value, how) }
	return []task{
		{loose: "v", brief: "The door is off Biscuit's way. An arrow will turn him."},
		{loose: first, stack: []byte{a}, brief: wants(a, "Put that digit in Biscuit's way.")},
		{locked: first + second, loose: "+", stack: []byte{a + b}, brief: wants(a+b, "Biscuit has the numbers, but no way to add them.")},
		{loose: "v>", brief: "It takes two turns to bring Biscuit home."},
		{loose: second + first, stack: []byte{b, a}, brief: fmt.Sprintf("The door wants %d and then %d, so mind the order.", b, a)},
		{locked: first, loose: second + "*", stack: []byte{a * b}, brief: wants(a*b, "Biscuit needs a second number before he can multiply.")},
		{locked: first, loose: ".v", display: first + " ", brief: "Have Biscuit say his number aloud, and then steer him home."},
		{locked: first, loose: ":*", stack: []byte{a * a}, brief: wants(a*a, "There is only one digit, but Biscuit can copy it.")},
		{loose: first + second + "*", stack: []byte{a * b}, brief: wants(a*b, "Lay the whole sum out for Biscuit.")},
		{locked: first, loose: second + "+v", stack: []byte{a + b}, brief: wants(a+b, "Finish the sum, and then steer Biscuit home.")},
	}
}

var (
	titleMoods  = strings.Fields("Blue Brisk Chilly Crisp Drifting Foggy Frosty Glassy Lonely Misty Polar Salty Silent Sleepy Snowy Starlit Windy")
	titlePlaces = strings.Fields("Bay Cape Cove Fjord Floe Harbour Inlet Island Point Reef Shelf Shore Skerry Sound Strait")
)

// layOut makes a level that is won by waiting: a task's blocks lie along the walrus's
// way, on an island with room to push them about.
func layOut(random *rand.Rand, difficulty float64) *drawnLevel {
	const width, height, choices = 9, 6, 4
	all := tasks(random)
	chosen := all[int(difficulty*float64(len(all)-choices))+random.IntN(choices)]
	l := &world.Level{
		Width: width, Height: height, Locked: make([]byte, width*height), Collide: make([]bool, width*height), Exit: make([]bool, width*height),
		StackSize: 2, DisplaySize: 32, WinStack: chosen.stack, WinDisplay: []byte(chosen.display),
	}
	if len(chosen.locked+chosen.loose) == 1 {
		l.StackSize = 1
	}
	at, facing := image.Pt(0, 1), world.Direction(0)
	l.Spawn.Cell = l.Cell(at)
	for i, char := range []byte(chosen.locked + chosen.loose) {
		at = at.Add(world.Offsets[facing].Mul(1 + random.IntN(2)))
		if i < len(chosen.locked) {
			l.Locked[l.Cell(at)] = char
		} else {
			l.Movable = append(l.Movable, world.Block{Cell: l.Cell(at), Char: char})
		}
		if arrow := strings.IndexByte(world.Arrows, char); arrow >= 0 {
			facing = world.Direction(arrow)
		}
	}
	exit := image.Pt(width-1, at.Y)
	if world.Offsets[facing].Y != 0 {
		exit = image.Pt(at.X, height-1)
	}
	l.Exit[l.Cell(exit)] = true
	slices.SortFunc(l.Movable, world.ByCell)
	l.Girl = l.Cell(image.Pt(2+random.IntN(width-4), height-2))
	floodCorners(l, random)
	title := titleMoods[random.IntN(len(titleMoods))] + " " + titlePlaces[random.IntN(len(titlePlaces))]
	return &drawnLevel{Level: l, title: title, brief: chosen.brief}
}

// floodCorners puts the top row under water, and a different wedge of each lower corner.
func floodCorners(l *world.Level, random *rand.Rand) {
	left, right := 1+random.IntN(3), 1+random.IntN(3)
	for cell := range l.Collide {
		at := l.Point(cell)
		up := l.Height - 1 - at.Y
		l.Collide[cell] = (at.Y == 0 || at.X+up < left || l.Width-1-at.X+up < right) && !l.Exit[cell]
	}
}
