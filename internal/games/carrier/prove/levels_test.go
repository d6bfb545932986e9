package prove

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

func load(t interface{ Fatalf(string, ...any) }, text string) *world.Level {
	level, problems := world.Load(game.Memory("test.carrier.yaml", []byte(text)), "test")
	if level == nil {
		t.Fatalf("%s\ndoes not load: %v", text, problems)
	}
	return level
}

// drawRandom stands in for rapid's own draws, which favour small values and so
// make nearly every level unwinnable.
func drawRandom(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
}

// drawLevel makes a level of at most the size given.
func drawLevel(t *rapid.T, width, height, limit int) *world.Level {
	random := drawRandom(t)
	choose := func(options ...string) string { return options[random.IntN(len(options))] }
	width, height = width-random.IntN(2), height-random.IntN(2)
	cells := []byte("LSG" + choose("", "", "G", "H", "T", "TH", "S"))
	furniture := choose(".", "..........#", "............#+-<>^vXCH", "......<>^v", "......XY<>^", ".....+-C")
	for len(cells) < width*height {
		cells = append(cells, furniture[random.IntN(len(furniture))])
	}
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var text strings.Builder
	text.WriteString("map: |\n")
	for y := range height {
		fmt.Fprintf(&text, "  %s\n", cells[y*width:][:width])
	}
	palette := strings.Split(choose("orange square", "orange triangle,orange square", "orange square,orange pentagon,green square",
		"orange triangle,orange pentagon", "orange circle,orange hexagon,green circle,orange pentagon"), ",")
	gems := func(most int) string {
		list := choose(palette...)
		for range random.IntN(most) {
			list += ", " + choose(palette...)
		}
		return list
	}
	facing := world.DirectionNames[random.IntN(4)]
	fmt.Fprintf(&text, "legend:\n  L: launcher %s\n  S: spawner %s\n  T: spawner %s\n  G: goal %s\n  H: goal %s\n  X: split %s\n  Y: split %s\n",
		facing, gems(3), gems(2), gems(2), gems(1), gems(1), gems(1))
	fmt.Fprintf(&text, "  C: recolour green orange\nallow: [%s]\nlimit: %d\n",
		choose("arrow", "arrow, plus, minus", "arrow, split", "split, plus, minus", "arrow, split, minus", "arrow, plus, minus, split", "arrow, plus, minus, split"), limit)
	level := load(t, text.String())
	if random.IntN(3) == 0 {
		level.Need = 1 + random.IntN(level.Need)
	}
	t.Logf("%sneed: %d", &text, level.Need)
	return level
}

// drawFeasibleLevel skips most of the levels that the relaxation alone refutes.
func drawFeasibleLevel(t *rapid.T, width, height, limit int) *world.Level {
	level := drawLevel(t, width, height, limit)
	for tries := rapid.IntRange(0, 30).Draw(t, "tries"); tries < 30 && newProblem(level, question{}, unlimited()) == nil; tries++ {
		level = drawLevel(t, width, height, limit)
	}
	return level
}

// placeAtRandom does nothing if it draws a cell that is taken.
func placeAtRandom(t *rapid.T, level *world.Level, program world.Program) {
	_ = level.Place(program, level.Point(rapid.IntRange(0, len(level.Cells)-1).Draw(t, "at")), rapid.SampledFrom(level.Symbols()).Draw(t, "symbol"))
}

// drawPlantedLevel breeds a crowded board until its run delivers gems, and so
// reaches the tangles of splits and crossings that random levels seldom need. A
// few of the run's symbols are then left to the player.
func drawPlantedLevel(t *rapid.T) *world.Level {
	random := drawRandom(t)
	level := drawCrowdedBoard(random)
	score, visited := scoreRun(level)
	for range 800 {
		i := visited[random.IntN(len(visited))]
		if before := level.Cells[i]; before.Kind != world.Launcher && before.Kind != world.Spawner {
			level.Cells[i] = drawCell(random)
			if newScore, newVisited := scoreRun(level); newScore >= score {
				score, visited = newScore, newVisited
			} else {
				level.Cells[i] = before
			}
		}
	}
	level.Need = max(level.Finish(nil).Delivered, 1)
	for _, i := range random.Perm(len(level.Cells)) {
		kind, onRun := level.Cells[i].Kind, slices.Contains(visited, i)
		if onRun && slices.Contains(world.Placeable, kind) && level.Limit < 5 && (kind != world.Arrow || random.IntN(2) == 0) {
			level.Cells[i] = world.Cell{}
			level.Limit++
		} else if !onRun && kind != world.Spawner && random.IntN(3) > 0 {
			level.Cells[i] = world.Cell{Kind: world.Wall}
		}
	}
	t.Logf("%d wide, limit %d, need %d: %q", level.Width, level.Limit, level.Need, level.Cells)
	return level
}

// scoreRun rewards deliveries, and a little each split that turns the carrier.
func scoreRun(level *world.Level) (score int, visited []int) {
	turnedAt := map[world.Point]bool{}
	for running := level.NewRun(nil); running.Status == game.Unfinished && level.Contains(running.At); {
		visited = append(visited, level.Index(running.At))
		facing, delivered := running.Facing, running.Delivered
		running.Step()
		if running.Facing != facing && level.CellAt(running.At).Kind == world.Split {
			turnedAt[running.At] = true
		} else if running.Delivered > delivered {
			score = 2*running.Delivered + min(len(turnedAt), 3)
		}
	}
	return score, visited
}

func drawGem(random *rand.Rand) world.Gem { return world.GemOf(random.IntN(5)/4, 1+random.IntN(3)) }

func drawCell(random *rand.Rand) world.Cell {
	kinds := []world.Kind{world.Empty, world.Empty, world.Empty, world.Arrow, world.Arrow, world.Arrow, world.Arrow, world.Split, world.Split, world.Split, world.Plus, world.Minus, world.Goal, world.Recolour}
	cell := world.Cell{Kind: kinds[random.IntN(len(kinds))], Facing: world.Direction(random.IntN(4)), From: 1}
	if cell.Kind == world.Split || cell.Kind == world.Goal {
		cell.Gems = []world.Gem{drawGem(random)}
	}
	return cell
}

func drawCrowdedBoard(random *rand.Rand) *world.Level {
	level := &world.Level{Width: 5 + random.IntN(2), Height: 4 + random.IntN(2), Allow: world.Placeable, Need: world.MaxQueue, Launcher: world.Point{X: 0, Y: 1}}
	spawners := []world.Point{{X: 2, Y: 1}, {X: 3, Y: 2}, {X: 1, Y: 2}}[:1+random.IntN(3)]
	for i := range level.Width * level.Height {
		cell := drawCell(random)
		if at := level.Point(i); at == level.Launcher {
			cell = world.Cell{Kind: world.Launcher}
		} else if slices.Contains(spawners, at) {
			cell = world.Cell{Kind: world.Spawner, Spawner: len(level.Spawners), Gems: []world.Gem{drawGem(random), drawGem(random), drawGem(random)}}
			level.Spawners = append(level.Spawners, at)
		}
		level.Cells = append(level.Cells, cell)
	}
	return level
}
