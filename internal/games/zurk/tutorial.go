package zurk

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// Sketch is what the editor shows beside a story's text.
type Sketch struct {
	// Scene is nil while the text has an error.
	Scene *Scene   `json:"scene"`
	Steps []Lesson `json:"steps"`
}

// Lesson is one step of the tutorial, which builds on the starter.
type Lesson struct {
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Changes []Change `json:"changes"`
	// Done is true of any story that has what the step teaches, whatever it is called there.
	Done bool `json:"done"`

	isDone func(*world.World) bool
}

// Change is something to type: in place of other text or, if Old is "", at the end.
type Change struct {
	Old string `json:"old"`
	New string `json:"new"`
}

var lessons = []Lesson{{
	Title:   "Make it yours",
	Text:    "Whatever is between quotation marks is shown to the player. Give the story a title of your own, and then press Try it.",
	Changes: []Change{{`Title = "The Mill";`, `Title = "The Miller's Gold";`}},
	isDone:  func(w *world.World) bool { return w.Title != "" && w.Title != "The Mill" },
}, {
	Title: "Add a room",
	Text:  "A Move is a way out of a room. It goes one way only, so a new room needs a move in and a move back. Watch the map.",
	Changes: []Change{{"Move(south) = yard;", "Move(south) = yard;\n    Move(down) = cellar;"}, {"", `Room(cellar) {
  Description = "A cellar. The steps lead up.";
  Movements = { Move(up) = mill; }
}`}},
	isDone: func(w *world.World) bool { return len(w.Rooms) > 2 },
}, {
	Title: "Hide the gold in a chest",
	Text:  "A Sessile thing stays where it is. Holds = In lets other things be inside it. Vars are facts about it that can change, such as whether it is open.",
	Changes: []Change{{"Location = mill;", "Location = chest;"}, {"", `Object(chest) {
  Description = "It is made of oak.";
  Motility = Sessile;
  Location = cellar;
  Holds = In;
  Vars = { open = no }
}`}},
	isDone: func(w *world.World) bool {
		return slices.ContainsFunc(w.Objects, func(object world.Object) bool { return object.Holds != world.Nothing })
	},
}, {
	Title: "Lock a door",
	Text:  `A door stops a player only if a move goes "through" it. That also puts the door in both rooms, so it needs no Location.`,
	Changes: []Change{{"Move(north) = mill;", "Move(north) = mill through door;"}, {"Move(south) = yard;", "Move(south) = yard through door;"}, {"", `Object(door) {
  Description = "It has a large keyhole.";
  Motility = Sessile;
  Vars = { open = no, locked = yes, key = key }
}

Object(key) {
  Description = "It is red with rust.";
  Motility = Mobile;
  Location = yard;
}`}},
	isDone: func(w *world.World) bool {
		return hasVariable(w, "locked") && slices.ContainsFunc(w.Rooms, func(room world.Room) bool {
			return slices.ContainsFunc(room.Moves, func(move *world.Verb) bool { return len(move.Body) > 1 })
		})
	},
}, {
	Title: "Put out the light",
	Text:  "In a dark room the player sees nothing, unless something there is lit. Leave the lamp where it is light enough to find it.",
	Changes: []Change{{"Room(cellar) {", "Room(cellar) {\n  Vars = { dark = yes }"}, {"", `Object(lamp) {
  Description = "It is full of oil.";
  Motility = Mobile;
  Location = mill;
  Vars = { lit = no }
}`}},
	isDone: func(w *world.World) bool { return hasVariable(w, "dark") && hasVariable(w, "lit") },
}, {
	Title: "Leave no dead end",
	Text:  "A dead end is where a player is stuck for good, and is not told. An unlit lamp that is dropped in the dark is one. Each line of a cond has a test in ( ) and what to do in { }. The word refuse says no.",
	Changes: []Change{{"", `Action(drop, 1) { cond {
  (Player.location = cellar) { refuse("You would never find it again."); }
} }

Action(put, 2) { cond {
  ($1 = lamp) { refuse("You had better keep hold of the lamp."); }
} }`}},
	isDone: func(w *world.World) bool { return hasOwnAction(w, "drop") },
}, {
	Title: "Add someone to talk to",
	Text:  "People are objects too. In an Action, $1 stands for the thing or person that the player names.",
	Changes: []Change{{"", `Object(miller) {
  Name = "Old Tom";
  Description = "He mutters about his money.";
  Motility = Sessile;
  Location = yard;
}

Action(talk, 1) { cond {
  ($1 = miller) { print("He says, \"Take the lamp, and look downstairs.\""); }
} }`}},
	isDone: func(w *world.World) bool { return hasOwnAction(w, "talk") },
}}

func hasVariable(w *world.World, name string) bool {
	return slices.ContainsFunc(w.Places, func(place world.Place) bool {
		return strings.HasSuffix(place.Name, "."+name) && slices.Contains(place.Labels, wdl.Yes)
	})
}

func hasOwnAction(w *world.World, name string) bool {
	return slices.ContainsFunc(w.Actions, func(action *world.Verb) bool { return action.Name == name && !action.IsLibrary })
}

// Sketch implements game.Sketcher.
func (Game) Sketch(text string) any {
	sketch := Sketch{Steps: slices.Clone(lessons)}
	if level, _ := Load(game.Memory("story.wdl", []byte(text))); level != nil {
		sketch.Scene = new(level.Scene().(Scene))
		for i := range sketch.Steps {
			sketch.Steps[i].Done = lessons[i].isDone(level.Adventure.World)
		}
	}
	return sketch
}

// Edit implements game.Editor. The one change is "step N", which types a step of the tutorial.
func (Game) Edit(text, change string) (string, error) {
	number, _ := strconv.Atoi(strings.TrimPrefix(change, "step "))
	if number < 1 || number > len(lessons) {
		return "", errors.New("the tutorial has no such step")
	}
	for _, each := range lessons[number-1].Changes {
		switch {
		case each.Old == "":
			text = strings.TrimRight(text, "\n") + "\n\n" + each.New + "\n"
		case !strings.Contains(text, each.Old):
			return "", errors.New("your story has no " + each.Old + " any more, so type this step yourself, with your own names")
		default:
			text = strings.Replace(text, each.Old, each.New, 1)
		}
	}
	return text, nil
}
