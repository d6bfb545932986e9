package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Relevance sorts the contents of each layer into classes that nothing which
// matters to a win tells apart. Decoration is what falls in the class of nothing.
type Relevance struct {
	*Reach
	// Class is the first content of each content's class.
	Class []Content
	// Steered has the layers whose motions matter, and Solid those of them in
	// which it matters what moves where.
	Steered, Solid []bool
	// Watched has, for each layer, the cells that a win can depend on.
	Watched []Cells
	// Matters has the rules that must be run.
	Matters map[*Rule]bool
	// Passing has the objects that each turn should have swept away by its end.
	// That is no proof: whoever relies on it must check.
	Passing world.Set
	// Stale has the classes that matter only within the turn that makes them, so
	// that a position need not hold them.
	Stale map[Content]bool
	// Lossy says that something which can change is left out.
	Lossy bool
	// KeepsCheckpoint says that the grid which "restart" goes back to is needed.
	KeepsCheckpoint bool
	// KeepsDraws says that the level's own generator is to be followed, so that no draw may be skipped.
	KeepsDraws bool

	keepsMessages bool
	refinements   int
}

// Whole leaves nothing out.
func Whole(reach *Reach) *Relevance {
	v := newRelevance(reach)
	v.KeepsCheckpoint = reach.checkpointCounts()
	for layer, contents := range reach.Contents {
		v.Steered[layer], v.Solid[layer] = true, true
		v.watch(layer, reach.Everywhere)
		for _, content := range contents {
			v.Class[content] = content
		}
	}
	for _, rule := range reach.Rules {
		v.Matters[rule] = true
	}
	return v
}

// Essential keeps only what the win conditions and the commands depend on.
func Essential(reach *Reach) *Relevance { return newRelevance(reach).keepEssentials() }

// Drawn also keeps what decides how often chance draws, since even a draw for decoration
// changes those that follow. It serves only to find wins.
func Drawn(reach *Reach) *Relevance {
	v := newRelevance(reach)
	v.KeepsDraws = true
	return v.keepEssentials()
}

func (v *Relevance) keepEssentials() *Relevance {
	reach := v.Reach
	v.KeepsCheckpoint, v.keepsMessages = reach.Commands.Restart, reach.messagesSteer()
	v.distinguishSelector(reach.Game.Player)
	for _, condition := range reach.Game.Conditions {
		v.distinguishSelector(condition.Subject)
		if !OnAnything(condition) {
			v.distinguishSelector(condition.On)
		}
	}
	v.watchPlayerAndConditions()
	groups := reach.Groups()
	for before := -1; before != v.refinements; {
		before = v.refinements
		v.findSolidLayers()
		v.watchSteps()
		// Later rules mostly read what earlier ones write, so this order needs fewest rounds.
		for _, group := range slices.Backward(groups) {
			v.weighGroup(group)
		}
	}
	v.Lossy = v.losesChange() || v.KeepsCheckpoint != reach.checkpointCounts()
	v.Passing = reach.swept()
	// To leave out the stale makes "again" less sure, which is worth it only to be rid of chance.
	if !reach.Commands.Restart && !v.KeepsDraws && slices.ContainsFunc(groups, v.Chooses) {
		v.findStale()
	}
	return v
}

// Chooses reports whether a group is random, and matters.
func (v *Relevance) Chooses(group *Group) bool {
	return group.Random && slices.ContainsFunc(group.Live, func(rule *Rule) bool { return v.Matters[rule] })
}

// OnAnything reports whether a condition's subject is always on what it asks for.
func OnAnything(condition world.Condition) bool {
	for object := range condition.Subject.Objects.All() {
		if !condition.On.Objects.Has(object) {
			return false
		}
	}
	return !condition.On.All
}

func newRelevance(reach *Reach) *Relevance {
	layers := reach.Game.Layers
	v := &Relevance{
		Reach: reach, Class: make([]Content, len(reach.Holds)), Matters: map[*Rule]bool{}, Stale: map[Content]bool{},
		Steered: make([]bool, layers), Solid: make([]bool, layers),
	}
	for layer, contents := range reach.Contents {
		v.Watched = append(v.Watched, reach.NewCells())
		for _, content := range contents {
			v.Class[content] = reach.Empty(layer)
		}
	}
	return v
}

// distinguish splits each class of a layer into the contents that pass a test, and the rest.
func (v *Relevance) distinguish(layer int, passes func(Content) bool) {
	splitOff := map[Content]Content{}
	for _, content := range v.Contents[layer] {
		class := v.Class[content]
		if class == content || !v.Exists(content) || passes(content) == passes(class) {
			continue
		}
		if splitOff[class] == 0 {
			splitOff[class] = content
			v.refinements++
		}
		v.Class[content] = splitOff[class]
	}
}

