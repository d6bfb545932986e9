package prove

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
	"playproof/internal/testkit/seeded"
)

// checkLooserSystems holds to the truth what is concluded without the relevant system's sets.
func (r *trial) checkLooserSystems() (complete bool) {
	p := r.newProver()
	p.Offer(r.listed.win, len(r.listed.win))
	p.Attempt(model.Unlimited, func() {
		for _, system := range []*symbolic.System{p.LoosestSystem(), p.Untimed} {
			p.causesWithoutTimers(system)
		}
		p.finders.RunTimersDown()
		p.ruleOutOtherCauses()
	})
	if got := r.checkFaults(p.findings()); p.AllCauses && len(got) != len(r.faults) {
		r.Fatalf("the others are ruled out after %v, but all are %v", got, r.faults)
	}
	// Whichever fault is not known, it must not be ruled out.
	for fault := range r.faults {
		p.Attempt(model.Unlimited, func() {
			allBut := func(kind string) func(int) bool {
				return func(clause int) bool { return fmt.Sprint(kind, clause) != fault }
			}
			if p.rulesOutAllBut(allBut("cause "), allBut("doom ")) {
				r.Fatalf("%s is ruled out", fault)
			}
		})
	}
	return p.AllCauses && p.Timers.Any() && p.Causes != nil
}

// checkHorizon holds a deadline's bound to the shortest win, and returns whether there is one.
func (r *trial) checkHorizon() (bounded bool) {
	p := r.newProver()
	p.Attempt(model.Unlimited, func() {
		bounded = p.Timers.Any() && p.Planner(p.Relevant).Horizon(p.Relevant.Start, planner.Unbounded) < planner.Unbounded
		p.winInTime(planner.Unbounded)
	})
	if bounded && (p.Unwinnable() != r.listed.unwinnable || len(p.Best()) != len(r.listed.win)) {
		r.Fatalf("the horizon gives a win of %d, and unwinnable %v", len(p.Best()), p.Unwinnable())
	}
	return bounded
}

var deadlines = []string{
	"",
	"Turn { cond { default { Player.left = Player.left - 1; } } } Turn { cond { (Player.left = 0) { end; } } }",
	"Turn { cond { (Player.left = 1) { end; } default { Player.left = previous(Player.left); } } }",
	"Turn { cond { (Player.location != hall) { Player.left = Player.left - 1; } } } Turn { cond { (Player.left = 0) { end; } } }",
	"Turn { cond { (Player.left = 0) { doom; Player.location = hall; } default { Player.left = Player.left - 1; } } }",
}

func TestWhatIsSaidOfLongTimersAgreesWithListing(t *testing.T) {
	kinds := tally{}
	seeded.Check(t, 90, func(random *rapid.T) {
		text := randomWorld(rapid.Uint64().Draw(random, "seed"), rapid.Uint64().Draw(random, "stream")) +
			"Variable(left) { Values = {0..4} InitVal = 4; } Action(leave, 0) { cond { (Player.location = loft & near(key)) { win; } } }" +
			rapid.SampledFrom(deadlines).Draw(random, "deadline")
		r, _ := newTrial(t, random, text, 120)
		if r.listed.stop != "" {
			return
		}
		bounded, complete := r.checkHorizon(), false
		if r.listed.win != nil {
			r.faults = r.oracle.faults(r.task.Start)
			complete = r.checkLooserSystems()
		}
		kinds.count(map[string]bool{
			"a horizon and a win": bounded && r.listed.win != nil, "a horizon and no win": bounded && r.listed.win == nil,
			"a list completed without the timers": complete, "several faults": len(r.faults) > 1,
		})
	})
	kinds.check(t)
}

func TestADeadlineDoesNotRuleOutAWinByFreeCommands(t *testing.T) {
	task, _ := taskOf(t, corridor("Player.turns = 5", `Variable(time) { Values = {0..2} InitVal = 0; }
Variable(turns) { Values = {0..5} InitVal = 0; }
Turn { cond { (Player.time = 2) { end; } default { Player.time = Player.time + 1; } } }
Action(wind, 0) { Free = yes; cond { (Player.turns != 5) { Player.turns = Player.turns + 1; } } }
Action(chime, 0) { cond { (Player.turns = 5) { win; } } }`))
	p := newProver(t.Context(), task, newFinders)
	p.Attempt(model.Unlimited, p.Translate)
	if p.Attempt(model.Unlimited, func() { p.winInTime(planner.Unbounded) }); p.Unwinnable() {
		t.Error("five turns of the key and a chime win, but that was ruled out")
	}
}

func TestADeadlineHidesNoOtherCause(t *testing.T) {
	report := prove(t.Context(), t, corridor(withThing, `Variable(time) { Values = {0..200} InitVal = 0; }
Turn { cond { (Player.time = 200) { end; } default { Player.time = Player.time + 1; } } }
Action(melt, 0) { cond { (near(key) & thing0.location = room9) { key.location = Nowhere; } } }`), nil)
	var lines []int
	for _, cause := range report.DeadEnds.Causes {
		lines = append(lines, cause.Line)
	}
	// These are the slide, the Turn and "melt".
	if slices.Sort(lines); !slices.Equal(lines, []int{23, 31, 32}) || report.DeadEnds.Incomplete {
		t.Errorf("the causes are %+v", report.DeadEnds)
	}
}

// The metaCommands take over 40 commands, and the player starves after 20 without a meal.
func TestAWinGoesOutOfItsWayToEat(t *testing.T) {
	task, _ := taskOf(t, corridor(withKey+" & thing0.location = room11 & thing11.location = room0 & ghost.met = yes", `World { Carry = 3; }
Variable(hunger) { Values = {0..20} InitVal = 0; }
Turn { cond { (Player.hunger = 20) { end; } default { Player.hunger = Player.hunger + 1; } } }
Action(eat, 1) { cond { ($1.location = Inventory & ($1 = thing2 | $1 = thing5 | $1 = thing8)) { $1.location = Nowhere; Player.hunger = 0; } } }
Object(ghost) { Description = ""; Motility = Scenery; Location = room4; Vars = { met = no } }
Turn { cond { (ghost.location = room4) { ghost.location = room5; } (ghost.location = room5) { ghost.location = room6; } default { ghost.location = room4; } } }
Action(greet, 0) { cond { (near(ghost)) { ghost.met = yes; } } }`))
	p := newProver(t.Context(), task, newFinders)
	p.Attempt(model.Unlimited, p.Translate)
	step := p.finders.Wins(p.Meter)
	for range 20 {
		if !p.Won() {
			step()
		}
	}
	if run := task.Replay(p.Best()); run.Result != world.Won || !strings.Contains(run.Text, "eat") {
		t.Errorf("the win is %q", run.Text)
	}
}
