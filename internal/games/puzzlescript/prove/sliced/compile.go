package sliced

import (
	"math/bits"
	"reflect"
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// group is a world.Group with only the rules that matter.
type group struct {
	rules []rule
	// firstRule is the number of the first of them, among all those of the program.
	firstRule        int
	line, rigid      int
	random, endsLoop bool
	// asksAgain says that a rule has that command, and inLoop is as in the analysis.
	asksAgain, inLoop bool
	loopStart         int
	// draws says that a rule leaves an edit to chance, and onePass that the group need not be repeated.
	draws, onePass bool
}

type rule struct {
	// needs has lists of planes, each of which must have a cell for the rule to match.
	needs    [][]plane
	brackets []bracket
	// isCondition says of each bracket whether all that counts is that it matches somewhere.
	isCondition []bool
	direction   world.Motion
	// stride leads from one cell of a bracket to the next.
	stride, line int
	commands     world.Commands
	rewrites     bool
	draws        bool
	barred       bool
}

// bracket is cut into segments at its ellipses.
type bracket []segment

// segment is a run of adjoining cells. Its slots count from its first cell.
type segment struct {
	// anchors has the cells at which it may begin. That settles all that never changes.
	anchors analysis.Cells
	length  int
	// It matches where all of set are set, none of unset, and one of each of choices.
	set, unset []int
	choices    [][]int
	// clues are the ways to find its matches without trying every anchor.
	clues     []clue
	edits     []edit
	footprint footprint
}

// clue says that a match has one of some planes so far from its first cell.
type clue struct {
	planes []plane
	offset int
	where  analysis.Cells
}

// edit is what a rule does to one cell.
type edit struct {
	clear, set []int
	// claims has the slots of the marks of each layer that a rigid rule claims.
	claims [][]int
	// chance says that what it does is left to chance, in a way that matters.
	chance bool
	// draws has the edits that chance picks from then, unless they are too many or leave a motion for the next turn.
	draws []edit
	// rolls has the options of each roll of the level's own generator, if that is followed.
	// They are the digits of an index into draws.
	rolls []int
}

func (p *Program) compileGroups(groups []analysis.Group, goesOn func() bool) (compiled []group) {
	places := make([]int, len(groups)+1)
	for i, given := range groups {
		g := group{line: given.Rules[0].Line, rigid: given.Rigid, random: given.Random, endsLoop: given.EndsLoop, loopStart: given.LoopStart}
		g.inLoop, p.chooses = given.InLoop, p.chooses || p.Chooses(&given)
		for _, live := range given.Live {
			if p.Matters[live] && goesOn() {
				g.rules, g.asksAgain = append(g.rules, p.compileRule(live)), g.asksAgain || live.Commands.Again
			}
		}
		g.draws = slices.ContainsFunc(g.rules, func(r rule) bool { return r.draws })
		g.onePass = g.settlesInOnePass() || g.draws && p.OnePassWillDo(&given)
		g.firstRule, p.ruleCount = p.ruleCount, p.ruleCount+len(g.rules)
		if len(g.rules) > 0 || g.endsLoop {
			compiled = append(compiled, g)
		}
		if g.endsLoop && p.Lossy {
			// What is left out can send each loop round once more than is seen here.
			p.mostLoops = max(p.mostLoops-1, 0)
		}
		places[i+1] = len(compiled)
	}
	for i := range compiled {
		compiled[i].loopStart = places[compiled[i].loopStart]
	}
	return compiled
}

func (p *Program) compileRule(given *analysis.Rule) rule {
	r := rule{direction: given.Direction, stride: p.Stride(given.Direction), line: given.Line, commands: given.Commands, barred: given.Barred}
	for _, sites := range given.Sites {
		b := bracket{{}}
		for i := range sites {
			if sites[i].Ellipsis {
				b = append(b, segment{})
				continue
			}
			p.extendSegment(&b[len(b)-1], &sites[i], r.stride, given.Rigid)
		}
		for _, s := range b {
			r.rewrites = r.rewrites || len(s.edits) > 0
			r.draws = r.draws || slices.ContainsFunc(s.edits, func(e edit) bool { return e.chance })
			for _, c := range s.clues {
				r.needs = append(r.needs, c.planes)
			}
		}
		r.brackets = append(r.brackets, b)
	}
	r.findConditions()
	// The planes of motions come last, and are the likeliest to be empty.
	slices.SortStableFunc(r.needs, func(a, b []plane) int { return b[0] - a[0] })
	return r
}

func (p *Program) extendSegment(s *segment, site *analysis.Site, stride int, rigid bool) {
	if s.length == 0 {
		s.anchors = site.Where
	}
	offset := s.length * stride
	s.length++
	for i := range site.Tests {
		p.testContents(s, &site.Tests[i], site.Where, offset)
		p.testMotion(s, &site.Tests[i], site.Where, offset)
	}
	e := p.compileEdit(site, site.Outcomes[0], offset)
	differs := func(other []world.Effect) bool { return !reflect.DeepEqual(e, p.compileEdit(site, other, offset)) }
	e.chance = e.chance || slices.ContainsFunc(site.Outcomes[1:], differs)
	if p.KeepsDraws {
		e.rolls = rollsOf(site)
		e.chance = len(e.rolls) > 0
	}
	if e.chance && !(p.compilingLate && slices.ContainsFunc(site.Effects, func(effect world.Effect) bool { return effect.RandomMove })) {
		e.draws = p.compileDraws(site, offset)
	}
	for _, effect := range site.Effects {
		if rigid && effect.Stop == world.AnyMotion {
			e.claims = append(e.claims, shifted(p.marksOf(effect.Layer), offset))
		}
	}
	if e.chance || len(e.clear)+len(e.set)+len(e.claims) > 0 {
		s.edits = append(s.edits, e)
		s.footprint.add(&footprint{set: shifted(e.set, -offset), cleared: shifted(e.clear, -offset)})
	}
}

func (p *Program) marksOf(layer int) []plane {
	l := &p.layers[layer]
	highest := slices.MaxFunc(p.Game.Early, func(a, b world.Group) int { return a.Rigid - b.Rigid }).Rigid
	for len(l.marks) < bits.Len(uint(highest)) {
		l.marks = append(l.marks, p.newPlane())
	}
	return l.marks
}

func shifted(planes []plane, offset int) (slots []int) {
	for _, first := range planes {
		slots = append(slots, first+offset)
	}
	return slots
}

func (p *Program) testContents(s *segment, test *analysis.Test, where analysis.Cells, offset int) {
	var allowed, refused []analysis.Content
	for _, content := range p.Contents[test.Layer] {
		switch {
		case !p.MayHold(content, where):
		case test.Allows(content):
			allowed = append(allowed, content)
		default:
			refused = append(refused, content)
		}
	}
	switch {
	case len(refused) == 0:
	case slices.ContainsFunc(allowed, func(content analysis.Content) bool { return p.planeOf(content) == noPlane }):
		s.refuse(p.planesOf(refused, where), offset)
	default:
		s.require(p.planesOf(allowed, where), where, offset)
	}
}

func (p *Program) testMotion(s *segment, test *analysis.Test, where analysis.Cells, offset int) {
	if test.Motion != world.Still {
		s.require(p.motionPlanes(test.Layer, test.Motion), where, offset)
		return
	}
	if test.Stationary {
		possible := world.Still
		for _, content := range test.Allowed {
			possible |= p.MotionsAt(content, where)
		}
		s.refuse(p.motionPlanes(test.Layer, possible), offset)
	}
}

func (s *segment) require(planes []plane, where analysis.Cells, offset int) {
	if len(planes) == 1 {
		s.set = append(s.set, planes[0]+offset)
	} else {
		s.choices = append(s.choices, shifted(planes, offset))
	}
	s.clues = append(s.clues, clue{planes, offset, where})
	s.footprint.add(&footprint{required: planes})
}

func (s *segment) refuse(planes []plane, offset int) {
	s.unset = append(s.unset, shifted(planes, offset)...)
	s.footprint.add(&footprint{refused: planes})
}

func (p *Program) motionPlanes(layer int, motions world.Motion) (planes []plane) {
	for motion, first := range p.layers[layer].motions {
		if first != noPlane && motions>>motion&1 != 0 {
			planes = append(planes, first)
		}
	}
	return planes
}

func (p *Program) compileEdit(site *analysis.Site, effects []world.Effect, offset int) (e edit) {
	var cleared, set []plane
	for i := range effects {
		rewrite := p.RewriteOf(site, &effects[i])
		for _, content := range rewrite.From {
			before, after := p.planeOf(content), p.planeOf(p.After(rewrite.Effect, content))
			if before != after {
				cleared, set = append(cleared, before), append(set, after)
			}
		}
		cleared = append(cleared, p.motionPlanes(rewrite.Layer, rewrite.Stops)...)
		set = append(set, p.motionPlanes(rewrite.Layer, rewrite.Starts)...)
		e.chance = e.chance || rewrite.RandomMove && p.Steered[rewrite.Layer]
	}
	e.clear, e.set = shifted(distinct(cleared), offset), shifted(distinct(set), offset)
	return e
}

func distinct(planes []plane) []plane {
	slices.Sort(planes)
	return slices.DeleteFunc(slices.Compact(planes), func(first plane) bool { return first == noPlane })
}