func (v *Relevance) isolate(content Content) {
	v.distinguish(v.LayerOf(content), func(other Content) bool { return other == content })
}

func (v *Relevance) distinguishSelector(selector world.Selector) {
	for layer := range v.Contents {
		v.distinguish(layer, func(content Content) bool { return v.isIn(content, selector.Objects) })
	}
}

func (v *Relevance) mark(flags []bool, layer int) {
	if !flags[layer] {
		flags[layer] = true
		v.refinements++
	}
}

func (v *Relevance) makeSolid(layer int) {
	v.mark(v.Solid, layer)
	v.mark(v.Steered, layer)
	v.isolate(v.Empty(layer))
}

// findSolidLayers finds where something that matters moves, so that anything may block it.
func (v *Relevance) findSolidLayers() {
	for layer, contents := range v.Contents {
		if slices.ContainsFunc(contents, func(content Content) bool { return !v.IsEmpty(v.Class[content]) && v.Travels(content) }) {
			v.makeSolid(layer)
		}
	}
}

func (v *Relevance) weighGroup(group *Group) {
	// Each match of a random group takes the turn from the others.
	together := v.Chooses(group)
	// Any change by a group has it repeated, and so draws again.
	draws := v.KeepsDraws && group.draws()
	for _, rule := range group.Live {
		matters := together || draws || group.Rigid != 0 || v.steersPlay(rule)
		for i := range rule.Rewrites {
			rewrite := &rule.Rewrites[i]
			if rule.Rigid && rewrite.Stop == world.AnyMotion {
				v.makeSolid(rewrite.Layer)
			}
			if group.InLoop || rule.Barred || draws && !group.Random {
				v.showEveryChange(rewrite)
			}
			if matters || group.InLoop || v.Matters[rule] || v.isWatched(rewrite) {
				matters = v.weighRewrite(rewrite) || matters
			}
		}
		if matters && !v.Matters[rule] {
			v.keepRule(rule)
		}
	}
}

// showEveryChange keeps all that a rewrite does. In a loop any change counts,
// since a loop that goes round too often cuts the rules after it. Any change by a
// barred rule counts too, even of decoration, since it is a use.
func (v *Relevance) showEveryChange(rewrite *Rewrite) {
	for _, content := range rewrite.From {
		if after := v.After(rewrite.Effect, content); after != content && v.Class[after] == v.Class[content] {
			v.isolate(after)
		}
	}
	if rewrite.Steers() {
		v.mark(v.Steered, rewrite.Layer)
	}
}

// weighRewrite reports whether a rewrite changes anything that matters.
func (v *Relevance) weighRewrite(rewrite *Rewrite) bool {
	changes, spares := false, false
	for _, content := range rewrite.From {
		after := v.After(rewrite.Effect, content)
		changes = changes || v.Class[after] != v.Class[content]
		spares = spares || after == content && !v.IsEmpty(v.Class[content])
	}
	if changes && spares && rewrite.Put == world.None {
		v.distinguish(rewrite.Layer, func(content Content) bool { return v.isIn(content, rewrite.Remove) })
	}
	return changes || v.Steered[rewrite.Layer] && rewrite.Steers()
}

func (v *Relevance) keepRule(rule *Rule) {
	v.Matters[rule] = true
	v.refinements++
	v.watchRule(rule)
	for _, site := range slices.Concat(rule.Sites...) {
		for _, test := range site.Tests {
			v.distinguish(test.Layer, test.Allows)
			if test.Stationary || test.Motion != world.Still {
				v.mark(v.Steered, test.Layer)
			}
		}
	}
}

func (v *Relevance) losesChange() bool {
	sizes := make([]int, len(v.Class))
	for content, class := range v.Class {
		if v.IsEmpty(Content(content)) || v.Exists(Content(content)) {
			sizes[class]++
		}
	}
	merged := func(content Content) bool { return !v.IsEmpty(content) && sizes[v.Class[content]] > 1 }
	for _, rule := range v.Rules {
		for _, rewrite := range rule.Rewrites {
			if rewrite.Steers() && (!v.Steered[rewrite.Layer] || !v.Matters[rule]) || slices.ContainsFunc(rewrite.From, func(content Content) bool {
				after := v.After(rewrite.Effect, content)
				return after != content && (merged(content) || merged(after) || !v.Matters[rule])
			}) {
				return true
			}
		}
	}
	return slices.ContainsFunc(slices.Concat(v.Contents...), func(content Content) bool { return merged(content) && v.Travels(content) })
}
