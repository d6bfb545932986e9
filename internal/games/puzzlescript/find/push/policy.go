package push

// A policy is a small neural network that gives a move its appeal, by its cues. Each cue's value adds a row of weights to
// some units. A unit below 0 counts as 0. The first half of the units speak for the move, and the rest against it.

// Units is how many a policy has.
const Units = 16

// Weights are those of one policy. They are whole numbers, so that every machine searches alike.
type Weights [CueCount][CueValues][Units]int8

// AppealPerNat is how much more appeal a move has if its odds of being on the way to a win are e times as great.
const AppealPerNat = 64

// Policies has the one for pushes, and then the one for pulls.
type Policies [2]policy

type policy [CueCount][CueValues]sums

// sums has 16 bits for each unit, so that one addition serves four.
type sums struct{ a, b, c, d uint64 }

const eachUnit = 0x0001_0001_0001_0001

// noSums starts each unit at 1<<14. All the rows together are far less, so no unit borrows from the next, and that bit is its sign.
var noSums = sums{eachUnit << 14, eachUnit << 14, eachUnit << 14, eachUnit << 14}

// NewPolicies packs some weights.
func NewPolicies(weights *[2]Weights) *Policies {
	pack := func(units []int8) uint64 {
		return uint64(int64(units[0]) + int64(units[1])<<16 + int64(units[2])<<32 + int64(units[3])<<48)
	}
	policies := new(Policies)
	for course := range weights {
		for cue := range weights[course] {
			for value, row := range &weights[course][cue] {
				policies[course][cue][value] = sums{pack(row[0:]), pack(row[4:]), pack(row[8:]), pack(row[12:])}
			}
		}
	}
	return policies
}

// add gives some sums with the rows of the cues from first up to end.
func (p *policy) add(s sums, cues *Cues, first, end int) sums {
	for cue := first; cue < end; cue++ {
		row := &p[cue][cues[cue]]
		s = sums{s.a + row.a, s.b + row.b, s.c + row.c, s.d + row.d}
	}
	return s
}

func (s sums) appeal() int {
	const belowSign = 1<<14 - 1
	positive := func(units uint64) uint64 { return units & (units >> 14 & eachUnit * belowSign) }
	total := func(units uint64) int { return int(units * eachUnit >> 48) }
	return total(positive(s.a)+positive(s.b)) - total(positive(s.c)+positive(s.d))
}
