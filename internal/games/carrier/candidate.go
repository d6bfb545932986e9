package carrier

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// candidate is a level being generated, held as its file will show it.
type candidate struct {
	rows       [][]byte
	legend     []string
	deliveries []delivery
	allow      []world.Kind
	limit      int
	teaches    []world.Concept
	// start, unless nil, is a program that needs as many changes as there are bugs.
	start world.Program
	bugs  int
}

// delivery is some gems of one kind, and what they must become.
type delivery struct {
	gem, want world.Gem
	count     int
}

func newCandidate(c target, random *rand.Rand) *candidate {
	d := &candidate{deliveries: drawDeliveries(c, random), limit: c.par, teaches: c.teaches}
	size := c.largestCandidate()
	d.drawRoom(5+size/3+random.IntN(2), 4+size/6+random.IntN(2), random)
	d.placeLauncher(random)
	d.placeDeliveries(random)
	d.allow = []world.Kind{world.Arrow}
	if slices.ContainsFunc(d.deliveries, func(e delivery) bool { return e.gem.Size() != e.want.Size() }) {
		d.allow = append(d.allow, world.Plus, world.Minus)
	}
	if c.wants(world.Split) || c.par >= 7 && len(d.deliveries) > 1 {
		d.allow = append(d.allow, world.Split)
	}
	d.allow = slices.DeleteFunc(d.allow, func(kind world.Kind) bool { return !c.allows(kind) })
	return d
}

// drawDeliveries picks the gems. The higher the par, the more there is to do.
func drawDeliveries(c target, random *rand.Rand) []delivery {
	likely := func(fromPar int) bool { return c.par >= fromPar && random.IntN(2) == 0 }
	var growths []int
	if c.wants(world.Plus) {
		growths = append(growths, 1+random.IntN(2))
	}
	if c.wants(world.Minus) {
		growths = append(growths, -1-random.IntN(2))
	}
	for two := c.wants(world.Split) || likely(6); len(growths) == 0 || two && len(growths) == 1; {
		growths = append(growths, 0)
		if likely(3) || c.wants(world.Split) {
			growths[len(growths)-1] = random.IntN(5) - 2
		}
	}
	repeats := c.wants(world.Loop.Symbol) || likely(4) || likely(6)
	deliveries := make([]delivery, len(growths))
	want := world.Gem(random.IntN(world.GemCount))
	for i, growth := range growths {
		if growth > 0 && !c.allows(world.Plus) || growth < 0 && !c.allows(world.Minus) {
			growth = 0
		}
		for fresh := i > 0 && likely(0); fresh || want.Size() < growth || want.Size()-growth >= world.SizeCount; fresh = false {
			want = world.Gem(random.IntN(world.GemCount))
		}
		deliveries[i] = delivery{gem: world.GemOf(want.Colour(), want.Size()-growth), want: want, count: 1}
		if repeats {
			deliveries[i].count = 2 + random.IntN(4/len(growths))
		}
	}
	if first := &deliveries[0]; c.par >= 3 && random.IntN(4) == 0 && c.allows(world.Recolour) {
		first.gem = world.GemOf((first.want.Colour()+1+random.IntN(2))%len(world.ColourNames), first.gem.Size())
	}
	return deliveries
}

// drawRoom cuts corners from a rectangle and stands pillars in it.
func (d *candidate) drawRoom(width, height int, random *rand.Rand) {
	for range height {
		d.rows = append(d.rows, bytes.Repeat([]byte{'.'}, width))
	}
	wall := func(left, top, across, down int) {
		for _, row := range d.rows[top : top+down] {
			copy(row[left:], strings.Repeat("#", across))
		}
	}
	across, down := 1+random.IntN(2), 1+random.IntN((height-1)/2)
	// Two opposite corners, two along one side, or all four.
	cut := []int{0b1001, 0b0110, 0b0011, 0b1100, 0b0101, 0b1010, 0b1111}[random.IntN(7)]
	for corner := range 4 {
		if cut>>corner&1 != 0 {
			wall(corner%2*(width-across), corner/2*(height-down), across, down)
		}
	}
	for range 1 + random.IntN(2) {
		across, down := 1+random.IntN(2), 1+random.IntN(height-3)/2
		wall(2+random.IntN(width-3-across), 1+random.IntN(height-1-down), across, down)
	}
}

func (d *candidate) isFloor(p world.Point) bool {
	return p.Y >= 0 && p.Y < len(d.rows) && p.X >= 0 && p.X < len(d.rows[0]) && d.rows[p.Y][p.X] == '.'
}

