package prove

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// corridor has twelve rooms in a row and twelve things to leave in them. From the
// last room a slide leads to a vault, where the key wins.
func corridor(slideTest, more string) string {
	const length = 12
	var text strings.Builder
	for i := range length {
		onward := fmt.Sprintf("Move(east) = room%d;", i+1)
		if i == length-1 {
			onward = "Move(slide) { cond { (" + slideTest + ") { Player.location = vault; } } }"
		}
		fmt.Fprintf(&text, "Room(room%d) { Description = \"\"; Movements = { %s Move(west) = room%d; } }\n", i, onward, max(i-1, 0))
		fmt.Fprintf(&text, "Object(thing%d) { Description = \"\"; Motility = Mobile; Location = room%[1]d; }\n", i)
	}
	return text.String() + `Room(vault) { Description = ""; }
Object(key) { Description = ""; Motility = Mobile; Location = room3; }
Action(get, 1) { cond { (near($1)) { $1.location = Inventory; } } }
Action(drop, 1) { cond { ($1.location = Inventory) { $1.location = Player.location; } } }
Action(open, 0) { cond { (Player.location = vault & near(key)) { win; } } }
` + more
}

const withKey, withThing = "key.location = Inventory", "thing11.location = Inventory"

func prove(ctx context.Context, t *testing.T, text string, adjust func(*model.Task)) game.Report {
	task, source := taskOf(t, text)
	if adjust != nil {
		adjust(&task)
	}
	return Report(source, task, Find(ctx, task, newFinders))
}

func sentences(report game.Report) (said []string) {
	for _, problem := range report.Problems {
		said = append(said, problem.Message+" / "+problem.Hint)
	}
	return said
}

func TestALargeWorldIsProvedFreeOfDeadEnds(t *testing.T) {
	report := prove(t.Context(), t, corridor(withKey, "World { Carry = 6; }"), nil)
	if report.Cost != 14 || report.DeadEnds.Verdict != game.NoDeadEnds || report.Stop != "" || len(report.Problems) > 0 {
		t.Errorf("the report is %+v", report)
	}
	if want := []string{"over 10^15 states can be reached; they were taken as sets, not listed"}; !slices.Equal(report.Notes, want) {
		t.Errorf("the notes are %q", report.Notes)
	}
}

func TestALargeWorldsFaultsAreNamed(t *testing.T) {
	report := prove(t.Context(), t, corridor(withThing, `Room(attic) { Description = ""; }
Action(shout, 1) { cond {
  ($1 = key & thing0.location = vault) { error("echo"); }
  ($1 = thing5 & thing5.location = attic) { print("never"); }
  ($1 = thing6 & thing6.location = vault) { print("seldom"); }
  default { print("nothing"); }
} }`), nil)
	want := []string{
		`the room "attic" cannot be reached / `,
		`the error "echo" is reached by 16 commands / `,
		`this clause can never run / its test never holds, or an earlier clause always runs first`,
		`dead end after 13 commands: the last, "slide", leaves the game running with no way to win / ` +
			`it takes the player to vault; the game could still be won if key were carried (not in room3)`,
	}
	if got := sentences(report); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the problems are\n%s", strings.Join(got, "\n"))
	}
}

func TestALongWinHasAParUnlessAnyWinWillDo(t *testing.T) {
	text := corridor(withKey+" & thing0.location = room11 & thing11.location = room0", "")
	if report := prove(t.Context(), t, text, func(task *model.Task) { task.SolutionOnly = true }); !report.Optimal || report.Cost != 40 {
		t.Errorf("the report is %+v", report)
	}
	var announced []int
	report := prove(t.Context(), t, text, func(task *model.Task) {
		task.SolutionOnly, task.AnyWin, task.Found = true, true, func(_ string, cost int) { announced = append(announced, cost) }
	})
	if report.Optimal || report.LowerBound < 2 || report.LowerBound > 40 || announced[len(announced)-1] != report.Cost {
		t.Errorf("after %v the report is %+v", announced, report)
	}
}

