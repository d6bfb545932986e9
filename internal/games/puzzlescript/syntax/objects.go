package syntax

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// SpriteSize is the width and height of every sprite.
const SpriteSize = 5

// ColourNames are the colours that every palette has, in the order that palettes list them.
var ColourNames = strings.Fields(`black white grey darkgrey lightgrey red darkred lightred brown darkbrown lightbrown
	orange yellow green darkgreen lightgreen blue lightblue darkblue purple pink`)

// Colours need no space between them.
var colour = regexp.MustCompile(`(?i)^(` + strings.Join(ColourNames, "|") + `|(dark|light)?gray|transparent|#([0-9a-f]{3}){1,2})`)

type objectPart uint8

const (
	namePart objectPart = iota
	colourPart
	spritePart
)

func (p *parser) objectLine(l line) {
	if p.nextPart == namePart {
		p.objectName(l)
		return
	}
	object := &p.file.Objects[len(p.file.Objects)-1]
	switch {
	case p.nextPart == colourPart:
		p.colours(l, object)
	case isPixel(l.code[l.start]) || len(object.Sprite) > 0:
		p.spriteRow(l, object)
	default:
		p.objectName(l)
	}
}

func (p *parser) objectName(l line) {
	name := l.leadingName()
	if name.Text == "" {
		p.log.Warnf(l.word(l.start, l.end).Span, "this is ignored: it is no object's name, and a sprite has only %d rows", SpriteSize)
		return
	}
	object := Object{Name: name, Aliases: l.words(after(name), len(l.code), "")}
	for _, word := range append([]diag.Word{name}, object.Aliases...) {
		p.declared[Key(word)] = true
	}
	p.file.Objects, p.nextPart = append(p.file.Objects, object), colourPart
}

func (p *parser) colours(l line, object *Object) {
	p.nextPart = spritePart
	for _, word := range l.words(l.start, len(l.code), "") {
		var found []diag.Word
		rest := word.Text
		for text := colour.FindString(rest); text != ""; text = colour.FindString(rest) {
			found, rest = append(found, diag.Word{Text: text, Span: word.Span}), rest[len(text):]
		}
		if rest != "" {
			p.log.Errorf(word.Span, "%q is not a colour, and the line after the name %s gives its colours", word.Text, object.Name.Text)
			p.log.Hintf("write a name such as red, or 3 or 6 digits such as #ff8800")
			p.log.Suggest(word.Text, append(slices.Clip(ColourNames), "transparent"))
			found = []diag.Word{{Text: "transparent", Span: word.Span}}
		}
		object.Colours = append(object.Colours, found...)
	}
}

func isPixel(char rune) bool { return char == '.' || char >= '0' && char <= '9' }

func (p *parser) spriteRow(l line, object *Object) {
	var row []rune
	for i := l.start; i < len(l.code) && len(row) <= SpriteSize; i++ {
		char := l.code[i]
		switch {
		case char == ' ':
			continue
		case len(row) == SpriteSize:
		case !isPixel(char):
			p.log.Errorf(l.span(i, i+1), "a row of %s's sprite has only digits and dots, not %q", object.Name.Text, string(char))
			p.log.Hintf("a sprite is %d rows of %[1]d, and a blank line ends it", SpriteSize)
			return
		case char != '.' && int(char-'0') >= len(object.Colours):
			p.log.Errorf(l.span(i, i+1), "%s has no colour %c: it has %s, counted from 0", object.Name.Text, char, diag.Count(len(object.Colours), "colour"))
		}
		row = append(row, char)
	}
	if len(row) != SpriteSize {
		p.log.Warnf(l.word(l.start, l.end).Span, "a row of a sprite should be %d pixels wide", SpriteSize)
	}
	object.Sprite = append(object.Sprite, string(row[:min(len(row), SpriteSize)]))
	if len(object.Sprite) == SpriteSize && len(row) >= SpriteSize {
		p.nextPart = namePart
	}
}
