package sliced

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Series plays any number of moves, each with its own position and input, a machine's lanes at a time.
type Series struct {
	machine *Machine
	play    func(Keys, Lanes, []uint64) Outcome
	// waiting has the positions of the moves that have not been played yet.
	waiting [][]uint64
	keys    Keys
	// outcomes and lasted have one for each LaneCount of the moves that have been played, and words a position for each of those.
	outcomes []Outcome
	lasted   []Lanes
	words    []uint64
}

// NewSeries prepares a series that is played by the machine's Play or Guess.
func (m *Machine) NewSeries(play func(Keys, Lanes, []uint64) Outcome) *Series {
	return &Series{machine: m, play: play, waiting: slices.Collect(slices.Chunk(make([]uint64, LaneCount*m.StateWords), m.StateWords))[:0]}
}

// Begin forgets the moves of the last series.
func (s *Series) Begin() { s.outcomes, s.lasted, s.words = s.outcomes[:0], s.lasted[:0], s.words[:0] }

// Position is where to write that of the next move.
func (s *Series) Position() []uint64 { return s.waiting[:LaneCount][len(s.waiting)] }

// Add makes a move in the Position. The moves of a series are numbered from 0.
func (s *Series) Add(input world.Motion) {
	s.keys.Press(input, 1<<len(s.waiting))
	if s.waiting = s.waiting[:len(s.waiting)+1]; len(s.waiting) == LaneCount {
		s.Finish()
	}
}

// Finish plays the moves that still wait.
func (s *Series) Finish() {
	if len(s.waiting) == 0 {
		return
	}
	first, length := len(s.words), len(s.waiting)*s.machine.StateWords
	s.words = slices.Grow(s.words, length)[:first+length]
	s.outcomes = append(s.outcomes, s.play(s.keys, s.machine.Load(s.waiting), s.words[first:]))
	s.lasted = append(s.lasted, s.machine.lasted)
	s.waiting, s.keys = s.waiting[:0], Keys{}
}

// IsLong reports whether a move of a finished series took three turns or more.
func (s *Series) IsLong(move int) bool { return s.lasted[move/LaneCount]>>(move%LaneCount)&1 != 0 }

// End gives the outcome that a move of a finished series has a lane of, and its position if that has Changed.
func (s *Series) End(move int) (outcome *Outcome, lane Lanes, state []uint64) {
	width := s.machine.StateWords
	return &s.outcomes[move/LaneCount], 1 << (move % LaneCount), s.words[move*width:][:width]
}
