package world

import "slices"

// MaxRigidGroups is the most groups that may have rigid rules.
const MaxRigidGroups = 30

// maxWork bounds the gaps and combinations that one move may try, in all its turns:
// a rule of several brackets can have more combinations than there is time for.
const maxWork = 20_000_000

// turn runs the rules once over a board.
type turn struct {
	board
	position *Position
	commands Commands
	// wording, unlike the commands, outlasts a try that a rigid group spoils.
	wording wording
	used    []*Rule
	// banned has the rigid groups that failed, and are left out for the rest of the turn.
	banned [MaxRigidGroups + 2]bool
	work   int
	// events is nil unless someone is watching.
	events *Events

	forkTurn

	everyCell, candidates []int
}

func (t *turn) spend() bool {
	const workBetweenPolls = 1 << 12
	if t.work++; t.work%workBetweenPolls == 0 {
		t.poll()
	}
	return t.work <= maxWork
}

func (t *turn) poll() {
	if t.Interrupted != nil && t.Interrupted() {
		t.work = maxWork + 1
	}
}

// runRules takes the board from before, which it holds now, through the early
// rules, movement and the late rules. It reports false if the player had to move and did not.
func (t *turn) runRules(before Grid, input Motion) bool {
	var players []int
	if input != Still {
		players = slices.DeleteFunc(t.cellsWith(nil, t.Player.Objects), func(cell int) bool { return !t.selects(t.Player, cell) })
	}
	clear(t.banned[:])
	t.wording = untouched
	t.poll()
	for {
		t.commands, t.used, t.forkTurn = Commands{}, t.used[:0], forkTurn{}
		for place, motion := range t.position.Drift {
			t.setMotion(place, motion)
		}
		t.push(players, input)
		t.run(t.Early)
		if !t.banFailed(t.move()) {
			break
		}
		t.restore(before)
		t.events.rolledBack()
	}
	t.rest()
	t.run(t.Late)
	t.position.Drift = nil
	if slices.ContainsFunc(t.moving, func(motion Motion) bool { return motion != Still }) {
		t.position.Drift = slices.Clone(t.motions)
	}
	t.rest()
	left := func(cell int) bool { return !t.selects(Selector{Objects: t.Player.Objects}, cell) }
	return !t.RequirePlayerMovement || len(players) == 0 || slices.ContainsFunc(players, left)
}

func (t *turn) push(players []int, input Motion) {
	for _, cell := range players {
		for place := cell * t.Layers; place < (cell+1)*t.Layers; place++ {
			if t.Player.Objects.Has(t.grid[place]) {
				t.setMotion(place, input)
			}
		}
	}
}
