package compile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

func (c *compiler) compileRules() {
	if !c.rulesAreWithinLimits() {
		return
	}
	lastGroup := map[bool]int{}
	for _, written := range c.File.Rules {
		rules := c.expand(written)
		if len(rules) == 0 {
			continue
		}
		groups := &c.Game.Early
		if written.Late {
			groups = &c.Game.Late
		}
		if lastGroup[written.Late] != written.Group {
			*groups, lastGroup[written.Late] = append(*groups, world.Group{Random: written.Random}), written.Group
		}
		group := &(*groups)[len(*groups)-1]
		group.Rules = append(group.Rules, rules...)
	}
	c.numberRigidGroups()
	c.markLoops(c.Game.Early)
	c.markLoops(c.Game.Late)
	c.dropOverriddenLoops()
}

// expand makes every rule that a written one stands for, and that could match.
func (c *compiler) expand(written syntax.Rule) []world.Rule {
	var expansions []expansion
	for _, s := range c.sketches(written) {
		for n := range s.count() {
			expansions = append(expansions, s.expansion(n))
		}
	}
	var rules []world.Rule
	var impossible *fault
	commands, extras := commandsOf(written), c.extrasOf(written)
	if extras.Goto != 0 {
		c.gotos = append(c.gotos, extras.Goto)
	}
	for _, v := range keepLast(expansions, expansion.key) {
		brackets, problem := c.lower(v, written.Late)
		switch {
		case problem == nil:
			rules = append(rules, world.Rule{Line: written.Line, Direction: v.direction, Brackets: brackets, Rigid: written.Rigid, Commands: commands, Extras: extras})
		case problem.onRight:
			c.log.Errorf(written.Span, "%s", problem.message())
			return nil
		case impossible == nil || problem.other != nil:
			impossible = problem
		}
	}
	if len(rules) == 0 && impossible != nil && impossible.other != nil {
		c.log.Errorf(written.Span, "%s", impossible.message())
	} else if len(rules) == 0 && impossible != nil {
		c.log.Warnf(written.Span, "%s", impossible.message())
	}
	for _, command := range written.Commands {
		if key := syntax.Key(command); strings.HasPrefix(key, "sfx") && c.Look.EventSounds[key] == "" {
			c.log.Warnf(command.Span, "%s is silent: SOUNDS does not give it a number", key)
		} else if key == "win" && commands.Message != "" {
			c.log.Warnf(command.Span, "this win is lost, because a turn that shows a message cannot win by a command: put the message after the level instead")
		}
	}
	return rules
}

func commandsOf(written syntax.Rule) world.Commands {
	commands := world.Commands{}
	switches := map[string]*bool{
		"again": &commands.Again, "cancel": &commands.Cancel, "checkpoint": &commands.Checkpoint, "restart": &commands.Restart, "win": &commands.Win,
	}
	for _, word := range written.Commands {
		number, err := strconv.Atoi(strings.TrimPrefix(syntax.Key(word), "sfx"))
		if on := switches[syntax.Key(word)]; on != nil {
			*on = true
		} else if syntax.Key(word) == "message" {
			commands.Message = cmp.Or(written.Message, " ") // One with no words still stops the game.
		} else if err == nil {
			commands.Sounds |= 1 << number
		}
	}
	return commands
}

func (c *compiler) numberRigidGroups() {
	count := 0
	for i := range c.Game.Early {
		group := &c.Game.Early[i]
		if !slices.ContainsFunc(group.Rules, func(rule world.Rule) bool { return rule.Rigid }) {
			continue
		}
		count++
		group.Rigid = count
		if count == world.MaxRigidGroups+1 {
			c.log.Errorf(diag.Span{Line: group.Rules[0].Line}, "there are too many groups with rigid rules: the limit is %d", world.MaxRigidGroups)
		}
	}
}

func (c *compiler) markLoops(groups []world.Group) {
	// firstAfter is the first group that starts after a loop's marker.
	firstAfter := func(marker diag.Span) int {
		i, _ := slices.BinarySearchFunc(groups, marker.Line, func(group world.Group, line int) int { return group.Rules[0].Line - line })
		if i > 0 && groups[i-1].Rules[len(groups[i-1].Rules)-1].Line > marker.Line {
			c.log.Errorf(marker, "a loop cannot start or end among rules that + joins")
		}
		return i
	}
	for _, loop := range c.File.Loops {
		if first, end := firstAfter(loop.Start), firstAfter(loop.End); first < end {
			groups[end-1].EndsLoop, groups[end-1].LoopStart = true, first
		}
	}
}
