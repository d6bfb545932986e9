package compile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// What a fork adds to the rules of play.

func (c *compiler) compileFork() {
	if c.fork == nil {
		return
	}
	fork := &world.Fork{Radius: -1, Pauses: c.has("enable_pause"), Ticks: c.Game.RealTime, NoRestart: c.has("norestart")}
	c.Game.Fork, c.Game.Player.All = fork, false
	if setting, given := c.File.Prelude["local_radius"]; given {
		radius, err := strconv.Atoi(setting.Text)
		if err != nil || radius < 0 {
			c.log.Errorf(setting.Span, "local_radius is a whole number of cells, such as 10")
		}
		fork.Radius = min(radius, MaxSide)
	}
	c.Successors = map[int]int{}
	for i, level := range c.File.Levels {
		if level.Goto.Text != "" {
			c.Successors[i] = c.sectionStart(level.Goto) + 1
		}
	}
	for _, label := range c.fork.Subroutines {
		fork.Subroutines = append(fork.Subroutines, label.Line)
		if first, repeated := c.labels[labelKey(label)]; repeated {
			c.log.Errorf(label.Span, "there is already a subroutine %s, on line %d", label.Text, first)
		}
		c.labels[labelKey(label)] = label.Line
	}
}

// HasGotos reports whether any rule names a section.
func (p *Program) HasGotos() bool { return len(p.gotos) > 0 }

func labelKey(label diag.Word) string { return strings.Join(strings.Fields(syntax.Key(label)), " ") }

// extrasOf compiles the words of a rule that only a fork has.
func (c *compiler) extrasOf(written syntax.Rule) world.Extras {
	extras := world.Extras{Once: written.Once, Global: written.Global}
	for _, word := range written.Commands {
		switch key := syntax.Key(word); {
		case key == "undo":
			extras.Undo, c.Game.Fork.Undoes = true, true
		case key == "nosave":
			extras.NoSave = true
		case key == "quit":
			extras.Quit = true
		case key == "gosub":
			if extras.Gosub = c.labels[labelKey(written.Argument)]; extras.Gosub == 0 {
				c.log.Unknown(written.Argument, "subroutine", slices.Sorted(maps.Keys(c.labels)))
			}
		case key == "goto":
			extras.Goto = c.sectionStart(written.Argument) + 1
		case key == world.StatusLine:
			extras.Setting = &world.Setting{Name: key, Value: written.Argument.Text}
		case slices.Contains(syntax.RuleSettings, key):
			extras.Setting = c.ruleSetting(word, written.Argument)
		}
	}
	return extras
}

func (c *compiler) sectionStart(name diag.Word) (level int) {
	var names []string
	found := 0
	for _, section := range c.fork.Sections {
		if names = append(names, section.Name.Text); strings.EqualFold(section.Name.Text, name.Text) {
			level, found = section.Level, found+1
		}
	}
	if found == 0 {
		c.log.Unknown(name, "section", names)
	} else if found > 1 {
		c.log.Errorf(name.Span, "there are several sections called %s", name.Text)
	}
	return level
}

// ruleSetting is what a rule does to a setting, or nil if that is nothing.
func (c *compiler) ruleSetting(name, value diag.Word) *world.Setting {
	setting := &world.Setting{Name: syntax.Key(name), Value: syntax.Key(value)}
	usual, given := c.File.Prelude[setting.Name]
	switch {
	case !c.has("runtime_metadata_twiddling"):
		c.log.Errorf(name.Span, "a rule can change %s only if the prelude has runtime_metadata_twiddling", setting.Name)
	case value.Text == "":
		c.log.Errorf(name.Span, "%s needs a value after it, or default, or wipe", setting.Name)
	case setting.Value == "default" && !given:
		return nil
	case setting.Value == "default":
		setting.Value = usual.Text
	case setting.Value == "wipe":
		setting.Value, setting.Wiped = "", true
	}
	switch fork := c.Game.Fork; setting.Name {
	case "color_palette":
		if len(c.unfollowed) == 0 {
			c.unfollowed = append(c.unfollowed, diag.Word{Text: "color_palette in a rule", Span: name.Span})
		}
	case world.Clock:
		ticks := c.staged([]*world.Setting{setting}).TickInterval > 0
		setting.Flips, c.Game.RealTime = ticks != fork.Ticks, c.Game.RealTime || ticks
	case world.NoRestart:
		setting.Flips = setting.Wiped == fork.NoRestart
		fork.FreesRestart = fork.FreesRestart || setting.Wiped
	}
	return setting
}

