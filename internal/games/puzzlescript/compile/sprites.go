package compile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// maxSpriteSide bounds a fork's cell and its sprites, in pixels.
const maxSpriteSide = 256

// entry is an object with its tags given values, and its sprite copied and transformed.
type entry struct {
	syntax.Object
	// x and y are how far the sprite is moved, in pixels, and scale is the size of its text, in cells.
	x, y  int
	scale float64
	// fromTags says that it is one of several from one definition, which a later one may replace.
	fromTags bool
}

// listObjects writes out the objects. A fork's name with tags defines one for each value.
func (c *compiler) listObjects() (withinLimit bool) {
	known := map[string]*entry{}
	add := func(made entry) *entry {
		key := c.File.Key(made.Name)
		if earlier := known[key]; earlier != nil && earlier.fromTags {
			*earlier = made
		} else {
			known[key], c.objects = &made, append(c.objects, &made)
		}
		return known[key]
	}
	for _, written := range c.File.Objects {
		var made []*entry
		if c.fork == nil || c.spellings(c.File.Key(written.Name)) == nil {
			made = append(made, add(entry{Object: written}))
		} else {
			c.families = append(c.families, written)
			for _, member := range c.family(written) {
				if earlier := known[c.File.Key(member.Name)]; earlier == nil || earlier.fromTags {
					if earlier != nil && len(member.Sprite) == 0 {
						member.Sprite, member.x, member.y = earlier.Sprite, earlier.x, earlier.y
					}
					made = append(made, add(member))
				}
			}
		}
		if len(c.objects) > MaxObjects || c.fork != nil && c.isTooManyTags(written.Name) {
			c.log.Errorf(written.Name.Span, "there are too many objects: the limit is %s", diag.Number(MaxObjects))
			return false
		}
		for _, each := range made {
			c.redraw(each, known)
		}
	}
	return true
}

func (c *compiler) isTooManyTags(name diag.Word) bool {
	for range c.bindings(c.File.Key(name)) {
		return c.spellings(c.File.Key(name)) == nil
	}
	return false
}

var clockwise = []string{"up", "right", "down", "left", ">", "v", "<", "^"}

// family lists the objects of a definition with tags. In a transform, ">" is up
// for the first of them, right for the second, and so on round.
func (c *compiler) family(written syntax.Object) (members []entry) {
	key := c.File.Key(written.Name)
	for bound := range c.bindings(key) {
		member := entry{Object: written, fromTags: true}
		stem, _, _ := strings.Cut(written.Name.Text, ":")
		_, tail, _ := strings.Cut(mapParts(key, 1, bound.valueOf), ":")
		member.Name.Text, member.Aliases, member.Transforms = stem+":"+tail, nil, nil
		member.Copy.Text = mapParts(c.File.Key(written.Copy), 1, bound.valueOf)
		for _, transform := range written.Transforms {
			transform.Arguments = slices.Clone(transform.Arguments)
			for i, argument := range transform.Arguments {
				if turns, isArrow := quarterTurns[argument]; isArrow {
					transform.Arguments[i] = clockwise[(turns+len(members))%4]
				} else {
					transform.Arguments[i] = bound.valueOf(argument)
				}
			}
			member.Transforms = append(member.Transforms, transform)
		}
		members = append(members, member)
	}
	return members
}

// redraw gives an object the sprite that it copies, and then transforms that.
func (c *compiler) redraw(e *entry, known map[string]*entry) {
	if source := known[c.File.Key(e.Copy)]; source != nil {
		e.Sprite, e.x, e.y = source.Sprite, source.x, source.y
	} else if e.Copy.Text != "" {
		c.log.Errorf(e.Copy.Span, "there is no object called %s above this one to copy", e.Copy.Text)
		c.log.Suggest(e.Copy.Text, c.File.Names())
	}
	if len(e.Sprite) > maxSpriteSide || widthOf(e.Sprite) > maxSpriteSide {
		c.log.Errorf(e.Name.Span, "this sprite is too large: the limit is %d × %[1]d pixels", maxSpriteSide)
		e.Sprite = nil
	}
	const mostTransforms = 32
	for i, transform := range e.Transforms {
		if i == mostTransforms {
			c.log.Errorf(transform.Span, "a sprite can have at most %d transforms", mostTransforms)
			return
		} else if !e.transform(transform.Verb, append(slices.Clip(transform.Arguments), "")) {
			c.log.Errorf(transform.Span, "write this as flip:right, rot:up:left, shift:down:2, translate:up:3 or scale:0.5, with any direction")
		}
	}
}

