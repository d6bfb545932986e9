package making

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/author/check"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

func examine(t *testing.T, task catalog.Task, text string, budget game.Budget) Checklist {
	t.Helper()
	examiner, problems := NewExaminer(games.All(), task, "task")
	if examiner == nil {
		t.Fatal(problems)
	}
	return examiner.Examine(t.Context(), text, check.Options{Games: games.All(), Budget: budget})
}

func states(list Checklist) (text string) {
	for _, each := range list.Requirements {
		text += map[State]string{Met: "y", Unmet: "n", Unsettled: "?"}[each.State]
	}
	return text
}

const story = `World { Library = Standard; }
Room(yard) { Description = "A yard."; Movements = { Move(north) { cond { (key.location = Inventory) { Player.location = mill; } default { refuse("Locked."); } } } Move(east) = shed; } }
Room(shed) { Description = "A shed."; Movements = { Move(west) = yard; Move(down) = cellar; } }
Room(cellar) { Description = "A cellar."; Movements = { Move(up) = shed; } }
Room(mill) { Description = "A mill."; Movements = { Move(up) = loft; } }
Room(loft) { Description = "The story is over before anyone comes here."; Movements = { Move(down) = mill; } }
Object(key) { Description = "A key."; Motility = Mobile; Location = shed; }
Turn { cond { (Player.location = mill) { win; } } }
`

func TestAStoryIsHeldToItsTask(t *testing.T) {
	task := catalog.Task{Game: "zurk", Rules: "Level:\n    (Rooms >= 4)\n    (Rooms >= 5)\n    (Needs Key = true)\n    (Par >= 4)\n    Has Dead Ends\n        (= false)\n"}
	for text, want := range map[string]string{
		story: "yyynyyy",
		strings.Replace(story, "Move(up) = shed;", "Move(up) = mill;", 1): "yyynnny",
		strings.Replace(story, "Location = shed", "Location = loft", 1):   "ynnnnnn",
		"Room(": "nnnnnnn",
	} {
		if list := examine(t, task, text, game.Budget{}); states(list) != want || list.State != Unmet {
			t.Errorf("got %+v, want %s, for\n%s", list, want, text)
		}
	}
	task.Rules = "Level:\n    (Rooms >= 4)\n"
	if list := examine(t, task, story, game.Budget{}); list.State != Met || list.Requirements[2].Text != "A player can visit at least 4 rooms." {
		t.Errorf("got %+v", list)
	}
}

func TestWhatIsNotProvedIsNeitherMetNorUnmet(t *testing.T) {
	level := "map: |\n  L.S....\n  .......\n  G......\nlegend: {L: launcher right, S: spawner orange triangle, G: goal orange square}\n"
	if list := examine(t, catalog.Task{Game: "carrier", Rules: "Level:\n    (Par >= 2)\n"}, level, game.Budget{States: 1}); list.State != Unsettled {
		t.Errorf("got %+v", list)
	}
}

func TestEveryWishCanBeAskedOfItsGameAndNoStarterPasses(t *testing.T) {
	for _, kind := range games.All() {
		if !CanBeMade(kind) {
			continue
		}
		task, name := catalog.Task{Game: kind.About().Name, Rules: "Level:\n"}, lookup.Starter(kind).Path
		text := string(kind.Starter(name)[name])
		if list := examine(t, task, text, game.Budget{}); states(list) != "ny" {
			t.Errorf("%s with no rules: %+v", task.Game, list)
		}
		for _, wish := range Wishes(kind) {
			task.Rules += fmt.Sprintf("    (%s %s %s)\n", wish.Fact, wish.Sign, wish.Value)
		}
		list := examine(t, task, text, game.Budget{})
		if len(list.Requirements) != 2+len(Wishes(kind)) || strings.Contains(states(list), "?") || strings.Contains(fmt.Sprint(list.Requirements), "=") {
			t.Errorf("%s: %+v", task.Game, list)
		}
	}
}

func TestATaskThatCouldNotBeMarkedIsRefused(t *testing.T) {
	for task, want := range map[catalog.Task]string{
		{Game: "walrus"}: "no editor",
		{Game: "carrier", Rules: "Level:\n    (Rooms >= 8)\n"}: `no fact "Rooms"`,
		{Game: "zurk", Rules: "Level:\n    (Roms >= 8)\n"}:     "Roms",
	} {
		if examiner, problems := NewExaminer(games.All(), task, "task"); examiner != nil || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%+v gives %v", task, problems)
		}
	}
}
