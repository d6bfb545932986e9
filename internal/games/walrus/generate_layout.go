package walrus

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/format/phrase"
	"playproof/internal/games/walrus/world"
)

var (
	titleMoods  = phrase.Moods("Blue Brisk Chilly Crisp Drifting Foggy Frosty Glassy Lonely Misty Polar Salty Silent Sleepy Snowy Starlit Windy")
	titlePlaces = phrase.Places("Bay Cape Cove Fjord Floe Harbour Inlet Island Point Reef Shelf Shore Skerry Sound Strait")
)

// chooseTask picks one of the few that suit a difficulty.
func chooseTask(random *rand.Rand, difficulty float64) task {
	const choices = 7
	all := tasks(random)
	return all[int(difficulty*float64(len(all)-choices))+random.IntN(choices)]
}

// layOut makes a level that is won by waiting: a task's blocks lie along the walrus's
// way, on an island with room to push them about. The sea is to the north or to the south.
func layOut(random *rand.Rand, chosen task) *drawnLevel {
	width, height := min(max(7, 2*len(chosen.program)+2)+random.IntN(2), 10), 6
	l := &world.Level{
		Width: width, Height: height, Locked: make([]byte, width*height), Collide: make([]bool, width*height), Exit: make([]bool, width*height),
		StackSize: chosen.size, DisplaySize: 32, WinStack: chosen.stack, WinDisplay: []byte(chosen.display),
	}
	flipped := random.IntN(2) == 0
	cellAt := func(at image.Point) int {
		if flipped {
			at.Y = height - 1 - at.Y
		}
		return l.Cell(at)
	}
	at, facing, longest := image.Pt(0, 1), world.Direction(0), 2
	if len(chosen.program) == 1 {
		longest = width - 3
	}
	l.Spawn.Cell = cellAt(at)
	for i, char := range []byte(chosen.program) {
		// A hop passes over only the very next cell.
		if i == 0 || chosen.program[i-1] != '#' {
			at = at.Add(world.Offsets[facing].Mul(random.IntN(longest)))
		}
		at = at.Add(world.Offsets[facing])
		isLoose := strings.IndexByte(chosen.loose, char) >= 0
		if arrow := strings.IndexByte(world.Arrows, char); arrow >= 0 {
			facing = world.Direction(arrow)
		}
		if flipped && char == 'v' {
			char = '^'
		}
		if isLoose {
			l.Movable = append(l.Movable, world.Block{Cell: cellAt(at), Char: char})
		} else {
			l.Locked[cellAt(at)] = char
		}
	}
	exit := image.Pt(width-1, at.Y)
	if world.Offsets[facing].Y != 0 {
		exit = image.Pt(at.X, height-1)
	}
	l.Exit[cellAt(exit)] = true
	slices.SortFunc(l.Movable, world.ByCell)
	l.Girl = cellAt(image.Pt(2+random.IntN(width-4), height-2))
	flood(l, cellAt, exit, random)
	title := titleMoods[random.IntN(len(titleMoods))] + " " + titlePlaces[random.IntN(len(titlePlaces))]
	return &drawnLevel{Level: l, title: title, brief: chosen.brief}
}

// flood puts the first row under water, and a different wedge of each far corner, short of the exit.
func flood(l *world.Level, cellAt func(image.Point) int, exit image.Point, random *rand.Rand) {
	left, right := 1+random.IntN(3), 1+random.IntN(3)
	for y := range l.Height {
		for x := range l.Width {
			up := l.Height - 1 - y
			inWedge := x+up < left || l.Width-1-x+up < right
			leadsToExit := exit.Y == l.Height-1 && x == exit.X || exit.X == l.Width-1 && y == exit.Y
			l.Collide[cellAt(image.Pt(x, y))] = y == 0 || inWedge && !leadsToExit
		}
	}
}