// The corridor is won in 14 commands.
func TestTimersInALargeWorld(t *testing.T) {
	const ticking = "Turn { cond { default { Player.time = Player.time - 1; } } }"
	for name, test := range map[string]struct{ more, want string }{
		"a chime":            {`Variable(time) { Values = {0..200} InitVal = 200; }` + ticking + `Turn { cond { (Player.time = 0) { print(""); } } }`, "winnable 14 true none"},
		"a deadline":         {`Variable(time) { Values = {0..200} InitVal = 200; }` + ticking + `Turn { cond { (Player.time = 0) { end; } } }`, "winnable 14 true found"},
		"just enough time":   {`Variable(time) { Values = {0..14} InitVal = 14; }` + ticking + `Turn { cond { (Player.time = 0) { end; } } }`, "winnable 14 true found"},
		"one turn too short": {`Variable(time) { Values = {0..13} InitVal = 13; }` + ticking + `Turn { cond { (Player.time = 0) { end; } } }`, "unwinnable 0 false"},
	} {
		report := prove(t.Context(), t, corridor(withKey, test.more), nil)
		got := fmt.Sprint(report.Verdict, " ", report.Cost, " ", report.Optimal)
		if report.DeadEnds != nil {
			got += " " + string(report.DeadEnds.Verdict)
		}
		blamesTheTurn := slices.ContainsFunc(sentences(report), func(said string) bool { return strings.Contains(said, "this Turn") })
		if got != test.want || report.Stop != "" || blamesTheTurn != strings.HasSuffix(got, "found") {
			t.Errorf("with %s the report is %s: %+v", name, got, report)
		}
	}
}

func TestAHintKnowsWhenNoWinIsLeft(t *testing.T) {
	for room, want := range map[int32]game.Verdict{5: game.Winnable, 12: game.Unwinnable} {
		report := prove(t.Context(), t, corridor(withThing, ""), func(task *model.Task) {
			task.SolutionOnly, task.Start[world.PlayerPlace] = true, room
			// With everything but the key in hand, even the vault has too many states to list.
			for i, place := range task.World.Places {
				if strings.HasPrefix(place.Name, "thing") {
					task.Start[i] = place.Index(task.World.Inventory)
				}
			}
		})
		if report.Verdict != want {
			t.Errorf("from room %d the verdict is %s", room, report.Verdict)
		}
	}
}

// Whatever the memory, what is said is true, and more memory says no less.
func TestTooLittleMemoryLeavesThingsUnknown(t *testing.T) {
	var phases []string
	for memory := int64(1 << 16); memory <= 1<<24; memory += memory / 4 {
		report := prove(t.Context(), t, corridor(withKey, "World { Carry = 6; }"), func(task *model.Task) { task.Budget.Memory = memory })
		phase := fmt.Sprint(report.Verdict, " ", report.Stop)
		if report.DeadEnds != nil {
			phase += " " + string(report.DeadEnds.Verdict)
		}
		phases = append(phases, phase)
		if report.Stop == "" {
			break
		}
	}
	if got, want := slices.Compact(phases), []string{"unknown memory", "winnable memory unknown", "winnable  none"}; !slices.Equal(got, want) {
		t.Errorf("with more and more memory the reports are %q", got)
	}
}

func TestAnInterruptedProofClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	task, _ := taskOf(t, corridor(withKey, ""))
	p := newProver(ctx, task, newFinders)
	cancel()
	p.proveByRelations()
	if found := p.finish(); found.Stop != game.Interrupted || found.Unwinnable() || found.AllCauses || found.Coverage != nil {
		t.Errorf("the findings are %+v", found)
	}
}

func TestAnUnwinnableWorldSaysWhy(t *testing.T) {
	report := prove(t.Context(), t, corridor("key.location = vault", ""), nil)
	if want := "no play comes to the win on line 29; the player can never enter vault"; report.WhyNot != want {
		t.Errorf("the reason is %q", report.WhyNot)
	}
}

func TestPositionsAreCounted(t *testing.T) {
	const pit = `Room(hall) { Description = ""; Movements = { Move(down) = pit; Move(up) { cond { default { win; } } } } } Room(pit) { Description = ""; }`
	report := prove(t.Context(), t, pit, func(task *model.Task) { task.Facts = countedFacts })
	if report.Facts[game.Positions] != 2.0 || report.Facts[game.LostPositions] != 1.0 {
		t.Errorf("the facts are %v", report.Facts)
	}
}

func TestTheAuthorsSolutionIsTakenUp(t *testing.T) {
	task, _ := taskOf(t, corridor(withKey, ""))
	task.Known = new("east\neast\neast\nget key\n" + strings.Repeat("east\n", 8) + "slide\nopen\n")
	p := newProver(t.Context(), task, newFinders)
	p.takeKnown()
	if len(p.Best()) != 14 {
		t.Errorf("the win has %d commands", len(p.Best()))
	}
}
