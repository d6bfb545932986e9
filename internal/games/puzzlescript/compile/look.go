package compile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
)

// Look is how a game is seen and heard. None of it changes play.
type Look struct {
	Title  string `json:"title"`
	Author string `json:"author"`
	// Background and Text are CSS colours.
	Background string `json:"background"`
	Text       string `json:"text"`
	// Align is how a message's lines are set: "left", "center" or "right".
	Align string `json:"align"`
	// CellWidth and CellHeight are in pixels.
	CellWidth  int `json:"cellWidth"`
	CellHeight int `json:"cellHeight"`
	// Groups part the objects into runs, after a first run from object 1 in the order ">v". Each run is
	// drawn over the whole level before the next, which shows only where sprites reach out of their cells.
	Groups []DrawnGroup `json:"groups,omitempty"`
	// StatusLine keeps room under the level for the text that rules give.
	StatusLine bool `json:"statusLine"`
	// Sprites is indexed by Object.
	Sprites []Sprite `json:"sprites"`
	// Screen, unless nil, is how much of a level is shown at once.
	Screen *Screen `json:"screen,omitempty"`
	// The intervals are in seconds. TickInterval is 0 unless the game is real-time.
	AgainInterval  float64 `json:"againInterval"`
	RepeatInterval float64 `json:"repeatInterval"`
	TickInterval   float64 `json:"tickInterval"`

	NoRepeatAction   bool `json:"noRepeatAction"`
	ThrottleMovement bool `json:"throttleMovement"`
	Scanline         bool `json:"scanline"`
	// EventSounds has the seed of each event's sound, such as "endlevel" or "sfx0".
	EventSounds  map[string]string `json:"eventSounds"`
	ObjectSounds []ObjectSound     `json:"-"`
}

// DrawnGroup is the objects from First up to the next group's.
type DrawnGroup struct {
	First world.Object `json:"first"`
	// Order is that of syntax.Divider.
	Order string `json:"order"`
}

// Sprite is an object's picture.
type Sprite struct {
	Name string `json:"name"`
	// Colours are CSS colours, which may have an alpha. Rows count them by syntax.Pixels, and a dot is clear.
	Colours []string `json:"colours"`
	Rows    []string `json:"rows"`
	// X and Y lead from the top left of the cell to that of the Rows.
	X int `json:"x,omitempty"`
	Y int `json:"y,omitempty"`
	// Text is drawn in the middle of the cell. Scale, unless 0, is its height in cells.
	Text  string  `json:"text,omitempty"`
	Scale float64 `json:"scale,omitempty"`
}

// Screen is a size in cells. It follows the player, or flicks from one screenful to the next.
type Screen struct {
	Width   int  `json:"width"`
	Height  int  `json:"height"`
	Follows bool `json:"follows"`
}

// ObjectSound is heard when one of some objects does something.
type ObjectSound struct {
	// Verb is "move", "cantmove", "create" or "destroy".
	Verb    string
	Objects world.Set
	Motions world.Motion
	Seed    string
}

func (c *compiler) compileSettings(palette map[string]string) {
	const usualInterval = 0.15
	c.Look = Look{
		Groups: c.Look.Groups, StatusLine: c.has("status_line"), Align: "center",
		Title: c.File.Prelude["title"].Text, Author: c.File.Prelude["author"].Text,
		Background: c.colourSetting("background_color", palette, "#000000"), Text: c.colourSetting("text_color", palette, "#ffffff"),
		Sprites: []Sprite{{Colours: []string{}, Rows: []string{}}}, EventSounds: map[string]string{},
		AgainInterval: c.seconds("again_interval", usualInterval), RepeatInterval: c.seconds("key_repeat_interval", usualInterval),
		TickInterval:   c.seconds("realtime_interval", 0),
		NoRepeatAction: c.has("norepeat_action"), ThrottleMovement: c.has("throttle_movement"), Scanline: c.has("scanline"),
	}
	if align := syntax.Key(c.File.Prelude["message_text_align"]); align == "left" || align == "right" {
		c.Look.Align = align
	}
	c.readCellSize()
	c.readSmoothScreen()
	c.readScreen("zoomscreen")
	c.readScreen("flickscreen")
}

func (c *compiler) compileLook() {
	palette := c.palette()
	c.compileSettings(palette)
	for _, entry := range c.entries[1:] {
		c.Look.Sprites = append(c.Look.Sprites, c.sprite(entry, palette))
	}
	for _, sound := range c.File.Sounds {
		c.addSound(sound)
	}
}

// palette gives the CSS colour of each colour's name.
func (c *compiler) palette() map[string]string {
	const arnecolors = 3
	chosen, names := arnecolors, make([]string, len(palettes))
	for i, palette := range palettes {
		names[i] = palette.name
	}
	var changes []diag.Word
	if setting, given := c.File.Prelude["color_palette"]; given {
		if words := diag.Words(setting.Text, setting.Line, setting.Column, ""); c.fork != nil && len(words) > 0 {
			setting, changes = words[0], words[1:]
		}
		number, err := strconv.Atoi(setting.Text)
		chosen = number - 1
		if err != nil || chosen < 0 || chosen >= len(palettes) {
			chosen, _ = c.log.Choose(setting, "palette", names)
		}
	}
	colours := map[string]string{"transparent": "transparent"}
	for i, digits := range strings.Fields(palettes[chosen].colours) {
		name := syntax.ColourNames[i]
		colours[name], colours[strings.Replace(name, "grey", "gray", 1)] = "#"+digits, "#"+digits
	}
	for pair := range slices.Chunk(changes, 2) {
		if name := syntax.Key(pair[0]); len(pair) == 1 || colours[name] == "" {
			c.log.Errorf(pair[0].Span, "after the palette come pairs of a colour's name and its new value, such as red #ff0000")
		} else {
			colours[name] = c.colour(pair[1], colours)
		}
	}
	return colours
}

