package compile

import (
	"slices"
	"strconv"

	"playproof/internal/games/puzzlescript/world"
)

// count is how many expansions a sketch has, or some number past the limit.
func (s *sketch) count() int {
	count := 1
	for _, options := range s.choices {
		count = min(count*options, MaxRules+1)
	}
	return count
}

// expansion is a sketch with one option picked for each choice.
type expansion struct {
	*sketch
	picks []int
}

func (s *sketch) expansion(n int) expansion {
	picks := make([]int, 1+len(s.choices))
	for i, options := range slices.Backward(s.choices) {
		picks[1+i], n = n%options, n/options
	}
	return expansion{s, picks}
}

// settle is what a term stands for in this expansion.
func (v expansion) settle(t term) (named *meaning, motion world.Motion) {
	named = t.named
	if t.objectChoice != 0 && v.paired {
		named = named.inOrder()[v.picks[t.objectChoice]]
	} else if t.objectChoice != 0 {
		named = named.members[v.picks[t.objectChoice]]
	}
	if len(t.motions) > 0 {
		motion = t.motions[v.picks[t.motionChoice]]
	}
	return named, motion
}

// key is equal for expansions of one rule that read the same.
func (v expansion) key() string {
	var key []byte
	if last := len(v.cells) - 1; v.cells[last].bracket < last || v.ofFork {
		key = append(key, byte(v.direction))
	}
	for _, cell := range v.cells {
		for _, side := range [][]term{cell.left, cell.right} {
			for _, t := range side {
				named, motion := v.settle(t)
				if motion == world.Still {
					key = append(key, t.modifier...)
				}
				key = append(strconv.AppendInt(append(key, ' '), int64(named.serial), 36), ' ', byte(motion))
			}
			key = append(key, '|')
		}
	}
	return string(key)
}
