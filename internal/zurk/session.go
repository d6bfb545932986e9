package zurk

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/zurk/play"
)

// session is a player with a record of the game so far.
type session struct {
	player     *play.Player
	commands   []string
	transcript []play.Entry
	trail      []string
	atlas      *atlas
}

// Open implements game.Level.
func (l *Level) Open(solution string) (game.Session, []diag.Problem) {
	player := l.Adventure.NewPlayer()
	s := &session{player: player, transcript: player.Opening(), trail: []string{player.Room().Name}, atlas: newAtlas(player.Room())}
	for _, command := range play.Split(solution) {
		if player.Over() {
			break
		}
		s.enter(command)
	}
	return s, nil
}

// Do implements game.Session. A move is any line that can be typed. One that the
// world refuses is still a step, and its warning goes in the transcript.
func (s *session) Do(move string) error {
	command := play.Tidy(move)
	switch {
	case s.player.Over():
		return errors.New("the game is over: undo, or start again")
	case command == "":
		return errors.New("type a command first")
	case strings.ContainsFunc(command, func(char rune) bool { return unicode.IsControl(char) && char != '\t' }):
		return errors.New("a command is one line of plain text")
	}
	s.enter(command)
	return nil
}

var errandsOnThePage = map[string]string{
	play.Save:    "There is no need to save: the page keeps your progress.",
	play.Restore: "Saved games are for the console. The page keeps your progress by itself.",
	play.Hint:    "Hints come from the Hint button, if this campaign has them.",
}

func (s *session) enter(command string) {
	from := s.player.Room()
	reply := s.player.Type(command)
	s.commands, s.trail = append(s.commands, command), append(s.trail, s.player.Room().Name)
	s.transcript = append(append(s.transcript, play.Entry{Kind: play.Command, Text: command}), reply.Entries...)
	if reply.Errand != "" {
		s.transcript = append(s.transcript, play.Entry{Kind: play.Warning, Text: errandsOnThePage[reply.Errand]})
	}
	if to := s.player.Room(); to != from && reply.Played != "" {
		s.atlas.walk(from, reply.Played, to)
	}
}

// Moves implements game.Session.
func (s *session) Moves() []string {
	const plenty = 200
	if s.player.Over() {
		return nil
	}
	return append(s.player.Accepted(plenty), "look", "inventory")
}

// Solution implements game.Session.
func (s *session) Solution() string { return game.JoinLines(s.commands) }

// Status implements game.Session.
func (s *session) Status() game.Status { return statusOf(s.player) }

// View implements game.Session.
func (s *session) View() any {
	return View{
		Transcript: append([]play.Entry{}, s.transcript...),
		Status:     s.Status(),
		Steps:      len(s.commands),
		Room:       s.player.Room().Name,
		Trail:      slices.Clone(s.trail),
		Exits:      play.VerbNames(s.player.Room().Moves),
		Things:     s.player.Here(),
		Inventory:  s.player.Inventory(),
		Actions:    actionsOf(s.player),
		Verbs:      s.player.Verbs(),
		Nouns:      s.player.Nouns(),
		Visited:    slices.Clone(s.atlas.rooms),
		Passages:   append([]Passage{}, s.atlas.passages...),
	}
}
