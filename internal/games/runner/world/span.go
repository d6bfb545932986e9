package world

import (
	"math"
	"slices"
)

// Span is the whole numbers from first to last: times, mostly.
type Span struct{ First, Last int }

// Forever is later than anything happens, with room left to add to it.
const Forever = math.MaxInt32 / 2

// The empty span, and the whole of time.
var (
	Never  = Span{0, -1}
	Always = Span{-Forever, Forever}
)

// Empty reports whether it holds no number.
func (s Span) Empty() bool { return s.Last < s.First }

// Size counts its numbers.
func (s Span) Size() int { return max(s.Last-s.First+1, 0) }

// Holds reports whether a time is in it.
func (s Span) Holds(time int) bool { return s.First <= time && time <= s.Last }

// Middle is the time furthest from both ends.
func (s Span) Middle() int { return (s.First + s.Last) / 2 }

// Shift moves it later.
func (s Span) Shift(by int) Span { return Span{s.First + by, s.Last + by} }

// Meet is the intersection.
func (s Span) Meet(other Span) Span {
	return Span{max(s.First, other.First), min(s.Last, other.Last)}
}

// Overlaps reports whether the intersection holds anything.
func (s Span) Overlaps(other Span) bool { return !s.Meet(other).Empty() }

// Cut appends to pieces what is left of s without the holes, which it sorts.
// A hole of no size, such as {5, 4}, still parts what is on either side of it.
func (s Span) Cut(pieces, holes []Span) []Span {
	slices.SortFunc(holes, func(a, b Span) int { return a.First - b.First })
	for _, hole := range holes {
		if piece := s.Meet(Span{s.First, hole.First - 1}); !piece.Empty() {
			pieces = append(pieces, piece)
		}
		s.First = max(s.First, hole.Last+1)
	}
	if !s.Empty() {
		pieces = append(pieces, s)
	}
	return pieces
}
