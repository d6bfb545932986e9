package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Gives reports whether the commands of any rule that can match pass a test.
func (r *Reach) Gives(test func(world.Commands) bool) bool {
	return slices.ContainsFunc(r.Rules, func(rule *Rule) bool { return test(rule.Commands) })
}

// maySkipLevel reports whether the turn after a restart may wipe that restart's message, which wins.
func (r *Reach) maySkipLevel() bool {
	return r.Game.RunRulesOnStart &&
		r.Gives(func(given world.Commands) bool { return given.Restart && given.Message != "" }) &&
		r.Gives(func(given world.Commands) bool { return (given.Restart || given.Cancel) && given.Message == "" })
}

// messagesSteer reports whether it may change play that a rule gives a message and no other
// command. That can lose a "win", have the conditions tested after a turn that opens the
// level, or hold up "again" if a rigid group takes the rule back.
func (r *Reach) messagesSteer() bool {
	rigid := slices.ContainsFunc(r.Early, func(group Group) bool { return group.Rigid != 0 && len(group.Live) > 0 })
	return r.Commands.Win || r.Game.RunRulesOnStart && (r.Opens || r.Commands.Restart) || rigid && r.Game.Repeats()
}
