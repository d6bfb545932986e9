package main

import (
	"math/rand/v2"
	"slices"

	"playproof/internal/games/puzzlescript/find/push"
)

// yard is a puzzle on a grid, column by column. Its edge is all wall.
type yard struct {
	cells  [side * side]content
	player int
	// scatter is how many goals in a hundred are put anywhere, and not beside another.
	scatter int
}

const side = 24

var strides = [...]int{-1, 1, -side, side}

type content struct{ floor, box, goal bool }

// newYard digs rooms and corridors, and builds a few short walls in them. It has no box yet.
func newYard(random *rand.Rand) (y yard) {
	width, height := 6+random.IntN(11), 6+random.IntN(8)
	fill := func(across, down int, floor bool) int {
		left, top := random.IntN(width-1), random.IntN(height-1)
		for column := left; column < min(left+across, width); column++ {
			for row := top; row < min(top+down, height); row++ {
				y.cells[(column+1)*side+row+1].floor = floor
			}
		}
		return across * down
	}
	line := func(length int, floor bool) int {
		if random.IntN(2) == 0 {
			return fill(length, 1, floor)
		}
		return fill(1, length, floor)
	}
	widest := 2 + random.IntN(4)
	for left := width * height * (8 + random.IntN(8)) / 8; left > 0; {
		if random.IntN(3) == 0 {
			left -= line(3+random.IntN(4), true)
		} else {
			left -= fill(2+random.IntN(widest-1), 2+random.IntN(widest-1), true)
		}
	}
	for range random.IntN(width * height / 6) {
		line(1+random.IntN(2)*random.IntN(4), false)
	}
	y.player, y.scatter = y.pick(random, func(at int) bool { return y.cells[at].floor }), []int{0, 0, 5, 15, 50, 100}[random.IntN(6)]
	inside := y.inside()
	for at := range y.cells {
		y.cells[at].floor = slices.Contains(inside, at)
	}
	return y
}

// pick gives a cell that is not on the edge, or the corner if none suits.
func (y *yard) pick(random *rand.Rand, suits func(at int) bool) int {
	var cells []int
	for at := side; at < len(y.cells)-side; at++ {
		if row := at % side; row > 0 && row < side-1 && suits(at) {
			cells = append(cells, at)
		}
	}
	if cells == nil {
		return 0
	}
	return cells[random.IntN(len(cells))]
}

func (y *yard) isBeside(at int, suits func(content) bool) bool {
	return slices.ContainsFunc(strides[:], func(stride int) bool { return suits(y.cells[at+stride]) })
}

// addBox puts one where nothing stands in the way of some push, and returns what that cell holds.
func (y *yard) addBox(random *rand.Rand) *content {
	isFree := func(at int) bool { return y.cells[at].floor && !y.cells[at].box }
	c := &y.cells[y.pick(random, func(at int) bool {
		return isFree(at) && at != y.player && (isFree(at-1) && isFree(at+1) || isFree(at-side) && isFree(at+side))
	})]
	c.box = true
	return c
}

func (y *yard) addGoal(random *rand.Rand) {
	anywhere := random.IntN(100) < y.scatter || !slices.ContainsFunc(y.cells[:], content.isGoal)
	y.cells[y.pick(random, func(at int) bool {
		return y.cells[at].floor && !y.cells[at].goal && (anywhere || y.isBeside(at, content.isGoal))
	})].goal = true
}

func (c content) isGoal() bool  { return c.goal }
func (c content) isFloor() bool { return c.floor }

// varied is the yard with one small change.
func (y yard) varied(random *rand.Rand) yard {
	switch draw := random.IntN(10); {
	case draw < 2:
		y.cells[y.pick(random, func(at int) bool { return y.cells[at] == content{floor: true} && at != y.player })].floor = false
	case draw < 3:
		y.cells[y.pick(random, func(at int) bool { return !y.cells[at].floor && y.isBeside(at, content.isFloor) })].floor = true
	case draw < 4:
		y.cells[y.pick(random, func(at int) bool { return y.cells[at].box })].box = false
		y.addBox(random)
	case draw < 5:
		y.cells[y.pick(random, func(at int) bool { return y.cells[at].goal })].goal = false
		y.addGoal(random)
	default:
		if c := y.addBox(random); draw < 7 && !c.goal {
			c.goal = true
		} else {
			y.addGoal(random)
		}
	}
	y.cells[0] = content{}
	return y
}

// inside lists the floor that the player could reach if there were no boxes.
func (y *yard) inside() []int {
	var seen [side * side]bool
	cells := []int{y.player}
	seen[y.player] = true
	for i := 0; i < len(cells); i++ {
		for _, stride := range strides {
			if to := cells[i] + stride; to > 0 && y.cells[to].floor && !seen[to] {
				cells, seen[to] = append(cells, to), true
			}
		}
	}
	return cells
}

// puzzle reports false unless there are boxes, and a goal for each.
func (y *yard) puzzle() (push.Puzzle, bool) {
	var placeOf [side * side]uint16
	cells, p := y.inside(), push.Puzzle{Next: [][4]uint16{{}}, Player: 1}
	if len(cells) < 2 {
		return p, false
	}
	for i, at := range cells {
		placeOf[at] = uint16(i + 1)
	}
	for _, at := range cells {
		p.Next = append(p.Next, [4]uint16{placeOf[at+strides[0]], placeOf[at+strides[1]], placeOf[at+strides[2]], placeOf[at+strides[3]]})
		if y.cells[at].box {
			p.Boxes = append(p.Boxes, placeOf[at])
		}
		if y.cells[at].goal {
			p.Goals = append(p.Goals, placeOf[at])
		}
	}
	return p, len(p.Boxes) > 0 && len(p.Boxes) == len(p.Goals)
}
