package prove

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
)

// treasureHunt uses the standard library. It has sixteen rooms in a row, four doors
// that can be locked again, and four gems to put in a case.
func treasureHunt(more string) string {
	const rooms = 16
	var text strings.Builder
	for i := range rooms {
		move := func(word string, to, door int) string {
			if door%4 != 2 {
				return fmt.Sprintf("Move(%s) = room%d;", word, min(max(to, 0), rooms-1))
			}
			return fmt.Sprintf("Move(%s) { cond { (door%d.open = yes) { Player.location = room%d; } } }", word, door/4, to)
		}
		objects := ""
		if i%4 == 1 || i%4 == 2 {
			objects = fmt.Sprintf("ObjRef(door%d)", i/4)
		}
		fmt.Fprintf(&text, "Room(room%d) { Description = \"\"; Objects = { %s } Movements = { %s %s } }\n", i, objects, move("east", i+1, i+1), move("west", i-1, i))
	}
	for i := range 4 {
		fmt.Fprintf(&text, `Object(door%[1]d) { Description = ""; Motility = Sessile; Vars = { open = no, locked = yes, key = key%[1]d } }
Object(key%[1]d) { Description = ""; Motility = Mobile; Location = room%[2]d; }
Object(gem%[1]d) { Description = ""; Motility = Mobile; Location = room%[3]d; Vars = { scored = no } }
`, i, 4*i, 4*i+3)
	}
	return text.String() + `World { Library = Standard; }
Object(case) { Description = ""; Motility = Sessile; Location = room0; Holds = In; }
` + more
}

const allInCase = "Turn { cond { (gem0.location = case & gem1.location = case & gem2.location = case & gem3.location = case) { win; } } }\n"

func scoring() string {
	text := "Variable(score) { Values = {0..4} InitVal = 0; }\n"
	for i := range 4 {
		text += fmt.Sprintf("Turn { cond { (gem%[1]d.location = case & gem%[1]d.scored = no) { gem%[1]d.scored = yes; Player.score = Player.score + 1; } } }\n", i)
	}
	return text + "Turn { cond { (Player.score = 4) { win; } } }\n"
}

func TestATreasureHuntWithLockedDoorsIsSettledWithLittleWork(t *testing.T) {
	for name, goal := range map[string]string{"all at once": allInCase, "by a score": scoring()} {
		task, _ := taskOf(t, treasureHunt(goal))
		p, hasDeadEnds := newProver(t.Context(), task, newFinders), true
		p.Attempt(model.Unlimited, p.Translate)
		if p.Timers.Any() {
			t.Errorf("%s: something is taken for a timer", name)
		}
		if !p.Attempt(model.MethodWork/2, func() { hasDeadEnds = p.Model(p.Relevant).Solve() }) || hasDeadEnds {
			t.Errorf("%s: it is not proved free of dead ends", name)
		}
	}
}

func TestALampThatGoesOutIsNoFaultOfTheLastCommand(t *testing.T) {
	report := prove(t.Context(), t, `Room(hall) { Description = ""; Movements = { Move(down) = cellar; } }
Room(cellar) { Description = ""; Movements = { Move(up) = hall; } }
Variable(oil) { Values = {0..5} InitVal = 5; } Variable(lit) = yes;
Action(light, 0) { cond { (Player.lit = no) { Player.lit = yes; } } }
Action(dig, 0) { cond { (Player.location = cellar & Player.lit = yes) { win; } } }
Action(wait, 0) { cond { default { print(""); } } }
Turn { cond {
  (Player.lit = yes & Player.oil > 0) { Player.oil = Player.oil - 1; }
  (Player.lit = yes) { Player.lit = no; }
} }`, nil)
	var lines []int
	for _, problem := range report.Problems {
		lines = append(lines, problem.Line)
	}
	if slices.Sort(lines); report.DeadEnds.Verdict == game.NoDeadEnds || !slices.Equal(lines, []int{8, 9}) {
		t.Errorf("the causes are at lines %v: %q", lines, sentences(report))
	}
}
