package zurk

import (
	"encoding/binary"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
)

// NodeAfter implements game.Plain. It tries every verb on every choice of objects.
func (l *Level) NodeAfter(solution string) game.Node {
	player, _ := l.Adventure.Replay(solution)
	return nodeOf(l.Adventure.World, player.State(), player.Result())
}

func nodeOf(w *world.World, state world.State, result world.Result) game.Node {
	key, _ := binary.Append(nil, binary.LittleEndian, state)
	node := game.Node{Key: string(key), Status: game.Lost}
	switch result {
	case world.Won:
		node.Status = game.Won
	case world.Done, world.Refused:
		node.Status = game.Unfinished
	}
	node.Steps = func(yield func(game.Step) bool) {
		machine, objects := &world.Machine{World: w, State: slices.Clone(state), Quiet: true}, w.AllObjects()
		for _, verb := range w.Verbs(state.Room()) {
			for command := range verb.Commands(objects) {
				// A command that changes nothing is still a step, so that the search counts the work.
				step := game.Step{To: node}
				if result := machine.Do(command); result != world.Refused && (result != world.Done || len(machine.Changes) > 0) {
					step = game.Step{To: nodeOf(w, slices.Clone(machine.State), result), Doom: machine.Doomed}
				}
				if machine.Undo(machine.Changes); !yield(step) {
					return
				}
			}
		}
	}
	return node
}
