package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// The limits on a game.
const (
	MaxFileSize = 4 << 20
	MaxObjects  = 1024
	// MaxSide is the most cells across or down a level.
	MaxSide = 256
	// maxPlaced is the most objects in a level's grid.
	maxPlaced = 2_000_000
	// maxPlaces bounds the cells of all the levels, times the layers.
	maxPlaces = 100_000_000
	// MaxRules counts rules after expansion.
	MaxRules = 200_000
	// maxNamed bounds the objects that all the names in the legend and the layers stand for.
	maxNamed = 1_000_000
	// maxRuleSize bounds sizeOf for a rule, and maxTotalSize its sum over the expanded rules.
	maxRuleSize  = 10_000
	maxTotalSize = 3_000_000
)

// countNamed counts the objects that some names stand for, and reports whether all so far are within the limit.
func (c *compiler) countNamed(names []diag.Word) bool {
	for _, name := range names {
		if named := c.find(name); named != nil {
			c.named += len(named.members)
		}
		if c.named > maxNamed {
			c.log.Errorf(name.Span, "the names in the legend and the layers stand for too many objects: the limit is %s in all", diag.Number(maxNamed))
			return false
		}
	}
	return true
}

// rulesAreWithinLimits counts what the rules will expand to, before any of it is made.
func (c *compiler) rulesAreWithinLimits() bool {
	// Other faults are reported when the rules are expanded.
	quiet := *c
	quiet.log = diag.NewLog(c.log.Source)
	rules, totalSize := 0, 0
	for _, written := range c.File.Rules {
		size, count := c.sizeOf(written), 0
		if size > maxRuleSize {
			c.log.Errorf(written.Span, "this rule is too long: the limit is %s cells and objects", diag.Number(maxRuleSize))
			return false
		}
		for _, s := range quiet.sketches(written) {
			count += s.count()
		}
		rules, totalSize = rules+count, totalSize+max(count, 1)*size
		switch {
		case rules > MaxRules:
			c.log.Errorf(written.Span, "with this rule, the game expands to too many rules: the limit is %s", diag.Number(MaxRules))
		case totalSize > maxTotalSize:
			c.log.Errorf(written.Span, "with this rule, the game expands too far: the limit is %s cells and objects", diag.Number(maxTotalSize))
		default:
			continue
		}
		c.log.Hintf(`each "moving", and each property that spans layers or is inferred, multiplies a rule: split it into several`)
		return false
	}
	const bytesPerRule, bytesPerName = 250, 100
	c.RuleBytes = int64(rules)*bytesPerRule + int64(totalSize)*bytesPerName
	return c.log.HasRoomFor(c.RuleBytes, "the game's rules")
}

// sizeOf counts a rule's cells, and what each of its expansions will hold for each name.
func (c *compiler) sizeOf(written syntax.Rule) (size int) {
	for _, bracket := range written.Left {
		size += len(bracket)
	}
	for _, cell := range slices.Concat(slices.Concat(written.Left, written.Right)...) {
		for _, term := range cell {
			switch named := c.find(term.Name); {
			case named == nil:
				size++
			case named.kind == aggregate || term.Modifier == "random":
				size += len(named.members)
			case term.Modifier == "no":
				size += named.layers
			default:
				size++
			}
		}
	}
	return size
}
