package analysis

import "playproof/internal/games/puzzlescript/world"

// window is a run of the words of a set of cells.
//
// In a large level the sets grow only at a few edges at a time, so a rule is tried again only near those. That misses nothing. Whether
// a bracket matches, and what it does there, depend only on the cells that it lies on. So a match that is new, or does something
// new, lies on a cell that has grown since the rule was last tried. It is then wholly within the bracket's length of that cell.
type window struct{ first, end int }

func (w window) of(cells Cells) Cells { return cells[w.first:w.end] }

func (s *Shape) whole() window { return window{0, s.Words} }

// wordsWithin is the most words by which two cells can differ that are some steps apart.
func (s *Shape) wordsWithin(steps int, direction world.Motion) int {
	stride := s.Stride(direction)
	return (steps*max(stride, -stride) + 63) / 64
}

// marginOf is the most words by which two cells of one bracket of a rule can differ.
func (s *Shape) marginOf(rule *world.Rule) int {
	steps := 0
	for _, bracket := range rule.Brackets {
		steps = max(steps, len(bracket)-1)
		for i := range bracket {
			if bracket[i].Ellipsis {
				steps = max(steps, s.Width, s.Height)
			}
		}
	}
	return s.wordsWithin(steps, rule.Direction)
}

// windowsSince covers each word that has grown since some time, with a margin on both sides. The list lasts until the next call.
func (r *Reach) windowsSince(clock, margin int) []window {
	// To go through a few more words is quicker than to begin another window.
	const leastGap = 4
	r.windows = r.windows[:0]
	for word, grown := range r.wordGrown {
		if grown <= clock {
			continue
		}
		near := window{max(word-margin, 0), min(word+margin+1, r.Words)}
		if last := len(r.windows) - 1; last >= 0 && near.first < r.windows[last].end+leastGap {
			r.windows[last].end = near.end
		} else {
			r.windows = append(r.windows, near)
		}
	}
	return r.windows
}
