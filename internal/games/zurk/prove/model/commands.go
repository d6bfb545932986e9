package model

import (
	"context"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
)

// MostCommands bounds the work of expanding one state: an action of four
// arguments, in a world of a hundred objects, is a hundred million commands.
const MostCommands = 1 << 18

// CommandList numbers the commands of a world that may ever be accepted.
type CommandList struct {
	Commands []world.Command
	// Of gives the span of commands that have each verb.
	Of map[*world.Verb]Span
	// Of a verb's commands that only print, one is needed to let time pass. The
	// others are spare: they matter only to which clauses can run.
	Needed map[*world.Verb][]world.Command
	Spare  []world.Command
}

// Span is a range of the numbers of commands.
type Span struct{ From, End int }

// newCommandList leaves out what is spare if only a solution is wanted. It stops
// with OutOfStates if there are too many commands.
func newCommandList(ctx context.Context, task Task) (*CommandList, game.Stop) {
	const mostTried, triesBetweenPolls = 64 * MostCommands, 1 << 8
	w, c := task.World, &CommandList{Of: map[*world.Verb]Span{}, Needed: map[*world.Verb][]world.Command{}}
	var verbs []*world.Verb
	for _, room := range w.Rooms {
		verbs = append(verbs, room.Moves...)
	}
	objects, tried := w.AllObjects(), 0
	for _, verb := range append(verbs, w.Actions...) {
		from, canWait := len(c.Commands), false
		for command := range verb.Commands(objects) {
			tried++
			if tried > mostTried || len(c.Commands) > MostCommands {
				return nil, game.OutOfStates
			} else if tried%triesBetweenPolls == 0 {
				if stop := task.Budget.Spent(ctx, 0, c.bytes()); stop != "" {
					return nil, stop
				}
			}
			if w.MayAccept(command) {
				onlyPrints := w.OnlyPrints(command)
				c.add(command, onlyPrints && canWait, task)
				canWait = canWait || onlyPrints
			}
		}
		c.Of[verb] = Span{from, len(c.Commands)}
	}
	return c, ""
}

func (c *CommandList) add(command world.Command, isSpare bool, task Task) {
	if !isSpare {
		c.Commands, c.Needed[command.Verb] = append(c.Commands, command), append(c.Needed[command.Verb], command)
	} else if !task.SolutionOnly {
		c.Commands, c.Spare = append(c.Commands, command), append(c.Spare, command)
	}
}

// CommandBytes is the size of a command.
const CommandBytes = 8 * (1 + world.MaxArguments)

// bytes allows for each command's being in two lists.
func (c *CommandList) bytes() int64 {
	return 2 * CommandBytes * int64(cap(c.Commands))
}
