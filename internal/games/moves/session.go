package moves

import (
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

// session is a position with the letters that led to it.
type session[P Position[P]] struct {
	level    *Level[P]
	position P
	played   []rune
}

func (s *session[P]) step(move int) error {
	if s.Status() == game.Won {
		return phrase.New("the level is already won")
	}
	if err := s.level.Rules.Step(s.position, move); err != nil {
		return err
	}
	s.played = append(s.played, s.level.Moves[move].Letter)
	return nil
}

// Do implements game.Session. A move is one letter of a solution.
func (s *session[P]) Do(text string) error {
	move, err := s.level.parse(text)
	if err != nil {
		return err
	}
	if err = s.step(move); err == nil {
		s.level.recent.keep(s)
	}
	return err
}

// Moves implements game.Session.
func (s *session[P]) Moves() []string {
	var letters []string
	for i, move := range s.level.Moves {
		if s.Status() != game.Won && s.level.Rules.Step(s.position.Clone(), i) == nil {
			letters = append(letters, string(move.Letter))
		}
	}
	return letters
}

// View implements game.Session.
func (s *session[P]) View() any { return s.level.Rules.View(s.position) }

// Solution implements game.Session.
func (s *session[P]) Solution() string { return string(s.played) }

// Status implements game.Session.
func (s *session[P]) Status() game.Status {
	if s.level.Rules.Won(s.position) {
		return game.Won
	}
	return game.Unfinished
}
