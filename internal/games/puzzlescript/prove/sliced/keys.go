package sliced

import (
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// Keys has, for each motion and then for the restart key, the lanes whose input that is. The other lanes take a tick.
type Keys [analysis.MotionCount + 1]Lanes

const restartKey = analysis.MotionCount

// Pressing has one input in every lane.
func Pressing(input world.Motion) (keys Keys) {
	keys.Press(input, ^Lanes(0))
	return keys
}

// Press gives an input to some lanes that have none yet.
func (k *Keys) Press(input world.Motion, lanes Lanes) {
	if input != world.Still {
		k[analysis.IndexOf(input)] |= lanes
	}
}

// inputOf is that of one lane.
func (k *Keys) inputOf(lane int) (input world.Motion) {
	for i, lanes := range k {
		input |= world.Motion(lanes >> lane & 1 << i)
	}
	return input
}

// moving has the lanes whose input sets the player in motion.
func (k *Keys) moving() (lanes Lanes) {
	for _, pressed := range k[:restartKey] {
		lanes |= pressed
	}
	return lanes
}
