package syntax

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

var (
	taggedName    = regexp.MustCompile(`^[\pL\pN_$]+(:[\pL\pN_$]+)*`)
	transformWord = regexp.MustCompile(`(?i)^(canvas|copy|flip|rot|scale|shift|text|translate):`)
	forkColour    = regexp.MustCompile(`(?i)^(#(([0-9a-f]{2}){3,4}|[0-9a-f]{3,4})|\w+)`)
)

// plainColours is how many a sprite's digits can tell apart. Letters stand for any more.
const plainColours = 10

// Pixels are the characters of a sprite's rows, for each of its colours in turn.
const Pixels = "0123456789abcdefghijklmnopqrstuvwxyz"

func (p *parser) forkObjectLine(whole line) {
	for _, l := range p.statements(whole) {
		words := l.words(l.start, len(l.code), "")
		if p.nextPart == namePart {
			p.forkObjectName(l, words)
			continue
		}
		switch object := &p.file.Objects[len(p.file.Objects)-1]; {
		case strings.HasPrefix(Key(words[0]), "text:"):
			p.mark()
			object.Text, p.nextPart = l.textAfter(l.start+len("text:")), namePart
			return
		case transformWord.MatchString(words[0].Text) || words[0].Text == "-" || words[0].Text == "|":
			p.transforms(object, l, words[0])
			p.nextPart = spritePart
		case p.nextPart == colourPart && l.code[l.start] != '.':
			p.forkColours(object, words)
		case isPixel(l.code[l.start]) || len(object.Colours) > plainColours:
			p.forkSpriteRow(object, words[0])
		default:
			p.forkObjectName(l, words)
		}
	}
}

func (p *parser) forkObjectName(l line, words []diag.Word) {
	name := taggedName.FindString(words[0].Text)
	if name == "" {
		p.log.Errorf(words[0].Span, "expected an object's name, which has letters, digits and underscores")
		return
	}
	p.fork.Marked = p.fork.Marked || strings.Contains(name, ":")
	var names []diag.Word
	for ; len(words) > 0 && (len(names) == 0 || !transformWord.MatchString(words[0].Text)); words = words[1:] {
		// A glyph needs no space around it.
		for rest := words[0]; rest.Text != ""; {
			text := taggedName.FindString(rest.Text)
			if text == "" {
				text = string([]rune(rest.Text)[:1])
			}
			rest.Length = len([]rune(text))
			names, p.declared[p.file.Fold(text)] = append(names, diag.Word{Text: text, Span: rest.Span}), true
			rest.Text, rest.Column = rest.Text[len(text):], rest.Column+rest.Length
		}
	}
	object := Object{Name: names[0], Aliases: names[1:]}
	if len(words) > 0 {
		p.transforms(&object, l, words[0])
	}
	p.file.Objects, p.nextPart = append(p.file.Objects, object), colourPart
}

// transforms reads the rest of a line, from its first transform.
func (p *parser) transforms(object *Object, l line, first diag.Word) {
	words := l.words(first.Column-1, len(l.code), "|-")
	for i := 0; i < len(words); i++ {
		word := words[i]
		if strings.HasSuffix(word.Text, ":") && i+1 < len(words) {
			i++
			word = diag.Word{Text: word.Text + words[i].Text, Span: word.Through(words[i].Span)}
		}
		verb, rest, _ := strings.Cut(word.Text, ":")
		p.mark()
		switch verb = strings.ToLower(verb); verb {
		case "-":
			object.Transforms = append(object.Transforms, Transform{word.Span, "flip", []string{"down"}})
		case "|":
			object.Transforms = append(object.Transforms, Transform{word.Span, "flip", []string{"right"}})
		case "copy":
			object.Copy = diag.Word{Text: rest, Span: word.Span}
		case "canvas":
			p.refuse(word, "canvas sprites")
		case "flip", "rot", "scale", "shift", "translate":
			object.Transforms = append(object.Transforms, Transform{word.Span, verb, strings.Split(p.file.Fold(rest), ":")})
		default:
			p.log.Unknown(diag.Word{Text: verb, Span: word.Span}, "change to a sprite", []string{"copy", "flip", "rot", "scale", "shift", "translate"})
		}
	}
}

func (p *parser) forkColours(object *Object, words []diag.Word) {
	p.nextPart = spritePart
	for _, word := range words {
		for rest := word.Text; rest != ""; {
			text := forkColour.FindString(rest)
			switch {
			case text == "":
				p.log.Errorf(word.Span, "%q is not a colour, and the line after the name %s gives its colours", word.Text, object.Name.Text)
				return
			case text[0] == '#' || colour.FindString(text) == text:
				object.Colours = append(object.Colours, diag.Word{Text: text, Span: word.Span})
				p.fork.Marked = p.fork.Marked || text[0] == '#' && len(text) == len("#rrggbbaa")
			default:
				p.log.Warnf(word.Span, "%q is not a colour, so it is left out", text)
				p.log.Suggest(text, append(slices.Clip(ColourNames), "transparent"))
			}
			rest = rest[len(text):]
		}
	}
}

func (p *parser) forkSpriteRow(object *Object, row diag.Word) {
	p.nextPart = spritePart
	for i, char := range []rune(Key(row)) {
		if index := strings.IndexRune(Pixels, char); char != '.' && (index < 0 || index >= len(object.Colours)) {
			at := diag.Span{Line: row.Line, Column: row.Column + i, Length: 1}
			p.log.Errorf(at, "%s has no colour %c: it has %s, counted from 0", object.Name.Text, char, diag.Count(len(object.Colours), "colour"))
			return
		} else if index >= plainColours {
			p.mark()
		}
	}
	object.Sprite = append(object.Sprite, Key(row))
}
