package world

// How often PuzzleScript repeats things before it gives up and goes on.
const (
	// MaxPasses is the most passes over one group.
	MaxPasses = 200
	// MaxLoops is the most jumps back in one run of the early or the late groups.
	// At the next jump, the rest of that run is left out.
	MaxLoops = 200
)

// Group is the rules that one line expands to, with those of the lines that "+"
// joins to it. Its rules are applied in order, again and again, until a pass
// changes nothing.
type Group struct {
	Rules []Rule
	// Random groups instead apply one match of one rule, chosen by chance, once.
	Random bool
	// Rigid numbers the early groups that have a rigid rule, from 1. Others have 0.
	Rigid int
	// EndsLoop marks the last group before an "endloop". After it, the run goes back to
	// the group LoopStart if any group, even one before the loop, has changed
	// anything since the run began or last went back.
	EndsLoop  bool
	LoopStart int
}

// Rule is a rule after expansion: it has one direction, absolute motions, and no
// property that spans layers or has to be inferred.
//
// To apply it, all matches of each bracket are listed first. Every combination
// of them, with the first bracket's varying fastest, is then replaced if it
// still matches. Its commands are given if each bracket had a match at all.
type Rule struct {
	// Line is the line of the file that it came from.
	Line int
	// Direction leads from each cell of a bracket to the next. Matches are listed
	// by their first cell: row by row for Left and Right, column by column for Up
	// and Down, always from the top left; and then by their gaps, shortest first.
	Direction Motion
	Brackets  [][]Cell
	// Rigid rules mark the layers that they claim with their group's number.
	Rigid    bool
	Commands Commands
	Extras   Extras
	// Barred rules are those that a play must do without. See Game.Barring. Like a
	// command, that can end a move, so a prover must see all that such a rule does.
	Barred bool
}

// Cell is one cell of a bracket: what it must hold, and what becomes of it.
type Cell struct {
	// Ellipsis stands for a gap of any number of cells, or none. It is never first
	// or last in its bracket, and has nothing else set.
	Ellipsis bool
	// Needs has at most one entry for a layer, and so have Forbids and Effects.
	Needs   []Need
	Forbids []Forbid
	Effects []Effect
	// Spawn, unless empty, has objects of which chance picks one after the
	// effects. It takes the place of whatever is on its layer, and that layer's
	// motion is cleared unless an effect has just set it.
	Spawn []Object
	// Crowds says that the rule also names an object for a layer of Spawn. PuzzleScript
	// then keeps both, which no Grid can hold, so nothing is proved of such a rule.
	Crowds bool
}

// Need asks for one of some objects on a layer.
type Need struct {
	Layer   int
	Objects Set
	// Motion, unless Still, is the motion that the layer must have.
	Motion Motion
	// Stationary asks that it has none.
	Stationary bool
}

// Forbid asks for none of some objects on a layer.
type Forbid struct {
	Layer   int
	Objects Set
}

// Effect changes one layer of a cell.
type Effect struct {
	Layer int
	// Remove empties the layer if it holds one of these. Then Put, unless None,
	// takes the place of whatever is there.
	Remove Set
	Put    Object
	// Stop is the motions that are cleared, and then Move is set. If Move is not
	// Still, Stop is AnyMotion. To stop AnyMotion is to claim the layer.
	Stop, Move Motion
	// RandomMove has chance pick Move from the four directions.
	RandomMove bool
}

// Commands are the words at the end of a rule.
type Commands struct {
	Again, Cancel, Checkpoint, Restart, Win bool
	// Sounds has bit N set for sfxN. It never changes play.
	Sounds uint64
	// Message, unless empty, is shown at the end of the turn, which then loses its Win.
	Message string
}

// wording is what a turn has last done to the text of the message.
type wording uint8

const (
	untouched wording = iota
	written
	wiped
)

// gather adds a rule's commands to the turn's. A rule that cancels or restarts
// drops all others, earlier and later, and cancelling comes first.
func (t *turn) gather(more Commands) {
	c := &t.commands
	switch {
	case c.Cancel || c.Restart && !more.Cancel:
		return
	case more.Cancel || more.Restart:
		*c, t.wording = more, wiped
	default:
		c.Again, c.Checkpoint, c.Win = c.Again || more.Again, c.Checkpoint || more.Checkpoint, c.Win || more.Win
		c.Sounds |= more.Sounds
		if c.Message == "" {
			c.Message = more.Message
		}
	}
	if more.Message != "" {
		t.wording = written
	}
}
