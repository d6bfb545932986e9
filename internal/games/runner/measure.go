package runner

import (
	"playproof/internal/games/runner/design"
	"playproof/internal/games/runner/world"
)

// Measures is what the formulas of runner.rules say of an obstacle, for the
// fullest jump.
type Measures struct {
	TooHigh bool `json:"tooHigh"`
	TooLong bool `json:"tooLong"`
	// Safe is, for a floor, the ground left after landing, if an obstacle follows.
	// For a wall or a hill it is the ground needed between two such.
	Safe *Stride `json:"safe,omitempty"`
	// SafeFall is how far past a hill's foot a drop from its peak lands.
	SafeFall     *Stride  `json:"safeFall,omitempty"`
	Difficulties []Aspect `json:"difficulties"`
	// Difficulty is the largest of them.
	Difficulty float64 `json:"difficulty"`
}

// Stride is a piece of ground, in units and in seconds of running.
type Stride struct {
	Width float64 `json:"width"`
	Time  float64 `json:"time"`
}

// Aspect is one of an obstacle's difficulties, from 0 to 1.
type Aspect struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// measures returns them in the file's order.
func measures(c *world.Course) []Measures {
	d := &design.Design{
		Surface: design.Surface{Speed: c.Speed.Float()},
		Timing:  design.Timing{Easiest: c.Easiest.Float(), Hardest: c.Hardest.Float()},
		Jump: design.Jump{
			RiseSpeed: c.RiseSpeed.Float(), FallSpeed: c.FallSpeed.Float(),
			Height: c.MaxHeight.Float(), MaxHeight: c.MaxHeight.Float(),
			RetainTime: c.MaxRetain.Float(), RetainMaxTime: c.MaxRetain.Float(),
		},
	}
	all := make([]Measures, len(c.Obstacles))
	for i, number := range c.Order {
		o := &c.Obstacles[number]
		// Measuring from the obstacle keeps far ones as precise as near ones.
		d.Room = design.Room{HasPrevious: i > 0, HasNext: i+1 < len(c.Order)}
		if d.Room.HasPrevious {
			d.Room.PreviousEndX = (c.Reach[i-1] - o.At).Float()
		}
		if d.Room.HasNext {
			d.Room.NextStartX = (c.Obstacles[c.Order[i+1]].Left() - o.At).Float()
		}
		d.Body = design.Body{StartX: o.Width.Float(), EndX: (o.Width + c.BodyWidth).Float(), EndY: c.BodyHeight.Float()}
		m := measure(o, d)
		for _, each := range m.Difficulties {
			m.Difficulty = max(m.Difficulty, each.Value)
		}
		all[number] = m
	}
	return all
}

func measure(o *world.Obstacle, d *design.Design) Measures {
	j := &d.Jump
	switch o.Kind {
	case world.Floor:
		d.Floor = design.Floor{EndX: o.Width.Float()}
		m := Measures{TooLong: j.FloorTooLong(d), Difficulties: []Aspect{{"width", j.FloorDifficulty(d)}, {"empty", j.FloorEmptyDifficulty(d)}}}
		if d.Room.HasNext {
			m.Safe = &Stride{j.FloorSafeWidth(d), j.FloorSafeTime(d)}
		}
		return m
	case world.Wall:
		d.Wall = design.Wall{EndX: o.Width.Float(), EndY: o.Height.Float()}
		return Measures{
			TooHigh: j.WallTooHigh(d), TooLong: j.WallTooLong(d), Safe: &Stride{j.WallEmptySafeWidth(d), j.WallEmptySafeTime(d)},
			Difficulties: []Aspect{{"width", j.WallDifficultyWidth(d)}, {"height", j.WallDifficultyHeight(d)}, {"empty", j.WallDifficultyEmpty(d)}},
		}
	}
	d.Hill = design.Hill{RiseEndX: o.Peak.Float(), RiseEndY: o.Height.Float(), FallEndX: o.Width.Float()}
	return Measures{
		TooHigh: j.HillTooHigh(d), TooLong: j.HillTooLong(d),
		Safe: &Stride{j.HillRiseSafeWidth(d), j.HillRiseSafeTime(d)}, SafeFall: &Stride{j.HillFallSafeWidth(d), j.HillFallSafeTime(d)},
		Difficulties: []Aspect{{"peak", j.HillDifficultyPeak(d)}, {"rise", j.HillDifficultyRise(d)}, {"fall", j.HillDifficultyFall(d)}},
	}
}
