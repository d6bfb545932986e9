package find

import (
	"slices"

	"playproof/internal/games/walrus/prove"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// rate steers the search of deliveries.
func (d *deliveries) rate(state []uint64, rating *search.Rating) {
	d.load(state)
	if d.limit != prove.NoLimit {
		rating.Hopeless = d.bounds.Judge(d.girlAt, d.blocks, d.node(), d.limit-d.clock.Get(state)) != prove.InTime
		if rating.Hopeless {
			return
		}
	}
	for _, b := range d.blocks {
		rating.Atoms = append(rating.Atoms, uint32(b.Cell<<8|int(b.Char)))
	}
	if d.plan == nil {
		d.rateFreely(rating)
	} else {
		d.rateByPlan(rating)
	}
	if d.limit != prove.NoLimit && d.plan != nil {
		rating.Estimate += d.clock.Get(state) / 2
	}
}

// rateFreely sees how near the walrus would come to winning if the girl did no more.
func (d *deliveries) rateFreely(rating *search.Rating) {
	nearest, passesExit := 1<<20, false
	var program, memory uint64
	d.way.clear()
	d.waitOut(func() {
		cell := d.walrus.Cell
		if char := d.board[cell]; char != world.NoBlock && !d.way.has[cell] {
			program = blend(program, int(char))
		}
		d.way.add(cell)
		gap := d.Gap(cell, d.walrus.stack, d.walrus.matched)
		passesExit = passesExit || d.Level.Exit[cell]
		if gap < nearest {
			nearest, memory = gap, d.walrus.memory()
		}
	})
	if !passesExit {
		nearest++
	}
	if !d.won {
		rating.Estimate = nearest + 1
	}
	rating.Atoms = append(rating.Atoms, uint32(program), uint32(memory), uint32(blend(program, d.walrus.Cell)))
}

// rateByPlan counts the pushes that the plan still needs, and sees whether it would
// still win if they took no time.
func (d *deliveries) rateByPlan(rating *search.Rating) {
	const walkToBlock, offCourse = 4, 8
	rating.Atoms = append(rating.Atoms, uint32(d.walrus.memory()), uint32(blend(1, prove.PoseIndex(d.walrus.Pose))))
	var taken uint64
	for i, wanted := range d.plan.blocks {
		slot, fewest := 0, uint16(prove.Never)
		for j, b := range d.blocks {
			if pushes := d.plan.pushes[i][b.Cell]; b.Char == wanted.Char && taken>>j&1 == 0 && pushes < fewest {
				slot, fewest = j, pushes
			}
		}
		taken |= 1 << slot
		if fewest == prove.Never {
			rating.Hopeless = true
			return
		} else if fewest > 0 {
			rating.Goals, rating.Estimate = rating.Goals+1, rating.Estimate+int(fewest)+walkToBlock
		}
	}
	for j, b := range d.blocks {
		if taken>>j&1 == 0 && slices.Contains(d.plan.way, b.Cell) {
			rating.Goals, rating.Estimate = rating.Goals+1, rating.Estimate+1+walkToBlock
		}
	}
	d.clearBoard()
	for _, b := range d.plan.blocks {
		d.board[b.Cell] = b.Char
	}
	d.waitOut(func() {})
	for _, b := range d.plan.blocks {
		d.board[b.Cell] = world.NoBlock
	}
	if !d.won {
		rating.Goals, rating.Estimate = rating.Goals+1, rating.Estimate+offCourse
	}
}
