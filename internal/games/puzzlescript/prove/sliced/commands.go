package sliced

import "playproof/internal/games/puzzlescript/world"

// commands has the lanes in which each command has been given this turn.
type commands struct {
	again, cancel, checkpoint, message, restart, win Lanes
	// written and wiped tell what was last done to the text of the message. They are never dropped.
	written, wiped Lanes
	// barred has the lanes in which a barred rule has been used.
	barred Lanes
}

// any has the lanes with a command that could lead somewhere.
func (c *commands) any() Lanes { return (c.again | c.checkpoint | c.restart | c.win) &^ c.cancel }

func (c *commands) drop(lanes Lanes) {
	*c = commands{
		c.again &^ lanes, c.cancel &^ lanes, c.checkpoint &^ lanes, c.message &^ lanes, c.restart &^ lanes, c.win &^ lanes,
		c.written, c.wiped, c.barred,
	}
}

// add gathers a rule's commands. A rule that cancels or restarts drops all others, earlier
// and later, and cancelling comes first.
func (c *commands) add(more *world.Commands, lanes Lanes) {
	lanes &^= c.cancel
	if !more.Cancel {
		lanes &^= c.restart
	}
	if more.Cancel || more.Restart {
		c.drop(lanes)
		c.written, c.wiped = c.written&^lanes, c.wiped|lanes
	}
	if more.Again {
		c.again |= lanes
	}
	if more.Cancel {
		c.cancel |= lanes
	}
	if more.Checkpoint {
		c.checkpoint |= lanes
	}
	if more.Message != "" {
		c.message, c.written, c.wiped = c.message|lanes, c.written|lanes, c.wiped&^lanes
	}
	if more.Restart {
		c.restart |= lanes
	}
	if more.Win {
		c.win |= lanes
	}
}
