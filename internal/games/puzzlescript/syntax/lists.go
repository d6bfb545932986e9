package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// The sections whose lines are lists of words.

func (p *parser) definition(l line) {
	const forms = "write A = B, A = B or C, or A = B and C"
	equals := slices.Index(l.code[l.start+1:], '=') + l.start + 1
	names := l.words(l.start, max(equals, l.start+1), "")
	if equals == l.start || len(names) != 1 {
		p.log.Errorf(l.word(l.start, l.end).Span, "a line of the legend is one name, then =, then what it stands for")
		p.log.Hintf(forms)
		return
	}
	definition, words := Definition{Name: names[0]}, l.words(equals+1, len(l.code), "")
	for i, word := range words {
		switch key := Key(word); {
		case i%2 == 0:
			definition.Members = append(definition.Members, word)
		case key != "and" && key != "or":
			p.log.Errorf(word.Span, `expected "and" or "or" before %q`, word.Text)
		case definition.Joiner != "" && definition.Joiner != key:
			p.log.Errorf(word.Span, `one line of the legend cannot have both "and" and "or"`)
		default:
			definition.Joiner = key
		}
	}
	if len(words)%2 == 0 {
		p.log.Errorf(l.word(l.start, l.end).Span, "a name is missing from the end of this line")
		p.log.Hintf(forms)
	}
	p.declared[p.file.Key(definition.Name)] = true
	p.file.Legend = append(p.file.Legend, definition)
}

var (
	soundEvents = strings.Fields(`sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10 undo restart cancel
		titlescreen startgame endgame startlevel endlevel showmessage closemessage`)
	soundVerbs = strings.Fields("move cantmove action create destroy")
	directions = strings.Fields("up down left right horizontal vertical orthogonal")
)

func (p *parser) sound(l line) { p.soundOf(l, l.words(l.start, len(l.code), "")) }

func (p *parser) soundOf(l line, words []diag.Word) {
	sound, last := Sound{Subject: words[0]}, words[len(words)-1]
	isEvent := slices.Contains(soundEvents, Key(sound.Subject))
	switch {
	case l.leadingName().Text == "" || len(words) == 1 && (isEvent || p.declared[Key(last)]):
		p.log.Warnf(l.word(l.start, l.end).Span, "this is ignored: a sound is an event or an object's action, then a number")
		return
	case !isEvent && !p.declared[p.file.Key(sound.Subject)] && (p.fork == nil || !strings.Contains(sound.Subject.Text, ":")):
		p.log.Unknown(sound.Subject, "sound event or object", slices.Concat(soundEvents, p.file.Names()))
		return
	case strings.Trim(last.Text, "0123456789") != "":
		p.log.Errorf(last.Span, "a sound ends with its number, such as 36772507")
		return
	}
	sound.Seed, words = last.Text, words[1:len(words)-1]
	if !isEvent && len(words) == 0 {
		p.log.Errorf(last.Span, "say when %s makes this sound: %s", sound.Subject.Text, diag.List(soundVerbs, "or"))
		return
	} else if !isEvent {
		verb, _ := p.log.Choose(words[0], "cause of a sound", soundVerbs)
		sound.Verb, words = soundVerbs[verb], words[1:]
	}
	for _, word := range words {
		if !strings.HasSuffix(sound.Verb, "move") {
			p.log.Errorf(word.Span, "expected the sound's number here: only move and cantmove take directions")
			return
		}
		direction, _ := p.log.Choose(word, "direction", directions)
		sound.Directions = append(sound.Directions, directions[direction])
	}
	p.file.Sounds = append(p.file.Sounds, sound)
}

// Names lists the names of the objects and of the legend, as they were typed.
func (f *File) Names() []string {
	var names []string
	for _, object := range f.Objects {
		names = append(names, object.Name.Text)
	}
	for _, definition := range f.Legend {
		names = append(names, definition.Name.Text)
	}
	return names
}

func (p *parser) layer(l line) {
	words := slices.DeleteFunc(l.words(l.start, len(l.code), ","), func(word diag.Word) bool { return word.Text == "," })
	p.file.Layers = append(p.file.Layers, words)
}

func (p *parser) condition(l line) {
	quantifiers, words := []string{"all", "some", "no", "any"}, l.words(l.start, l.end, "")
	quantifier, known := p.log.Choose(words[0], "start of a win condition", quantifiers)
	switch {
	case !known:
	case len(words) < 2 || len(words) > 4 || len(words) > 2 && Key(words[2]) != "on":
		p.log.Errorf(l.word(l.start, l.end).Span, "this is not a win condition")
		p.log.Hintf(`write one like "no Fruit", "some Gold" or "all Target on Crate"`)
	default:
		condition := Condition{Quantifier: strings.Replace(quantifiers[quantifier], "any", "some", 1), Subject: words[1]}
		if len(words) == 4 {
			condition.On = words[3]
		} else if len(words) == 3 {
			p.log.Warnf(words[2].Span, `nothing follows "on", so it is ignored`)
		}
		p.file.Conditions = append(p.file.Conditions, condition)
	}
}

// ReadsAsRow reports whether some glyphs would be taken for a row of a level, and not for a message or a divider.
func (f *File) ReadsAsRow(glyphs string) bool {
	if f.Fork != nil && (levelCommand.MatchString(glyphs) || f.Fork.UsesSlashes && strings.HasPrefix(glyphs, "//")) {
		return false
	}
	return !isDivider(glyphs) && !strings.HasPrefix(strings.ToLower(glyphs), message)
}

func isDivider(text string) bool { return strings.Trim(text, "= ") == "" }

func (p *parser) levelLine(l line) {
	row, file := l.word(l.start, l.end), p.file
	if strings.HasPrefix(Key(row), message) {
		file.Closing, p.inLevel = append(file.Closing, p.messageText(l, l.start+len(message))), false
		return
	}
	if !p.inLevel {
		file.Levels, file.Closing, p.inLevel = append(file.Levels, Level{Messages: file.Closing}), nil, true
	}
	level := &file.Levels[len(file.Levels)-1]
	level.Rows = append(level.Rows, row)
}
