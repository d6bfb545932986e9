package zurk

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

const (
	yard    = `World { Library = Standard; } Room(yard) { Description = "%s"; %s } Room(mill) { Description = "Flour."; } `
	ending  = `Turn { cond { (Player.location = mill) { win; } } } `
	doorKey = `Object(key) { Description = "Iron."; Motility = Mobile; Location = yard; }
Object(door) { Description = "Oak."; Motility = Sessile; Location = yard; Vars = { open = no, locked = yes, key = key } } `
	north = "Movements = { Move(north) = mill; }"
)

// allSaid is every message that check would give.
func allSaid(t *testing.T, text string) string {
	level, problems := Load(game.Memory("story.wdl", []byte(text)))
	said := ""
	if level != nil {
		report := referee.Prove(t.Context(), level, game.Request{})
		said, problems = fmt.Sprintf("%s %d. %s\n", report.Verdict, report.Cost, report.WhyNot), append(problems, report.Problems...)
	}
	for _, problem := range problems {
		said += problem.Message + " / " + problem.Hint + "\n"
	}
	return said
}

func TestAMessageSaysWhatToType(t *testing.T) {
	for _, c := range []struct{ shown, inYard, rest, want string }{
		{"", "", `Object(lamp) { Description = "x"; Location = yard; }`, "add Motility = Mobile;"},
		{"", "", `Turn { if (Player.location = mill) { win; } }`, "write cond { (TEST)"},
		{"", "", `Turn { cond { if (Player.location = mill) { win; } } }`, `leave out "if"`},
		{"", "", `Turn { cond { (dark and dark) { win; } } }`, "write & for and"},
		{"", "", `Turn { cond { (Player.location = mill and Player.location = mill) { win; } } }`, "write & for and"},
		{"", "dark = true;", "", "write Vars = { dark = yes }"},
		{"", "Vars = { dark = true }", "", "write dark = yes"},
		{"", "", `Turn { cond { default { print("He says "hello" to you."); } } }`, `write \" for a quotation mark`},
		{"", north, "", "add one, such as Turn { cond { (Player.location = mill) { win; } } }"},
		{"", "Vars = { dark = yes }", `Object(lamp) { Description = "x"; Motility = Mobile; Location = yard; Vars = { lit = no } }
			Turn { cond { (lamp.lit = yes) { win; } } }`, `can never run / nobody can find "lamp", which starts unlit in the dark of "yard"`},
		{"", north, doorKey + ending, "walk straight past / write the move as Move(north) = ROOM through door;"},
		{"", "Movements = { Move(north) = mill through dor; }", doorKey + ending, `did you mean "door"?`},
		{"", "Movements = { Move(north) = mill through key; }", doorKey + ending, "give it Vars = { open = no }"},
		{"There is a rusty sword here.", north, ending, "shows a rusty sword, but no object is called that"},
		{"Weeds. A pump is on the ground.", north, ending + `Object(pump) { Description = "x"; Motility = Sessile; Location = mill; }`, "give it Location = yard;"},
	} {
		if said := allSaid(t, fmt.Sprintf(yard, c.shown, c.inYard)+c.rest); !strings.Contains(said, c.want) {
			t.Errorf("%s %s gives\n%swant %s", c.inYard, c.rest, said, c.want)
		}
	}
}

func TestADoorStopsAMoveAndIsSeenFromBothSides(t *testing.T) {
	text := fmt.Sprintf(yard, "There is a door here.", "Movements = { Move(north) = mill through door; }") + doorKey
	if said := allSaid(t, text+ending); said != "winnable 4. \n" {
		t.Errorf("check says %s", said)
	}
	for setup, want := range map[string]string{"": "The door is locked.", "take key; unlock door key": "The door is closed.", "take key; unlock door key; open door": "You see: door."} {
		if _, answer, _ := tryLine(loadText(t, text), setup, "north"); !strings.Contains(answer, want) {
			t.Errorf("after %q, north gives %q", setup, answer)
		}
	}
}