// placeWhere puts a thing on an empty cell that suits it, if there is one.
func (d *candidate) placeWhere(char byte, thing world.Cell, random *rand.Rand, suits func(world.Point) bool) {
	width := len(d.rows[0])
	for _, i := range random.Perm(width * len(d.rows)) {
		if at := (world.Point{X: i % width, Y: i / width}); d.isFloor(at) && suits(at) {
			d.put(at, char, thing)
			return
		}
	}
}

func (d *candidate) put(at world.Point, char byte, thing world.Cell) {
	d.rows[at.Y][at.X], d.legend = char, append(d.legend, fmt.Sprintf("%c: %v", char, thing))
}

// placeLauncher stands it with its back to a wall and room ahead.
func (d *candidate) placeLauncher(random *rand.Rand) {
	facing := world.Direction(random.IntN(4))
	d.placeWhere('L', world.Cell{Kind: world.Launcher, Facing: facing}, random, func(at world.Point) bool {
		return !d.isFloor(at.Next(facing^2)) && d.isFloor(at.Next(facing)) && d.isFloor(at.Next(facing).Next(facing))
	})
}

// placeDeliveries puts each thing where track can run straight through it.
func (d *candidate) placeDeliveries(random *rand.Rand) {
	place := func(char byte, thing world.Cell) {
		d.placeWhere(char, thing, random, func(at world.Point) bool {
			return d.isFloor(at.Next(world.Left)) && d.isFloor(at.Next(world.Right)) || d.isFloor(at.Next(world.Up)) && d.isFloor(at.Next(world.Down))
		})
	}
	var queues [][]world.Gem
	for i, e := range d.deliveries {
		queues = append(queues, slices.Repeat([]world.Gem{e.gem}, e.count))
		if i == 0 || e.want != d.deliveries[0].want {
			place("GH"[i], world.Cell{Kind: world.Goal, Gems: []world.Gem{e.want}})
		}
		if e.gem.Colour() != e.want.Colour() {
			place('C', world.Cell{Kind: world.Recolour, From: e.gem.Colour(), To: e.want.Colour()})
		}
	}
	if random.IntN(2) == 0 {
		mixed := slices.Concat(queues...)
		random.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
		queues = [][]world.Gem{mixed}
	}
	for i, queue := range queues {
		place("ST"[i], world.Cell{Kind: world.Spawner, Gems: queue})
	}
}

// fix makes some symbols of a program part of the level.
func (d *candidate) fix(program world.Program, points []world.Point) {
	for i, at := range points {
		switch symbol := program[at]; symbol.Kind {
		case world.Arrow:
			d.rows[at.Y][at.X] = ">v<^"[symbol.Facing]
		case world.Plus:
			d.rows[at.Y][at.X] = '+'
		case world.Minus:
			d.rows[at.Y][at.X] = '-'
		default:
			d.put(at, 'a'+byte(i), symbol)
		}
	}
}

// String writes the level's file, from the map on.
func (d *candidate) String() string {
	text := fmt.Sprintf("map: |\n  %s\nlegend:\n  %s\nallow: [%s]\nlimit: %d\n",
		bytes.Join(d.rows, []byte("\n  ")), strings.Join(d.legend, "\n  "), strings.Join(world.NamesOf(d.allow), ", "), d.limit)
	if d.start != nil {
		text += "start: |\n  " + strings.ReplaceAll(strings.TrimSpace(d.start.String()), "\n", "\n  ") + "\n"
	}
	var claims []string
	for _, idea := range d.teaches {
		claims = append(claims, idea.Name)
	}
	if len(claims) > 0 {
		text += fmt.Sprintf("teaches: [%s]\n", strings.Join(claims, ", "))
	}
	return text
}

// level loads the candidate as any file is loaded. It is nil if the launcher or the
// spawners found no place.
func (d *candidate) level() *world.Level {
	level, _ := world.Load(game.Memory("candidate.carrier.yaml", []byte(d.String())), "")
	return level
}

// layout is the same for candidates whose walls, launcher, spawners and goals lie
// alike, however they are mirrored or turned and whatever else they hold.
func (d *candidate) layout() string {
	level := d.level()
	var views []string
	for view := range 8 {
		rows := make([][]byte, max(level.Width, level.Height))
		for i := range level.Cells {
			at := level.Point(i)
			if view&1 != 0 {
				at.X = level.Width - 1 - at.X
			}
			if view&2 != 0 {
				at.Y = level.Height - 1 - at.Y
			}
			kind, row := level.CellAt(at).Kind, []int{i / level.Width, i % level.Width}[view/4]
			if !slices.Contains([]world.Kind{world.Wall, world.Launcher, world.Spawner, world.Goal}, kind) {
				kind = world.Empty
			}
			rows[row] = append(rows[row], 'a'+byte(kind))
		}
		views = append(views, string(bytes.Join(rows, []byte{'/'})))
	}
	return slices.Min(views)
}
