package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// Progress files hold these hashes, so what is written here never changes. It
// describes the rules as they are typed, and so does not depend on how they expand.

func (p *Program) hash(level *world.Level) string {
	var text strings.Builder
	fmt.Fprintf(&text, "puzzlescript %s %dx%d\n", p.digest, level.Width, level.Height)
	for cell := range level.Width * level.Height {
		text.WriteString(level.Names(level.Grid, cell) + ",")
	}
	if p.File.Fork != nil && p.File.Fork.CaseSensitive {
		fmt.Fprint(&text, level.Grid)
	}
	for _, number := range p.gotos {
		fmt.Fprint(&text, level.WinsByGoto(number))
	}
	return game.Hash(text.String())
}

func (c *compiler) describe() string {
	var text strings.Builder
	g := c.Game
	fmt.Fprintln(&text, g.RunRulesOnStart, g.RequirePlayerMovement, g.NoAction, g.RealTime)
	if c.fork != nil {
		c.describeFork(&text)
	}
	for _, kind := range g.Objects[1:] {
		fmt.Fprintln(&text, "object", kind.Name, kind.Layer)
	}
	for _, name := range slices.Sorted(maps.Keys(c.names)) {
		fmt.Fprint(&text, "name ", name, []string{single: " is", property: " or", aggregate: " and"}[c.names[name].kind])
		for _, member := range c.names[name].members {
			fmt.Fprint(&text, " ", member.id)
		}
		fmt.Fprintln(&text)
	}
	c.describeRules(&text)
	for _, condition := range c.File.Conditions {
		fmt.Fprintln(&text, "win", condition.Quantifier, c.File.Key(condition.Subject), c.File.Key(condition.On))
	}
	return game.Hash(text.String())
}

func (c *compiler) describeRules(text *strings.Builder) {
	loops, lastGroup := c.File.Loops, 0
	inLoop := false
	for i, rule := range c.File.Rules {
		commands := commandsOf(rule)
		commands.Sounds, commands.Message = 0, ""
		leadsRandomGroup := c.firstOfGroup(i).Random
		extras := c.describeExtras(rule)
		if len(rule.Right) == 0 && commands == (world.Commands{}) && !leadsRandomGroup && extras == "" {
			continue
		}
		for len(loops) > 0 && loops[0].End.Line < rule.Line {
			loops, inLoop = loops[1:], false
		}
		startsLoop := !inLoop && len(loops) > 0 && loops[0].Start.Line < rule.Line
		inLoop = inLoop || startsLoop
		fmt.Fprintln(text, "rule", startsLoop, inLoop, rule.Group == lastGroup, rule.Late, rule.Rigid, rule.Random, rule.Directions,
			commands.Again, commands.Cancel, commands.Checkpoint, commands.Restart, commands.Win)
		text.WriteString(extras)
		lastGroup = rule.Group
		for _, bracket := range slices.Concat(rule.Left, []syntax.Bracket{nil}, rule.Right) {
			for _, cell := range bracket {
				for _, term := range cell {
					fmt.Fprint(text, term.Modifier, " ", c.File.Key(term.Name), " ")
				}
				text.WriteString("|")
			}
			text.WriteString("\n")
		}
	}
}

// firstOfGroup is the rule that begins the group of the rule at an index.
func (c *compiler) firstOfGroup(index int) syntax.Rule {
	rules := c.File.Rules
	first, _ := slices.BinarySearchFunc(rules, rules[index].Group, func(rule syntax.Rule, line int) int { return rule.Line - line })
	return rules[min(first, index)]
}
