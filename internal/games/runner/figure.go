package runner

import (
	"math/rand/v2"

	"playproof/internal/games/runner/world"
)

// A figure is a few obstacles that make one challenge. Its proportions are
// drawn at random, and its size, from 0 to fullSize, is then tuned by proof.
type figure struct {
	name string
	// advanced figures stay out of the easiest courses.
	advanced bool
	draw     func(pen) shape
}

// shape gives a figure's obstacles, from 0 on. A larger size is never easier.
type shape func(size int) []world.Obstacle

const fullSize = 100

// pen measures figures against the fullest jump, so they suit any physics.
type pen struct {
	*rand.Rand
	*world.Physics
}

func (p pen) from(low, high int) int { return low + p.IntN(high-low+1) }

// long and tall are percentages of the fullest jump's width and height.
func (p pen) long(percent int) world.Decimal {
	return tidy(p.Travel(p.LongestJump()) * world.Decimal(percent) / 100)
}
func (p pen) tall(percent int) world.Decimal { return tidy(p.MaxHeight * world.Decimal(percent) / 100) }

// tidy rounds a length to one that a person would write.
func tidy(length world.Decimal) world.Decimal {
	const step = 5 * world.One
	return max((length+step/2)/step, 1) * step
}

func floor(at, width world.Decimal) world.Obstacle {
	return world.Obstacle{Kind: world.Floor, At: at, Width: width}
}

func wall(at, width, height world.Decimal) world.Obstacle {
	return world.Obstacle{Kind: world.Wall, At: at, Width: width, Height: height}
}

func hill(at, width, peak, height world.Decimal) world.Obstacle {
	return world.Obstacle{Kind: world.Hill, At: at, Width: width, Peak: peak, Height: height}
}

var figures = []figure{
	{name: "pit", draw: pen.pit},
	{name: "block", draw: pen.block},
	{name: "tower", draw: pen.tower},
	{name: "mound", draw: pen.mound},
	{name: "teeth", draw: pen.teeth},
	{name: "stepping stones", draw: pen.steppingStones},
	{name: "hurdles", draw: pen.hurdles},
	{name: "moat", advanced: true, draw: pen.moat},
	{name: "drop", advanced: true, draw: pen.drop},
	{name: "stairs", advanced: true, draw: pen.stairs},
	{name: "breaking wave", advanced: true, draw: pen.breakingWave},
	{name: "ramp", advanced: true, draw: pen.ramp},
	{name: "hop and leap", advanced: true, draw: pen.hopAndLeap},
}

func (p pen) pit() shape {
	return func(size int) []world.Obstacle { return []world.Obstacle{floor(0, p.long(15+size))} }
}

func (p pen) block() shape {
	height := p.tall(p.from(20, 45))
	return func(size int) []world.Obstacle { return []world.Obstacle{wall(0, p.long(10+size), height)} }
}

func (p pen) tower() shape {
	return func(size int) []world.Obstacle {
		return []world.Obstacle{wall(0, p.long(6+max(size-50, 0)/2), p.tall(min(40+size, 90)))}
	}
}

func (p pen) mound() shape {
	height, lean := p.from(40, 75), p.from(25, 75)
	return func(size int) []world.Obstacle {
		width := p.long(25 + size)
		return []world.Obstacle{hill(0, width, tidy(width*world.Decimal(lean)/100), p.tall(height+size/4))}
	}
}

// teeth is a row of spikes, all for one jump.
func (p pen) teeth() shape {
	count, height := p.from(2, 4), p.tall(p.from(25, 50))
	return func(size int) (row []world.Obstacle) {
		half := p.long((20 + size) / count / 2)
		for i := range world.Decimal(count) {
			row = append(row, hill(2*i*half, 2*half, half, height))
		}
		return row
	}
}

// steppingStones is pits with just room to land between them.
func (p pen) steppingStones() shape {
	count, width := p.from(2, 3), p.long(p.from(35, 55))
	return func(size int) (row []world.Obstacle) {
		for i := range world.Decimal(count) {
			row = append(row, floor(i*(width+tidy(p.BodyWidth)+p.long(10+(fullSize-size)*2/3)), width))
		}
		return row
	}
}

// hurdles come too fast for full jumps.
func (p pen) hurdles() shape {
	count, height := p.from(3, 4), p.tall(p.from(25, 45))
	return func(size int) (row []world.Obstacle) {
		for i := range world.Decimal(count) {
			row = append(row, wall(i*p.long(130-size*2/3), p.long(6), height))
		}
		return row
	}
}

// moat is a pit with a wall on its far side, and drop is the same backwards.
func (p pen) moat() shape {
	height := p.tall(p.from(40, 75))
	return func(size int) []world.Obstacle {
		width := p.long(15 + size)
		return []world.Obstacle{floor(0, width), wall(width, p.long(8), height)}
	}
}

func (p pen) drop() shape {
	height := p.tall(p.from(40, 75))
	return func(size int) []world.Obstacle {
		return []world.Obstacle{wall(0, p.long(8), height), floor(p.long(8), p.long(15+size))}
	}
}

func (p pen) stairs() shape {
	heights := []world.Decimal{p.tall(25), p.tall(50), p.tall(75)}
	if p.IntN(2) == 0 {
		heights[0], heights[2] = heights[2], heights[0]
	}
	return func(size int) (row []world.Obstacle) {
		width := p.long(6 + size/3)
		for i, height := range heights {
			row = append(row, wall(world.Decimal(i)*width, width, height))
		}
		return row
	}
}

// breakingWave is a hill that leans over the runner.
func (p pen) breakingWave() shape {
	height, lean := p.tall(p.from(50, 80)), p.long(p.from(10, 20))
	return func(size int) []world.Obstacle { return []world.Obstacle{hill(lean, p.long(15+size), -lean, height)} }
}

// ramp is a hill that leans out over a pit.
func (p pen) ramp() shape {
	height, width := p.tall(p.from(40, 70)), p.long(p.from(15, 25))
	return func(size int) []world.Obstacle {
		return []world.Obstacle{hill(0, width, width+p.long(10), height), floor(width, p.long(15+size))}
	}
}

// hopAndLeap punishes a full jump over its low wall.
func (p pen) hopAndLeap() shape {
	height, width := p.tall(p.from(15, 30)), p.long(p.from(45, 60))
	return func(size int) []world.Obstacle {
		return []world.Obstacle{wall(0, p.long(8), height), floor(tidy(p.BodyWidth)+p.long(100-size*2/3), width)}
	}
}
