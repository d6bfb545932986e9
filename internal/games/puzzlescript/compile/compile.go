// Package compile gives a PuzzleScript file its meaning: it resolves the names,
// expands the rules, and builds the levels that package world plays.
package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// Program is a compiled file.
type Program struct {
	// File is the text that it was compiled from, parsed.
	File *syntax.File
	Game *world.Game
	Look Look
	// Glyphs has what each character of a grid stands for, in the order of the file.
	Glyphs []Glyph
	// RuleBytes is about the memory that the Game's rules take.
	RuleBytes int64
	// Successors has the number of the level that a fork goes on to, by the index of each level that has a "goto" after it.
	Successors map[int]int

	names      map[string]*meaning
	background world.Object
	// digest stands for all that a level's hash covers but its grid.
	digest string
	// gotos has the number of the level that each rule with "goto" leads to.
	gotos []int
}

type compiler struct {
	*Program
	log *diag.Log
	// entries has each object's entry in the file, by Object.
	entries []*entry
	// objects are in the order of the file, and families are the definitions with tags that some came from.
	objects  []*entry
	families []syntax.Object
	// layerSets has the objects of each layer.
	layerSets []world.Set
	// named counts toward maxNamed.
	named int
	// serials counts the meanings.
	serials int

	// fork is nil in a plain game. The rest is only for one.
	fork *syntax.Fork
	// tagged has the meanings of the names with tags that no line defines. For speltOut, see isSpeltOut.
	tagged   map[string]*meaning
	speltOut map[string]bool
	// labels has the line of each subroutine.
	labels map[string]int
	// unfollowed adds to the fork's Ignored.
	unfollowed []diag.Word
}

// Source compiles a game, and reports all its faults. The program is nil if any is an error.
func Source(source *diag.Source) (*Program, []diag.Problem) {
	file, log := Parse(source)
	program := File(file, log)
	if log.Failed() {
		return nil, log.Problems()
	}
	return program, log.Problems()
}

// File compiles a parsed game. The program can be played only if the log has no error.
func File(file *syntax.File, log *diag.Log) *Program {
	c := newCompiler(file, log)
	if !c.compileObjects() {
		return c.Program
	}
	c.compileSwitches()
	c.compileFork()
	c.compileRules()
	c.Game.RestartKey = (!c.has("norestart") || c.fork != nil && c.Game.Fork.FreesRestart) && c.Game.Gives(func(given world.Commands) bool { return given.Checkpoint })
	c.compileConditions()
	c.checkLevels()
	c.warnOfIgnored()
	switch {
	case log.Failed():
	case c.fork != nil && c.fork.AlsoPlain != nil:
		c.digest = File(c.fork.AlsoPlain, diag.NewLog(log.Source)).digest // Sprites are no part of a hash.
	default:
		c.digest = c.describe()
	}
	return c.Program
}

// Drawing compiles only what an editor draws, as far as faults allow: the Look and the Glyphs.
func Drawing(file *syntax.File, log *diag.Log) *Program {
	c := newCompiler(file, log)
	if !c.compileObjects() {
		c.Look = Look{CellWidth: syntax.SpriteSize, CellHeight: syntax.SpriteSize, Sprites: []Sprite{}, EventSounds: map[string]string{}}
	}
	return c.Program
}

func newCompiler(file *syntax.File, log *diag.Log) *compiler {
	return &compiler{
		Program: &Program{File: file, Game: &world.Game{}, names: map[string]*meaning{}}, log: log,
		fork: file.Fork, tagged: map[string]*meaning{}, speltOut: map[string]bool{}, labels: map[string]int{},
	}
}

// compileObjects reports whether it is worth going on to the rules.
func (c *compiler) compileObjects() bool {
	switch {
	case c.File.Refused:
		return false
	case c.File.Headings["objects"] == 0:
		c.log.Errorf(diag.Span{}, "this is not a PuzzleScript game: it has no OBJECTS heading")
		return false
	case !c.listObjects() || !c.defineNames() || !c.countNamed(slices.Concat(c.File.Layers...)):
		return false
	}
	c.assignLayers()
	c.findPlayerAndBackground()
	c.listGlyphs()
	c.compileLook()
	return true
}

func (c *compiler) compileSwitches() {
	c.Game.RunRulesOnStart = c.has("run_rules_on_level_start")
	c.Game.RequirePlayerMovement = c.has("require_player_movement")
	c.Game.NoAction = c.has("noaction")
	c.Game.RealTime = c.Look.TickInterval > 0
}

func (c *compiler) has(setting string) bool {
	_, given := c.File.Prelude[setting]
	return given
}

func (c *compiler) compileConditions() {
	quantifiers := map[string]world.Quantifier{"no": world.No, "some": world.Some, "all": world.All}
	var everything world.Set
	for object := 1; object < len(c.Game.Objects); object++ {
		everything.Add(world.Object(object))
	}
	for _, written := range c.File.Conditions {
		condition := world.Condition{
			Line: written.Subject.Line, Quantifier: quantifiers[written.Quantifier],
			Subject: c.lookUp(written.Subject).selector(), On: world.Selector{Objects: everything},
		}
		if written.On.Text != "" {
			condition.On = c.lookUp(written.On).selector()
		}
		c.Game.Conditions = append(c.Game.Conditions, condition)
	}
}