// Staging is the part of the Look that a fork's rules can change.
type Staging struct {
	Background     string  `json:"background"`
	Text           string  `json:"text"`
	Align          string  `json:"align"`
	Screen         *Screen `json:"screen,omitempty"`
	AgainInterval  float64 `json:"againInterval"`
	RepeatInterval float64 `json:"repeatInterval"`
	TickInterval   float64 `json:"tickInterval"`
	// Status is the text under the level.
	Status string `json:"status"`
}

// Staging is the look once rules have changed some settings, or nil if they have not.
func (p *Program) Staging(settings []*world.Setting) *Staging {
	if len(settings) == 0 {
		return nil
	}
	return p.staged(settings)
}

func (p *Program) staged(settings []*world.Setting) *Staging {
	file := syntax.File{Prelude: maps.Clone(p.File.Prelude), Fork: p.File.Fork}
	for _, setting := range settings {
		if delete(file.Prelude, setting.Name); !setting.Wiped {
			file.Prelude[setting.Name] = diag.Word{Text: setting.Value}
		}
	}
	c := newCompiler(&file, diag.NewLog(diag.NewSource("", "")))
	c.compileSettings(c.palette())
	look := c.Look
	return &Staging{look.Background, look.Text, look.Align, look.Screen, look.AgainInterval, look.RepeatInterval, look.TickInterval, file.Prelude[world.StatusLine].Text}
}

// dropOverriddenLoops follows the fork in one of its faults. If a loop has no late rule, and some come
// after it, then the late loop that ends just before it is never repeated.
func (c *compiler) dropOverriddenLoops() {
	late := c.Game.Late
	for _, loop := range c.File.Loops {
		if first := world.FirstGroupFrom(late, loop.Start.Line); c.fork != nil && first > 0 && first < len(late) && late[first].Rules[0].Line > loop.End.Line {
			late[first-1].EndsLoop = false
		}
	}
}

// describeFork writes what a fork adds to a level's hash.
func (c *compiler) describeFork(text *strings.Builder) {
	fork := c.Game.Fork
	fmt.Fprintln(text, "fork", fork.Radius, fork.Pauses, fork.Ticks, c.fork.CaseSensitive)
	for _, name := range slices.Sorted(maps.Keys(c.fork.Tags)) {
		fmt.Fprintln(text, "tag", name, c.fork.Tags[name])
	}
	for _, name := range slices.Sorted(maps.Keys(c.fork.Mappings)) {
		mapping := c.fork.Mappings[name]
		fmt.Fprintln(text, "mapping", name, mapping.Tag, mapping.From, mapping.To)
	}
}

// describeExtras words what a fork adds to the play of a rule, or is "".
func (c *compiler) describeExtras(written syntax.Rule) string {
	if c.fork == nil {
		return ""
	}
	extras, lines := c.extrasOf(written), c.Game.Fork.Subroutines
	routine, _ := slices.BinarySearch(lines, written.Line)
	flipped := ""
	if setting := extras.Setting; setting != nil && (setting.Name == world.Clock || setting.Name == world.NoRestart) {
		flipped = fmt.Sprint(setting.Name, setting.Flips)
	}
	extras.NoSave = extras.NoSave && c.Game.Fork.Undoes
	words := []string{}
	for word, has := range map[string]bool{
		"once": extras.Once, "global": extras.Global, "undo": extras.Undo, "nosave": extras.NoSave, "quit": extras.Quit, "goto": extras.Goto > 0, flipped: flipped != "",
		fmt.Sprint("gosub", slices.Index(lines, extras.Gosub)): extras.Gosub > 0, fmt.Sprint("in", routine): routine > 0, fmt.Sprint(written.Tags): len(written.Tags) > 0,
	} {
		if has {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}
