package prove

import (
	"context"

	"playproof/internal/game"
	"playproof/internal/zurk/world"
)

// mostCommands bounds the work of expanding one state: an action of four
// arguments, in a world of a hundred objects, is a hundred million commands.
const mostCommands = 1 << 18

// commandList numbers the commands of a world that may ever be accepted.
type commandList struct {
	commands []world.Command
	// of gives the span of commands that have each verb.
	of map[*world.Verb]span
	// Of a verb's commands that only print, one is needed to let time pass. The
	// others are spare: they matter only to which clauses can run.
	needed map[*world.Verb][]world.Command
	spare  []world.Command
}

type span struct{ from, end int }

// newCommandList leaves out what is spare if only a solution is wanted. It stops
// with OutOfStates if there are too many commands.
func newCommandList(ctx context.Context, task Task) (*commandList, game.Stop) {
	const mostTried, triesBetweenPolls = 64 * mostCommands, 1 << 8
	w, c := task.World, &commandList{of: map[*world.Verb]span{}, needed: map[*world.Verb][]world.Command{}}
	var verbs []*world.Verb
	for _, room := range w.Rooms {
		verbs = append(verbs, room.Moves...)
	}
	objects, tried := w.AllObjects(), 0
	for _, verb := range append(verbs, w.Actions...) {
		from, canWait := len(c.commands), false
		for command := range verb.Commands(objects) {
			tried++
			if tried > mostTried || len(c.commands) > mostCommands {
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
		c.of[verb] = span{from, len(c.commands)}
	}
	return c, ""
}

func (c *commandList) add(command world.Command, isSpare bool, task Task) {
	if !isSpare {
		c.commands, c.needed[command.Verb] = append(c.commands, command), append(c.needed[command.Verb], command)
	} else if !task.SolutionOnly {
		c.commands, c.spare = append(c.commands, command), append(c.spare, command)
	}
}

const commandBytes = 8 * (1 + world.MaxArguments)

// bytes allows for each command's being in two lists.
func (c *commandList) bytes() int64 {
	return 2 * commandBytes * int64(cap(c.commands))
}
