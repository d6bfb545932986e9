package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// Fork is what a file has beyond plain PuzzleScript, read as PuzzleScript Next reads it. Next
// takes in the two earlier forks, PuzzleScript Plus and Pattern:Script.
type Fork struct {
	// Marked says that the file has something that only a fork knows.
	Marked bool
	// Unplayable, unless its text is empty, is the first word that asks for what Lacks names.
	Unplayable diag.Word
	Lacks      string
	// Ignored are the words that would change only the look, or the menus around the levels, and do not.
	Ignored []diag.Word
	// AlsoPlain, unless nil, is the same text as plain PuzzleScript, which reads it with no error but draws it wrongly.
	AlsoPlain *File

	// UsesSlashes says that its comments may start with two slashes.
	UsesSlashes, CaseSensitive bool
	// Tags has the values of each tag, and Mappings each mapping, by their keys.
	Tags     map[string][]string
	Mappings map[string]Mapping
	// LayerTags has the tags before "->" in a line of Layers, by its index. Each of their values gets a layer.
	LayerTags map[int][]string
	Dividers  []Divider
	// Subroutines are their labels, in order.
	Subroutines []diag.Word
	Sections    []Section
}

// Mapping turns each of some values of a tag into another word.
type Mapping struct {
	Tag      string
	From, To []string
}

// Divider starts a group of layers that are drawn together.
type Divider struct {
	// Layer is the index in Layers of the group's first line.
	Layer int
	// Order is the way that cells are drawn along a line, and then the way from line to line, as two of ^ > v <.
	Order string
}

// Section is a named run of levels.
type Section struct {
	Name diag.Word
	// Level is the index of the first level after its heading.
	Level int
}

// Transform is a change to a sprite, such as "rot:up:left".
type Transform struct {
	diag.Span
	Verb      string
	Arguments []string
}

// Key is a name as the file compares it.
func (f *File) Key(name diag.Word) string { return f.Fold(name.Text) }

// Fold puts text in lower case, unless the file's names are case-sensitive.
func (f *File) Fold(text string) string {
	if f.Fork != nil && f.Fork.CaseSensitive {
		return text
	}
	return strings.ToLower(text)
}

// ParseFork is Parse for PuzzleScript Next.
func ParseFork(log *diag.Log) *File {
	p := newParser(log)
	p.fork = &Fork{
		Tags:     map[string][]string{"directions": {"up", "right", "down", "left"}, "horizontal": {"right", "left"}, "vertical": {"up", "down"}},
		Mappings: map[string]Mapping{}, LayerTags: map[int][]string{},
	}
	p.file.Fork = p.fork
	file := p.parse(map[string]func(line){
		prelude: p.forkSetting, tags: p.tag, mappings: p.mappingLine, objects: p.forkObjectLine, legend: p.definition,
		sounds: p.forkSound, layers: p.forkLayer, rules: p.forkRuleLine, conditions: p.condition, levels: p.forkLevelLine,
	})
	p.nameLevels()
	file.Fork = p.fork
	return file
}

// mark notes that the file is of a fork.
func (p *parser) mark() { p.fork.Marked = true }

func (p *parser) ignore(word diag.Word) {
	p.mark()
	if !slices.ContainsFunc(p.fork.Ignored, func(known diag.Word) bool { return Key(known) == Key(word) }) {
		p.fork.Ignored = append(p.fork.Ignored, word)
	}
}

func (p *parser) refuse(word diag.Word, lacks string) {
	p.mark()
	if p.fork.Unplayable.Text == "" {
		p.fork.Unplayable, p.fork.Lacks = word, lacks
	}
}

// forkHeading starts a section. In a fork they may come in any order, or be left out.
func (p *parser) forkHeading(l line) bool {
	name := l.word(l.start, len(l.code))
	isForks := Key(name) == tags || Key(name) == mappings
	if !isForks && !slices.Contains(sections, Key(name)) {
		return false
	}
	p.fork.Marked = p.fork.Marked || isForks
	p.section, p.nextPart, p.hasCommentStyle = Key(name), namePart, true
	p.file.Headings[p.section] = l.number
	return true
}

// slashComment reports whether a comment of two slashes starts at an index, and if so takes it out.
func (p *parser) slashComment(l *line, i int) bool {
	if p.fork == nil || p.depth > 0 || !slices.Equal(l.typed[i:min(i+2, len(l.typed))], []rune("//")) {
		return false
	}
	if p.section == levels && (!p.fork.UsesSlashes || l.start >= 0 && p.declared["/"]) || l.start >= 0 && i < l.end && p.hasMessage(l.code[l.start:i]) {
		return false
	}
	if p.hasCommentStyle && !p.fork.UsesSlashes && !p.warnedOfSlashes {
		p.log.Warnf(l.span(i, i+2), "this is read as a comment, but PuzzleScript Next does so only if the file's first comment starts with // and comes before the first heading")
		p.warnedOfSlashes = true
	}
	p.mark()
	p.fork.UsesSlashes, p.hasCommentStyle = p.fork.UsesSlashes || !p.hasCommentStyle, true
	if piece := l.word(i+2, len(l.code)); piece.Text != "" {
		p.annotate([]diag.Word{piece})
	}
	for j := i; j < len(l.code); j++ {
		l.code[j] = ' '
	}
	l.end = min(l.end, i)
	return true
}

// opensText reports whether the start of a line, in lower case, has made the rest of it text.
func (p *parser) opensText(start string) bool {
	words := diag.Words(start, 0, 0, "[]|>")
	switch p.section {
	case prelude:
		return slices.Contains(textSettings, words[0].Text)
	case objects:
		return strings.HasPrefix(start, "text:") || strings.Contains(strings.ReplaceAll(start, " ", ""), ";text:")
	case rules:
		return slices.ContainsFunc(words, func(word diag.Word) bool { return slices.Contains(textCommands, word.Text) && !p.declared[word.Text] })
	}
	return p.section == levels && levelCommand.MatchString(start)
}

// statements splits a line at its semicolons, which part statements only among comments of two slashes.
func (p *parser) statements(l line) (all []line) {
	for from := l.start; from < len(l.code); {
		length := slices.Index(l.code[from:], ';')
		if length < 0 || !p.fork.UsesSlashes {
			length = len(l.code) - from
		}
		if word := l.word(from, from+length); word.Text != "" {
			all = append(all, line{number: l.number, typed: l.typed, code: l.code[:from+length], start: word.Column - 1, end: from + length})
		}
		from += length + 1
	}
	return all
}
