package zurk

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/typing"
	"playproof/internal/games/zurk/world"
)

// TypedMark comes before a move that is a line as the player typed it. Any other
// move is a line of a solution.
const TypedMark = "> "

// session is a player with a record of the game so far.
type session struct {
	story    *play.Adventure
	player   *typing.Interpreter
	commands []string
	turns    []Turn
}

// Open implements game.Level.
func (l *Level) Open(solution string) (game.Session, []diag.Problem) {
	s := &session{story: l.Adventure, player: typing.New(l.Adventure)}
	s.player.OnPage = true
	s.turns = []Turn{{Entries: s.headed(s.player.Opening(), s.player.Room())}}
	for _, command := range play.Split(solution) {
		if s.player.Over() {
			break
		}
		s.replay(command)
	}
	return s, nil
}

// Do implements game.Session. A line of a solution is a step even if the world
// refuses it. Of a typed line, only the commands that change the position are
// kept. One that asks to undo, restart, hint or quit is refused with that word,
// since those are the page's to do.
func (s *session) Do(move string) error {
	line, isTyped := strings.CutPrefix(move, TypedMark)
	line = play.Tidy(line)
	switch {
	case line == "":
		return errors.New("type a command first")
	case strings.ContainsFunc(line, func(char rune) bool { return unicode.IsControl(char) && char != '\t' }):
		return errors.New("a command is one line of plain text")
	case isTyped:
		return s.interpret(line)
	case s.player.Over():
		return errOver
	}
	s.replay(line)
	return nil
}

var errOver = errors.New("the game is over: undo, or start again")

func (s *session) replay(command string) {
	reply := s.player.Replay(command)
	s.commands = append(s.commands, command)
	s.turns = append(s.turns, Turn{command, s.headed(reply.Entries, s.player.Room()), len(s.commands)})
}

var fileCommands = map[string]string{
	play.Save:    "There is no need to save: the page keeps your progress.",
	play.Restore: "Saved games are for the console. The page keeps your progress by itself.",
}

func (s *session) interpret(line string) error {
	turn, wasOver := Turn{Typed: line, Entries: []play.Entry{}}, s.player.Over()
	for _, step := range s.player.Interpret(line) {
		switch needless := fileCommands[step.MetaCommand]; {
		case needless != "":
			step.Reply = play.Say(play.Warning, "%s", needless)
		case step.MetaCommand != "":
			return errors.New(step.MetaCommand)
		case wasOver:
			return errOver
		case step.Changed:
			s.commands = append(s.commands, step.Played)
		}
		turn.Entries = append(turn.Entries, s.headed(step.Entries, step.Room)...)
	}
	turn.Steps = len(s.commands)
	s.turns = append(s.turns, turn)
	return nil
}

// headed puts a room's name before its description.
func (s *session) headed(entries []play.Entry, room *world.Room) []play.Entry {
	entries = append([]play.Entry{}, entries...)
	if first := slices.IndexFunc(entries, func(entry play.Entry) bool { return entry.Kind == play.Room }); first >= 0 {
		return slices.Insert(entries, first, play.Entry{Kind: play.Heading, Text: s.story.Spoken(room.Name)})
	}
	return entries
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
func (s *session) Status() game.Status { return statusOf(s.player.Player) }