// transform reports whether the arguments, which end in an empty one, fit the verb.
func (e *entry) transform(verb string, arguments []string) bool {
	way := slices.Index(clockwise, strings.ToLower(arguments[0])) % 4
	number, err := strconv.ParseFloat(cmp.Or(arguments[1], "1"), 64)
	amount, isAmount := int(number), err == nil && number >= 0 && number <= 1<<16
	switch {
	case verb == "scale":
		e.scale, err = strconv.ParseFloat(arguments[0], 64)
		isSize := err == nil && e.scale >= 0 && e.scale <= maxSpriteSide
		if !isSize {
			e.scale = 0
		}
		return isSize
	case way < 0:
		return false
	case verb == "rot":
		from, to := way, slices.Index(clockwise, strings.ToLower(arguments[1]))%4
		if arguments[1] == "" {
			from, to = 0, way
		}
		e.Sprite = turned(e.Sprite, to-from)
		return to >= 0
	case verb == "translate":
		e.x, e.y = e.x+amount*[]int{0, 1, 0, -1}[way], e.y+amount*[]int{-1, 0, 1, 0}[way]
		return isAmount
	}
	// The others are done upwards, to the sprite turned that way.
	rows := slices.Clone(turned(e.Sprite, -way))
	if verb == "flip" {
		slices.Reverse(rows)
	} else if isAmount && amount < len(rows) {
		rows = slices.Concat(rows[amount:], rows[:amount])
	}
	e.Sprite = turned(rows, way)
	return isAmount
}

func widthOf(rows []string) (width int) {
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}

// turned turns rows clockwise by some quarters.
func turned(rows []string, quarters int) []string {
	for range (quarters + 8) % 4 {
		columns := make([]string, widthOf(rows))
		for x := range columns {
			column := []byte(strings.Repeat(".", len(rows)))
			for y, row := range rows {
				if x < len(row) {
					column[len(rows)-1-y] = row[x]
				}
			}
			columns[x] = string(column)
		}
		rows = columns
	}
	return rows
}

// forkSprite is the picture of a fork's object. It may be of any size, and stands on the bottom left corner of its cell.
func (c *compiler) forkSprite(e *entry, palette map[string]string) Sprite {
	sprite := Sprite{Name: e.Name.Text, Rows: e.Sprite, Text: e.Text, Scale: e.scale}
	for _, word := range e.Colours {
		sprite.Colours = append(sprite.Colours, c.colour(word, palette))
	}
	if len(e.Colours) == 0 {
		c.log.Warnf(e.Name.Span, "%s has no colour", e.Name.Text)
		sprite.Colours = []string{"#ff00ff"}
	} else if len(e.Colours) > len(syntax.Pixels) {
		c.log.Errorf(e.Colours[len(syntax.Pixels)].Span, "a sprite can have at most %d colours", len(syntax.Pixels))
	}
	if e.Text != "" {
		sprite.Rows = []string{}
		return sprite
	} else if len(sprite.Rows) == 0 {
		sprite.Rows = slices.Repeat([]string{strings.Repeat("0", c.Look.CellWidth)}, c.Look.CellHeight)
	}
	sprite.X, sprite.Y = e.x, e.y+c.Look.CellHeight-len(sprite.Rows)
	return sprite
}

func (c *compiler) readCellSize() {
	c.Look.CellWidth, c.Look.CellHeight = syntax.SpriteSize, syntax.SpriteSize
	setting, given := c.File.Prelude["sprite_size"]
	if !given {
		return
	}
	across, down, _ := strings.Cut(syntax.Key(setting), "x")
	width, _ := strconv.Atoi(across)
	height, _ := strconv.Atoi(cmp.Or(down, across))
	if min(width, height) < 1 || max(width, height) > maxSpriteSide {
		c.log.Errorf(setting.Span, "sprite_size is a number of pixels such as 8, or a width and a height such as 7x4, up to %d", maxSpriteSide)
		return
	}
	c.Look.CellWidth, c.Look.CellHeight = width, height
}
