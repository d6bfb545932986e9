package world

import (
	"strconv"

	"playproof/internal/games/game"
)

// NodeAfter implements game.Plain. A position is a time at which the body is on the ground.
func (c *Course) NodeAfter(solution string) game.Node {
	r := NewRun(c)
	jumps, _ := c.ParseJumps(solution, 0)
	r.Perform(jumps)
	return c.nodeOf(r)
}

func (c *Course) nodeOf(r Run) game.Node {
	return game.Node{Key: strconv.Itoa(r.Time), Status: r.Status, Steps: func(yield func(game.Step) bool) {
		after := func(j Jump, until int) game.Node {
			next := r
			next.Advance(j, until)
			return c.nodeOf(next)
		}
		if !yield(game.Step{To: after(Jump{}, r.Time+1), Free: true}) {
			return
		}
		for rise := 1; rise <= c.LongestRise(); rise++ {
			for retain := range c.LongestRetain() + 1 {
				if j := (Jump{At: r.Time, Rise: rise, Retain: retain}); !yield(game.Step{To: after(j, c.Landing(j))}) {
					return
				}
			}
		}
	}}
}
