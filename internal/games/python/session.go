package python

import (
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/python/world"
)

// session is a player writing a program and trying it.
type session struct {
	level *Level
	text  string
	// What has been found since the text last changed.
	view   View
	status game.Status
}

// Open implements game.Level. It takes any text, since a program that is being typed is
// seldom in the language.
func (l *Level) Open(solution string) (game.Session, []diag.Problem) {
	return &session{level: l, text: solution, status: game.Unfinished}, nil
}

// Do implements game.Session. The moves are:
//
//	write\nTEXT    replace the program; a hint puts the line that it points at after "write"
//	run            run it on the queue that is shown
//	judge          hold it to every queue
//	stop           forget what was found
func (s *session) Do(move string) error {
	head, text, hasText := strings.Cut(move, "\n")
	switch verb, _, _ := strings.Cut(head, " "); {
	case verb == "write" && hasText:
		*s = session{level: s.level, text: text, status: game.Unfinished}
	case move == "stop":
		s.view, s.status = View{}, game.Unfinished
	case move == "run" || move == "judge":
		s.try(move == "judge")
	default:
		return phrase.New("That is not a move in this game.")
	}
	return nil
}

func (s *session) try(onEveryQueue bool) {
	program, refusal := world.Compile(s.text)
	if refusal != nil {
		s.view = View{Refusal: &Remark{Span: refusal.Span, Text: refusal.Why.String()}}
		return
	} else if !onEveryQueue {
		s.view, s.status = View{Shown: s.level.film(program, s.level.Gems)}, game.Unfinished
		return
	}
	verdict := s.level.judge(s.text, program)
	s.view.Verdict, s.status = s.level.judgementOf(program, verdict), game.Lost
	if verdict.Fault == nil {
		s.status = game.Won
	}
}

// Moves implements game.Session. It lists none for text that is not in the language.
func (s *session) Moves() []string {
	if _, refusal := world.Compile(s.text); refusal != nil {
		return nil
	}
	return []string{"judge", "run", "stop", "write\nfor gem in spawner:\n    deliver(gem)\n", "write\n"}
}

// View implements game.Session.
func (s *session) View() any {
	view := s.view
	view.Text = s.text
	return view
}

// Solution implements game.Session.
func (s *session) Solution() string { return s.text }

// Status implements game.Session.
func (s *session) Status() game.Status { return s.status }