var (
	hexColour   = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)
	alphaColour = regexp.MustCompile(`^#([0-9a-f]{4}){1,2}$`)
)

func (c *compiler) colour(word diag.Word, palette map[string]string) string {
	if hexColour.MatchString(syntax.Key(word)) || c.fork != nil && alphaColour.MatchString(syntax.Key(word)) {
		return syntax.Key(word)
	} else if palette[syntax.Key(word)] == "" {
		c.log.Unknown(word, "colour", syntax.ColourNames)
	}
	return palette[syntax.Key(word)]
}

func (c *compiler) colourSetting(name string, palette map[string]string, usual string) string {
	if !c.has(name) {
		return usual
	}
	return c.colour(c.File.Prelude[name], palette)
}

func (c *compiler) sprite(entry *entry, palette map[string]string) Sprite {
	if c.fork != nil {
		return c.forkSprite(entry, palette)
	}
	const maxColours = 10
	sprite := Sprite{Name: entry.Name.Text, Colours: []string{}, Rows: entry.Sprite[:min(len(entry.Sprite), syntax.SpriteSize)]}
	switch {
	case len(entry.Colours) == 0:
		c.log.Errorf(entry.Name.Span, "%s has no colour", entry.Name.Text)
		c.log.Hintf("write one, such as red, on the line after its name")
	case len(entry.Colours) > maxColours:
		c.log.Errorf(entry.Colours[maxColours].Span, "a sprite can have at most %d colours", maxColours)
	case len(entry.Sprite) > 0 && len(entry.Sprite) != syntax.SpriteSize:
		c.log.Warnf(entry.Name.Span, "%s's sprite should have %d rows, not %d", entry.Name.Text, syntax.SpriteSize, len(entry.Sprite))
	}
	for _, word := range entry.Colours {
		sprite.Colours = append(sprite.Colours, c.colour(word, palette))
	}
	if len(sprite.Rows) == 0 {
		sprite.Rows = slices.Repeat([]string{strings.Repeat("0", syntax.SpriteSize)}, syntax.SpriteSize)
	}
	return sprite
}

func (c *compiler) seconds(name string, usual float64) float64 {
	const day = 24 * 60 * 60
	setting, given := c.File.Prelude[name]
	seconds, err := strconv.ParseFloat(setting.Text, 64)
	if err == nil && seconds >= 0 && seconds <= day {
		return seconds
	} else if given {
		c.log.Warnf(setting.Span, "%s is ignored: it should be a number of seconds, such as 0.1", name)
	}
	return usual
}

var screenSize = regexp.MustCompile(`^0*([1-9][0-9]{0,5}) *x *0*([1-9][0-9]{0,5})$`)

// screenOf reads a size such as "12x9", or is nil.
func screenOf(text string, follows bool) *Screen {
	size := screenSize.FindStringSubmatch(text)
	if size == nil {
		return nil
	}
	width, _ := strconv.Atoi(size[1])
	height, _ := strconv.Atoi(size[2])
	return &Screen{Width: width, Height: height, Follows: follows}
}

func (c *compiler) readScreen(name string) {
	setting, given := c.File.Prelude[name]
	if screen := screenOf(syntax.Key(setting), name == "zoomscreen"); screen != nil {
		c.Look.Screen = screen
	} else if given {
		c.log.Warnf(setting.Span, "%s is ignored: it should be a width and a height, such as 12x9", name)
	}
}

// readSmoothScreen takes a fork's gliding screen for one of the same size that steps.
func (c *compiler) readSmoothScreen() {
	setting, given := c.File.Prelude["smoothscreen"]
	sizes, flicks := strings.CutPrefix(syntax.Key(setting), "flick")
	first, _, _ := strings.Cut(strings.TrimSpace(sizes), " ")
	if c.Look.Screen = screenOf(first, !flicks); c.Look.Screen == nil && given {
		c.log.Warnf(setting.Span, "smoothscreen is ignored: it should start with a width and a height, such as 12x9")
	}
}

func (c *compiler) addSound(written syntax.Sound) {
	if written.Verb == "" {
		c.Look.EventSounds[syntax.Key(written.Subject)] = written.Seed
		return
	}
	subject := c.lookUp(written.Subject)
	if subject.kind == aggregate {
		c.log.Errorf(written.Subject.Span, `%s is defined with "and", so it cannot have a sound: give that to one of its objects`, written.Subject.Text)
	}
	sound := ObjectSound{Verb: written.Verb, Objects: subject.objects, Seed: written.Seed}
	if sound.Verb == "action" {
		sound.Verb, sound.Motions = "move", world.Action
	}
	for _, motion := range motionsOf(written.Directions) {
		if written.Verb != "action" {
			sound.Motions |= motion
		}
	}
	c.Look.ObjectSounds = append(c.Look.ObjectSounds, sound)
}
