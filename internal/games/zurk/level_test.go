package zurk

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

const lighthouseWin = "east\nget key\nget matches\nwest\nunlock door\nnorth\nlight lamp\n"

func loadText(t testing.TB, text string) *Level {
	t.Helper()
	level, problems := Load(game.Memory("test.wdl", []byte(text)))
	if level == nil {
		t.Fatalf("%s\n%v", text, problems)
	}
	return level
}

const pit = `Room(rim) { Description = "Rim."; Movements = { Move(down) = pit; Move(east) = hut; } }
Room(pit) { Description = "Pit."; }
Room(hut) { Description = "Hut."; Movements = { Move(west) = rim; } }
Object(rope) { Words = { cord } Description = "Hemp."; Motility = Mobile; Location = hut; }
Action(get, 1) { cond { (near($1)) { $1.location = Inventory; } } }
Action(climb, 0) { cond { (Player.location = pit & near(rope)) { win; } } }
Action(wish, 0) { cond { (Player.location = hut) { Player.location = pit; } } }`

// Progress files hold this hash, so it may never change.
func TestTheHashIsStable(t *testing.T) {
	if got := loadText(t, pit).Info(); got.Hash != "f198ba8f0f6eb9e41bed36ee" || got.Title != "test" {
		t.Errorf("info is %+v", got)
	}
}

func TestReplayCountsEveryLineUntilTheEnd(t *testing.T) {
	level := loadText(t, readText(t, "testdata/lighthouse.wdl"))
	for solution, want := range map[string]game.Outcome{
		lighthouseWin + "south\n":                                  {Status: game.Won, Steps: 7, State: Position{"tower", []string{"key", "matches"}}},
		"e\r\n\r\n  look \r\nsave x\r\nrestore x\r\nhint\r\nxyzzy": {Status: game.Unfinished, Steps: 6, State: Position{"shed", []string{}}},
		"e\nundo\nquit\neast":                                      {Status: game.Lost, Reason: "end", Steps: 3, State: Position{"shore", []string{}}},
		"west\nzurk> east\nget key\nzurk>\n":                       {Status: game.Unfinished, Steps: 1, State: Position{"shed", []string{}}},
	} {
		want.Cost = want.Steps
		if got, _ := level.Replay(solution); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, want %+v", solution, got, want)
		}
	}
}

func TestTheViewHasAllThatThePageShows(t *testing.T) {
	level := loadText(t, pit)
	fresh, _ := level.Open("")
	if text, _ := json.Marshal([]any{fresh.View(), level.Scene()}); strings.Contains(string(text), "null") {
		t.Errorf("a list is null in %s", text)
	}
	session, _ := level.Open("e\nget cord\nfly\nwish\nundo\n")
	if err := session.Do(TypedMark + "Examine my cord."); err != nil {
		t.Fatal(err)
	}
	want := View{
		Turns: []Turn{
			{"", []play.Entry{{Kind: play.Heading, Text: "rim"}, {Kind: play.Room, Text: "Rim."}}, 0},
			{"e", []play.Entry{{Kind: play.Heading, Text: "hut"}, {Kind: play.Room, Text: "Hut."}, {Kind: play.Room, Text: "You see: rope."}}, 1},
			{"get cord", []play.Entry{}, 2},
			{"fly", []play.Entry{{Kind: play.Warning, Text: `Unknown command "fly".`}}, 3},
			{"wish", []play.Entry{{Kind: play.Heading, Text: "pit"}, {Kind: play.Room, Text: "Pit."}}, 4},
			{"undo", []play.Entry{{Kind: play.Output, Text: "Undone: wish."}, {Kind: play.Heading, Text: "hut"}, {Kind: play.Room, Text: "Hut."}}, 5},
			{"Examine my cord.", []play.Entry{{Kind: play.Output, Text: "Hemp."}}, 5},
		},
		Status: game.Unfinished, Steps: 5, Room: "hut",
		Exits: []string{"west"}, Things: []string{}, Inventory: []string{"rope"}, Topics: []string{},
		Actions:  []Action{{"get", 1, 1}, {"climb", 0, 0}, {"wish", 0, 0}},
		Verbs:    strings.Fields("actions climb get help hint inventory look restart undo west wish"),
		Nouns:    []string{"cord", "rope"},
		Visited:  []play.VisitedRoom{{Name: "rim", Exits: []string{"down", "east"}}, {Name: "hut", Exits: []string{"west"}}, {Name: "pit", Exits: []string{}}},
		Passages: []play.Passage{{From: "rim", Command: "east", To: "hut"}, {From: "hut", Command: "wish", To: "pit"}},
	}
	if got := session.View(); !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
}

func TestHintsSeeThroughBuiltInCommands(t *testing.T) {
	level := loadText(t, pit)
	for solution, want := range map[string]game.Hint{
		"down\nundo\nlook\nfly\n":                {Kind: game.HintMove, Move: "east"},
		"down\nrestart\ne\nlook\nwish\nclimb\ni": {Kind: game.HintRewind, Rewind: "east\n"},
		"e\nget cord\nquit\n":                    {Kind: game.HintRewind, Rewind: "east\nget rope\n"},
		"e\nget cord\nwish\nclimb\n":             {Kind: game.HintDone},
	} {
		got := level.Hint(t.Context(), game.HintRequest{Solution: solution, Plan: "look\neast\nget rope\nwish\nclimb\n"})
		if got.Kind != want.Kind || got.Move != want.Move || got.Rewind != want.Rewind {
			t.Errorf("after %q the hint is %+v, want %+v", solution, got, want)
		}
	}
}

// FuzzSolution holds sessions, replays and the commands that a save would keep to
// the same position, for any solution or trace.
func FuzzSolution(f *testing.F) {
	level := loadText(f, readText(f, "testdata/lighthouse.wdl"))
	f.Add(lighthouseWin)
	f.Add("A shore.\nzurk> e\nzurk> zurk> TAKE the key\r\nzurk>\nzurk> undo\nzurk> restart\nzurk> undo\n")
	f.Add("the\nx door\nsave a b\nhint\nhelp\nactions\ne\nquit\nw")
	f.Fuzz(func(t *testing.T, solution string) {
		session, _ := level.Open(solution)
		outcome, _ := level.Replay(solution)
		if again, _ := level.Replay(session.Solution()); !reflect.DeepEqual(again, outcome) || session.Status() != outcome.Status {
			t.Fatalf("the solution gives %+v, but the session's gives %+v", outcome, again)
		}
		whole, _ := level.Adventure.Replay(solution)
		if short, _ := level.Adventure.Replay(game.JoinLines(whole.Commands())); !slices.Equal(short.State(), whole.State()) || short.Result() != whole.Result() {
			t.Fatalf("%q leads elsewhere", whole.Commands())
		}
	})
}
