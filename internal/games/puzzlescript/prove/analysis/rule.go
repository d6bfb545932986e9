package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Group is a group of the game with only those of its rules that can match.
type Group struct {
	*world.Group
	Live []*Rule
	// InLoop says that the group stands between a "startloop" and its "endloop".
	InLoop bool
}

// Rule is a rule with what is known of where it matches.
type Rule struct {
	*world.Rule
	// Sites has each bracket's cells. It is nil until the rule might match.
	Sites [][]Site
	// Rewrites has all that it can do, whatever chance picks.
	Rewrites []Rewrite
	live     bool
	// meets has the contents that it may test or change.
	meets []Content
	// tried is the reach's clock when the rule was last tried, and margin is that of its windows.
	tried, margin int
}

// steersPlay reports whether a rule has a command that may change what happens, or is barred.
func (v *Relevance) steersPlay(rule *Rule) bool {
	given := rule.Commands
	return rule.Barred || given.Again || given.Cancel || given.Checkpoint || given.Restart || given.Win || given.Message != "" && v.keepsMessages
}

// Site is one cell of a bracket.
type Site struct {
	*world.Cell
	// Where has every cell of the level that it may match.
	Where Cells
	Tests []Test
	// Outcomes has a list of effects for each thing that chance may spawn, or just the one.
	Outcomes [][]world.Effect
	// overwritten has the layers that an earlier bracket of the same match may
	// have changed here, so that the tests say nothing of what the effects meet.
	overwritten []int
}

// Test is all that a site asks of one layer.
type Test struct {
	Layer   int
	Allowed []Content
	// Motion and Stationary are as in a world.Need.
	Motion     world.Motion
	Stationary bool
}

func newGroups(groups []world.Group) []Group {
	made := make([]Group, len(groups))
	for i := range groups {
		made[i].Group = &groups[i]
		rules := make([]Rule, len(groups[i].Rules))
		for j := range rules {
			rules[j].Rule = &groups[i].Rules[j]
			made[i].Live = append(made[i].Live, &rules[j])
		}
		for j := groups[i].LoopStart; groups[i].EndsLoop && j <= i; j++ {
			made[j].InLoop = true
		}
	}
	return made
}

func (r *Reach) newSites(rule *world.Rule) [][]Site {
	sites := make([][]Site, len(rule.Brackets))
	for i, bracket := range rule.Brackets {
		sites[i] = make([]Site, len(bracket))
		for j := range bracket {
			cell := &bracket[j]
			site := Site{Cell: cell, Where: r.NewCells(), Tests: r.testsOf(cell), Outcomes: r.outcomesOf(cell)}
			for _, earlier := range slices.Concat(sites[:i]...) {
				if !earlier.excludes(&site) {
					for _, effect := range slices.Concat(earlier.Outcomes...) {
						site.overwritten = append(site.overwritten, effect.Layer)
					}
				}
			}
			sites[i][j] = site
		}
	}
	r.bytes += int64(len(slices.Concat(sites...))) * int64(8*r.Words+256)
	return sites
}

func (r *Reach) contentsMet(rule *Rule) (contents []Content) {
	for _, site := range slices.Concat(rule.Sites...) {
		for _, test := range site.Tests {
			contents = append(contents, test.Allowed...)
		}
		for _, effect := range slices.Concat(site.Outcomes...) {
			contents = append(contents, r.before(&site, effect.Layer).Allowed...)
		}
	}
	slices.Sort(contents)
	contents = slices.Clone(slices.Compact(contents))
	r.bytes += int64(len(contents)) * 16 // with the tests' own lists
	return contents
}

func (r *Reach) testsOf(cell *world.Cell) (tests []Test) {
	for _, need := range cell.Needs {
		test := Test{Layer: need.Layer, Motion: need.Motion, Stationary: need.Stationary}
		for object := range need.Objects.All() {
			test.Allowed = append(test.Allowed, Content(object))
		}
		tests = append(tests, test)
	}
	for _, forbid := range cell.Forbids {
		i := slices.IndexFunc(tests, func(test Test) bool { return test.Layer == forbid.Layer })
		if i < 0 {
			i, tests = len(tests), append(tests, Test{Layer: forbid.Layer, Allowed: slices.Clone(r.Contents[forbid.Layer])})
		}
		tests[i].Allowed = slices.DeleteFunc(tests[i].Allowed, func(content Content) bool { return r.isIn(content, forbid.Objects) })
	}
	return tests
}

func (r *Reach) outcomesOf(cell *world.Cell) (outcomes [][]world.Effect) {
	if len(cell.Spawn) == 0 {
		return [][]world.Effect{cell.Effects}
	}
	for _, object := range cell.Spawn {
		outcomes = append(outcomes, r.Game.WithSpawn(cell.Effects, object))
	}
	return outcomes
}

// excludes reports whether no cell can pass the tests of both sites.
func (s *Site) excludes(other *Site) bool {
	return slices.ContainsFunc(s.Tests, func(test Test) bool {
		rival := other.testOf(test.Layer)
		return rival != nil && !slices.ContainsFunc(test.Allowed, rival.Allows)
	})
}

func (s *Site) testOf(layer int) *Test {
	for i := range s.Tests {
		if s.Tests[i].Layer == layer {
			return &s.Tests[i]
		}
	}
	return nil
}

// Allows reports whether the layer may hold a content.
func (t *Test) Allows(content Content) bool {
	if len(t.Allowed) > 0 && t.Allowed[0] == content { // Nothing comes first, and then the objects in order.
		return true
	}
	_, found := slices.BinarySearch(t.Allowed[min(len(t.Allowed), 1):], content)
	return found
}

// before is what the tests tell of a layer at the time when an effect meets it.
func (r *Reach) before(site *Site, layer int) Test {
	test := site.testOf(layer)
	if test == nil || slices.Contains(site.overwritten, layer) {
		return Test{Layer: layer, Allowed: r.Contents[layer]}
	}
	return *test
}

// motions are those that pass the test.
func (t *Test) motions() world.Motion {
	if t.Stationary || t.Motion != world.Still {
		return t.Motion
	}
	return world.AnyMotion
}
