package sliced

import "math/bits"

// slotSet is a set of slots that can be listed in time that goes by its size.
type slotSet struct {
	bits []uint64
	// words lists the words of bits that are not zero.
	words []int
}

func (s *slotSet) add(word int, mask uint64) {
	if s.bits[word] == 0 {
		s.words = append(s.words, word)
	}
	s.bits[word] |= mask
}

func (s *slotSet) all(yield func(slot int) bool) {
	for _, word := range s.words {
		for rest := s.bits[word]; rest != 0; rest &= rest - 1 {
			if !yield(word<<6 + bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

func (s *slotSet) clear() {
	for _, word := range s.words {
		s.bits[word] = 0
	}
	s.words = s.words[:0]
}
