package compile

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// motionWords has what each absolute word for motion may stand for, in the order in which rules expand.
var motionWords = map[string][]world.Motion{
	"up": {world.Up}, "down": {world.Down}, "left": {world.Left}, "right": {world.Right}, "action": {world.Action},
	"horizontal": {world.Left, world.Right},
	"vertical":   {world.Up, world.Down},
	"orthogonal": {world.Up, world.Down, world.Left, world.Right},
	"moving":     {world.Up, world.Down, world.Left, world.Right, world.Action},
}

// motionsOf lists the directions that some words stand for: all four, if there are no words.
func motionsOf(words []string) []world.Motion {
	if len(words) == 0 {
		return motionWords["orthogonal"]
	}
	var motions []world.Motion
	for _, word := range words {
		motions = append(motions, motionWords[word]...)
	}
	return motions
}

// quarterTurns is how far each arrow is turned clockwise from a rule's direction.
var quarterTurns = map[string]int{">": 0, "v": 1, "<": 2, "^": 3}

func isRelative(word string) bool {
	_, isArrow := quarterTurns[word]
	return isArrow || word == "parallel" || word == "perpendicular"
}

// motionsFacing lists what a word before a name may stand for in a rule of some
// direction. It is empty for a word that is no motion.
func motionsFacing(direction world.Motion, word string) []world.Motion {
	clockwise := []world.Motion{world.Up, world.Right, world.Down, world.Left}
	if turns, isArrow := quarterTurns[word]; isArrow {
		return []world.Motion{clockwise[(slices.Index(clockwise, direction)+turns)%4]}
	} else if !isRelative(word) {
		return motionWords[word]
	}
	if (direction == world.Left || direction == world.Right) == (word == "parallel") {
		return motionWords["horizontal"]
	}
	return motionWords["vertical"]
}
