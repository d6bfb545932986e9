package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Walks tells which moves change nothing but the player's place, without playing them.
//
// Take a position with one player, and take the player off it. Call the position calm if no rule
// would then change anything or give a command. Now put the player back in any cell, and make a move.
// Until some rule acts, the grid stays as it is, but for the player. The first match to act must
// have a site on the player's cell, or it would have acted without them. And that site must be one for
// which the player makes a difference: its test asks for them, or its effect is on their layer. Each such
// site gives a Trigger. So if no early trigger matches where the player starts, and no late one
// where they end, no rule acts at all. The player steps into the cell ahead if that is free, and else stays.
//
// For example, the one trigger of "[ > Player | Crate ] -> [ > Player | > Crate ]" is a cell with
// a crate ahead of it. Every other step is a walk, however many crates there are.
//
// The move might still win. But a win condition can tell one of the player's cells from
// another only by what else it names there. So outside the Decisive cells they all hold, or they do
// not, wherever the player stands.
type Walks struct {
	// Layer and Class are the player's.
	Layer    int
	Class    Content
	Triggers []Trigger
	Decisive Cells
}

// Trigger matches a position without its player wherever a rule might act, were they at one of its sites.
type Trigger struct {
	// Pattern is the rule with no effects, and without the tests that the player may pass.
	Pattern       *Rule
	Bracket, Site int
	// Late says that the site is where the player ends the move.
	Late bool
	// test is the site's, of the player's layer.
	test Test
}

// IsSetOffBy reports whether the player's motion, after an input, is one that an early trigger allows.
func (t *Trigger) IsSetOffBy(input world.Motion) bool {
	return t.test.motions() == world.AnyMotion || t.test.Motion == input
}

// Walks is nil unless the player is of one class, and each move goes in one way.
func (v *Relevance) Walks() *Walks {
	player := v.KindOf(v.Game.Player.Objects)
	if len(player.Contents) == 0 || v.Game.Player.All || v.Game.RestartKey || v.From.Status != world.Playing {
		return nil
	}
	w := &Walks{Layer: v.LayerOf(player.Contents[0]), Class: v.Class[player.Contents[0]], Decisive: v.decisiveCells()}
	if slices.ContainsFunc(player.Contents, func(c Content) bool { return v.Class[c] != w.Class || v.Passing.Has(world.Object(c)) }) {
		return nil
	}
	for i, group := range v.Groups() {
		for _, rule := range group.Live {
			if !v.Matters[rule] {
				continue
			} else if group.Random || rule.Draws() {
				return nil
			}
			w.Triggers = append(w.Triggers, v.triggersOf(rule, w.Layer, i >= len(v.Early))...)
		}
	}
	return w
}

// decisiveCells may hold something that a win condition names beside the player.
func (r *Reach) decisiveCells() Cells {
	cells := r.NewCells()
	for _, condition := range r.Game.Conditions {
		named := condition.Subject.Objects
		if !OnAnything(condition) {
			named = named.Union(condition.On.Objects)
		}
		for object := range named.All() {
			if named.Meets(r.Game.Player.Objects) && !r.isPlayer(Content(object)) && !r.sharesLayerWithPlayer(Content(object)) {
				cells.Join(r.Holds[object])
			}
		}
	}
	return cells
}

func (r *Reach) sharesLayerWithPlayer(content Content) bool {
	return slices.ContainsFunc(r.Contents[r.LayerOf(content)], func(other Content) bool { return r.isPlayer(other) && r.Exists(other) })
}

func (r *Reach) triggersOf(rule *Rule, layer int, late bool) (triggers []Trigger) {
	for i, bracket := range rule.Sites {
		for j := range bracket {
			site, test := &bracket[j], Test{Layer: layer, Allowed: r.Contents[layer]}
			if own := site.testOf(layer); own != nil {
				test = *own
			}
			writes := slices.ContainsFunc(site.Outcomes[0], func(effect world.Effect) bool { return effect.Layer == layer })
			if !site.Ellipsis && slices.ContainsFunc(test.Allowed, r.isPlayer) && (writes || !test.Allows(r.Empty(layer))) {
				triggers = append(triggers, Trigger{r.patternOf(rule, i, j, layer), i, j, late, test})
			}
		}
	}
	return triggers
}

// patternOf leaves out the test that the player passes at one site. Another bracket may lie
// over the same cell, so it leaves out any such test there too.
func (r *Reach) patternOf(rule *Rule, bracket, site, layer int) *Rule {
	pattern := &Rule{Rule: &world.Rule{Direction: rule.Direction}}
	for i, sites := range rule.Sites {
		var bare []Site
		for j, given := range sites {
			tests := slices.DeleteFunc(slices.Clone(given.Tests), func(test Test) bool {
				return test.Layer == layer && (i != bracket || j == site) && slices.ContainsFunc(test.Allowed, r.isPlayer)
			})
			bare = append(bare, Site{Cell: &world.Cell{Ellipsis: given.Ellipsis}, Where: given.Where, Tests: tests, Outcomes: [][]world.Effect{nil}})
		}
		pattern.Sites = append(pattern.Sites, bare)
	}
	return pattern
}
