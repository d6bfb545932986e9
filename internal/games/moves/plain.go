package moves

import "playproof/internal/games/game"

// Uncertain is a Position whose Key may not tell all of its future, as after chance.
type Uncertain interface{ IsUncertain() bool }

// NodeAfter implements game.Plain.
func (l *Level[P]) NodeAfter(solution string) game.Node {
	s, _ := l.play(solution)
	return l.nodeOf(s.position)
}

func (l *Level[P]) nodeOf(position P) game.Node {
	node := game.Node{Key: position.Key(), Status: game.Unfinished}
	if doubted, may := any(position).(Uncertain); may && doubted.IsUncertain() {
		node.Key = ""
	}
	if l.Rules.Won(position) {
		node.Status = game.Won
	}
	node.Steps = func(yield func(game.Step) bool) {
		for move := range l.Moves {
			if next := position.Clone(); l.Rules.Step(next, move) == nil && !yield(game.Step{To: l.nodeOf(next), Restarts: l.Moves[move].Restarts}) {
				return
			}
		}
	}
	return node
}
