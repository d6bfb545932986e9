package moves

import (
	"slices"
	"strings"
	"sync"
)

// recent keeps a few positions of recent play, so that an undo late in a long game
// need not start from the beginning. Only sessions use it: no replay or proof does.
type recent[P Position[P]] struct {
	mutex sync.Mutex
	// stops are in the order of play, and each one's moves begin with the last one's.
	stops []stop[P]
}

type stop[P Position[P]] struct {
	played   string
	position P
}

const (
	movesBetweenStops = 16
	maxStops          = 64
)

// forgetBeyond drops the stops that are not on the way to a solution.
func (t *recent[P]) forgetBeyond(solution string) {
	for len(t.stops) > 0 && !strings.HasPrefix(solution, t.stops[len(t.stops)-1].played) {
		t.stops = t.stops[:len(t.stops)-1]
	}
}

func (t *recent[P]) keep(s *session[P]) {
	if len(s.played)%movesBetweenStops != 0 {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.forgetBeyond(s.Solution())
	if len(t.stops) == maxStops {
		t.stops = slices.Delete(t.stops, 0, 1)
	}
	t.stops = append(t.stops, stop[P]{s.Solution(), s.position.Clone()})
}

// resume opens a session from the last stop on its way. It is nil unless the
// solution is as a session writes it, and holds no fault to report.
func (l *Level[P]) resume(solution string) *session[P] {
	s := &session[P]{level: l}
	l.recent.mutex.Lock()
	l.recent.forgetBeyond(solution)
	if stops := l.recent.stops; len(stops) > 0 {
		s.played, s.position = []rune(stops[len(stops)-1].played), stops[len(stops)-1].position.Clone()
	}
	l.recent.mutex.Unlock()
	if s.played == nil {
		s.position = l.Rules.Start()
	}
	for _, letter := range solution[len(s.Solution()):] {
		if s.Do(string(letter)) != nil {
			return nil
		}
	}
	return s
}
