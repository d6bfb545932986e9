package sliced

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
)

// Get gives the class that the field holds in a packed position.
func (f *Field) Get(state []uint64) analysis.Content {
	return f.Classes[state[f.at>>6]>>(f.at&63)&(1<<f.width-1)]
}

// Put changes the field in a packed position, and reports whether it can hold that class.
func (f *Field) Put(state []uint64, class analysis.Content) bool {
	value := slices.Index(f.Classes, class)
	if value >= 0 {
		state[f.at>>6] = state[f.at>>6]&^((1<<f.width-1)<<(f.at&63)) | uint64(value)<<(f.at&63)
	}
	return value >= 0
}
