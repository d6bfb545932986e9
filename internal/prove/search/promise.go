package search

import (
	"math"
	"math/bits"
)

// promise adds up several signs that a state is not on the way to a win, so that less is better. A state that
// is fairly good by all of them then comes before one that is best by just one.
type promise struct {
	// records has, by the hash of each atom, pattern and line, the complement of the least group that it has been seen in.
	records []uint32
	// recordSetters counts the states that have set any.
	recordSetters int64
}

// What each sign costs. docs/internals/search.md says how these were found.
const (
	// These count for each level of novelty, and for each unmet goal.
	noveltyCost, goalCost = 5, 4
	// This counts if no atom sets a record, and again for the patterns and for the lines.
	noRecordCost = 9
	// These count for each doubling of how often the rarest pattern and line have been seen.
	patternCost, lineCost = 3, 2
	// These count for each doubling of the two parts of the estimate.
	estimateCost, approachCost = 6, 5
	// These count if a state is no further on than its parent, and if it came by another move than its parent did.
	noGainCost, turnCost = 8, 5
)

const recordBits = 17

func newPromise(charge Charge) *promise {
	charge(4 << recordBits)
	return &promise{records: make([]uint32, 1<<recordBits)}
}

// weigh remembers a state, and gives its promise.
func (p *promise) weigh(c *candidate, seen tally) uint32 {
	cost, atoms := noveltyCost*int(c.novelty)+goalCost*c.Goals, c.Atoms
	if c.group >= c.parent.group { // Then no atom of the parent's can set a record.
		cost, atoms = cost+noGainCost, atoms[:len(atoms)-c.Inherited]
	}
	if c.via.move != c.parent.move {
		cost += turnCost
	}
	setsAny := false
	for _, things := range [...][]uint32{atoms, c.Patterns, c.Lines} {
		if p.setsRecord(things, c.group) {
			setsAny = true
		} else {
			cost += noRecordCost
		}
	}
	if setsAny {
		p.recordSetters++
	}
	cost += weighDoublings(int(seen.addEach(c.countsHash, c.Patterns)), patternCost)
	cost += weighDoublings(int(seen.addEach(uint32(c.Goals), c.Lines)), lineCost)
	cost += weighDoublings(c.Estimate-c.Approach, estimateCost) + weighDoublings(c.Approach, approachCost)
	return uint32(cost)
}

// hasStalled reports whether few of some states have shown anything new. Those of a small level soon stop doing so.
func (p *promise) hasStalled(states int64) bool {
	const mostStatesPerRecord = 16
	return states > mostStatesPerRecord*p.recordSetters
}

// setsRecord reports whether one of some things has never been seen in a state that was so far on.
// That is novelty as Katz, Lipovetzky, Moshkovich and Tuisov measure it.
func (p *promise) setsRecord(things []uint32, group uint32) (isRecord bool) {
	for _, thing := range things {
		record := &p.records[thing*0x9e3779b1>>(32-recordBits)]
		isRecord, *record = isRecord || ^group > *record, max(*record, ^group)
	}
	return isRecord
}

// weighDoublings is about a weight times the binary logarithm of one more than a count. It uses
// whole numbers, so that every machine searches alike.
func weighDoublings(count, weight int) int {
	value := min(max(count, 0), math.MaxUint16) + 1
	whole := bits.Len(uint(value)) - 1
	return weight*(whole-1) + weight*value>>whole
}
