package zurk

import (
	"fmt"

	"playproof/internal/games/zurk/world"
)

// Branches implements game.Branching. Most commands that a story accepts only print something.
func (l *Level) Branches(after string) (branches [][]string) {
	const plenty = 2000
	player, _ := l.Adventure.Replay(after)
	if player.Over() {
		return nil
	}
	trial := &world.Machine{World: l.Adventure.World, State: player.State(), Quiet: true}
	branchTo := map[string]int{}
	for _, line := range player.Accepted(plenty) {
		command, isOne := player.Command(line)
		if !isOne {
			continue
		}
		result := trial.Do(command)
		if result > world.Refused || len(trial.NetChanges()) > 0 {
			position := fmt.Sprint(result, trial.State)
			if _, met := branchTo[position]; !met {
				branchTo[position], branches = len(branches), append(branches, nil)
			}
			branches[branchTo[position]] = append(branches[branchTo[position]], line)
		}
		trial.Undo(trial.Changes)
	}
	return branches
}
