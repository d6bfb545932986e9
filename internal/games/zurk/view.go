package zurk

import (
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

// View is a game in progress, as the page shows it.
type View struct {
	// Turns start with the intro and the first room, for which nothing was typed.
	Turns  []Turn      `json:"turns"`
	Status game.Status `json:"status"`
	// Steps counts the commands so far, which is the solution's cost.
	Steps int    `json:"steps"`
	Room  string `json:"room"`
	Dark  bool   `json:"dark"`
	// Exits are the room's moves, in the author's order. Each is a whole command.
	Exits []string `json:"exits"`
	// Things are the objects at hand that are not held; "look NAME" describes one.
	Things    []string `json:"things"`
	Inventory []string `json:"inventory"`
	// Topics are what the story has named so far that can be asked about.
	Topics  []string `json:"topics"`
	Actions []Action `json:"actions"`
	// Verbs complete the first word of a command, and Nouns any later one. Both
	// are sorted and in lower case.
	Verbs []string `json:"verbs"`
	Nouns []string `json:"nouns"`
	// Visited and Passages are the map so far, in the order of discovery.
	Visited  []play.VisitedRoom `json:"visited"`
	Passages []play.Passage     `json:"passages"`
}

// Turn is a line as it was typed, with its answer.
type Turn struct {
	Typed   string       `json:"typed"`
	Entries []play.Entry `json:"entries"`
	// Steps counts the commands of the solution after it.
	Steps int `json:"steps"`
}

// Action is a command once Arity names of objects follow its Name. If it is also
// one with fewer, Least is the fewest.
type Action struct {
	Name  string `json:"name"`
	Arity int    `json:"arity"`
	Least int    `json:"least"`
}

// View implements game.Session.
func (s *session) View() any {
	player := s.player
	return View{
		Turns:     slices.Clone(s.turns),
		Status:    s.Status(),
		Steps:     len(s.commands),
		Room:      player.Room().Name,
		Dark:      player.IsDark(),
		Exits:     play.VerbNames(player.Room().Moves),
		Things:    s.story.NamesOf(slices.DeleteFunc(player.AtHand(), player.Holds)),
		Inventory: player.Inventory(),
		Topics:    s.story.NamesOf(player.Topics()),
		Actions:   actionsOf(player.Player),
		Verbs:     player.Verbs(),
		Nouns:     player.Nouns(),
		Visited:   slices.Clone(player.Atlas.Rooms),
		Passages:  slices.Clone(player.Atlas.Passages),
	}
}

func actionsOf(player *play.Player) []Action {
	actions, places := []Action{}, map[string]int{}
	for word, action := range player.Actions() {
		if place, listed := places[word]; listed {
			actions[place] = Action{word, max(actions[place].Arity, action.Arity), min(actions[place].Least, action.Arity)}
		} else {
			places[word], actions = len(actions), append(actions, Action{word, action.Arity, action.Arity})
		}
	}
	return actions
}
