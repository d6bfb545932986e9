package syntax

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// The sections, by their headings.
const (
	prelude    = ""
	objects    = "objects"
	legend     = "legend"
	sounds     = "sounds"
	layers     = "collisionlayers"
	rules      = "rules"
	conditions = "winconditions"
	levels     = "levels"
)

var sections = []string{objects, legend, sounds, layers, rules, conditions, levels}

const message = "message"

// The limits on a file's text.
const (
	maxLineLength = 100_000
	maxDefining   = 250_000
	maxLevels     = 100_000
)

type parser struct {
	log     *diag.Log
	file    *File
	section string
	// depth counts the comments that are still open, of which the first began at comment.
	depth   int
	comment diag.Span
	// defining counts the lines before the levels that say anything.
	defining int
	// ruleBytes is about the memory that reading the rules has taken.
	ruleBytes int64
	// declared has the keys of the names so far, which come before commands in a rule.
	declared map[string]bool

	// nextPart is the part of an object that the next line should be.
	nextPart objectPart
	inLevel  bool
	openLoop *diag.Span

	// fork is nil unless the text is read as a fork's. The rest is only for that.
	fork *Fork
	// The first comment before any heading settles whether comments start with two slashes.
	hasCommentStyle, warnedOfSlashes bool
	// openMapping is the key of a mapping that lacks its second line, and nextTitle waits for a level.
	openMapping, nextTitle string
}

func newParser(log *diag.Log) *parser {
	return &parser{log: log, file: &File{Prelude: map[string]diag.Word{}, Headings: map[string]int{}}, declared: map[string]bool{}}
}

// Parse reads a plain game, and logs its faults. What is faulty is left out of the result.
func Parse(log *diag.Log) *File {
	p := newParser(log)
	return p.parse(map[string]func(line){
		prelude: p.setting, objects: p.objectLine, legend: p.definition, sounds: p.sound,
		layers: p.layer, rules: p.ruleLine, conditions: p.condition, levels: p.levelLine,
	})
}

// parse gives each line to the reader of its section.
func (p *parser) parse(readers map[string]func(line)) *File {
	log := p.log
	for i, text := range log.Lines {
		l := p.scan(i+1, text)
		switch {
		case l.blank:
			p.nextPart, p.inLevel = namePart, false
		case l.isTooLong():
			log.Errorf(l.span(l.start, l.start+1), "this line is too long: the limit is %s characters, besides spaces and comments", diag.Number(maxLineLength))
			return &File{Refused: true}
		case l.start < 0 || isDivider(string(l.code)) || p.heading(l):
		default:
			readers[p.section](l)
			if !p.countLine(l) {
				return &File{Refused: true}
			}
		}
	}
	if p.depth > 0 {
		log.Warnf(p.comment, "this comment is never closed, so it hides the rest of the file")
	}
	if p.openLoop != nil {
		log.Errorf(*p.openLoop, "this startloop has no endloop")
	}
	return p.file
}

// countLine counts a line that has been read, and reports whether the file is still within the limits.
func (p *parser) countLine(l line) bool {
	if p.section != levels {
		p.defining++
	}
	if p.section == rules {
		const bytesPerCharacter = 40
		p.ruleBytes += int64(l.end-l.start) * bytesPerCharacter
	}
	switch at := l.span(l.start, l.end); {
	case p.defining > maxDefining:
		p.log.Errorf(at, "there are too many lines before LEVELS: the limit is %s, besides blank ones and comments", diag.Number(maxDefining))
	case len(p.file.Levels) > maxLevels:
		p.log.Errorf(at, "there are too many levels: the limit is %s", diag.Number(maxLevels))
	default:
		return p.section != rules || p.log.HasRoomFor(p.ruleBytes, "the game's rules")
	}
	return false
}

var headingLine = regexp.MustCompile(`(?im)^\s*(` + strings.Join(sections, "|") + `)\s*((\(|//).*)?$`)

var definingHeading = regexp.MustCompile(`(?im)^\s*objects\s*((\(|//).*)?$|collisionlayers`)

// CouldBeGame reports whether text has a heading that every game needs, and that other files are unlikely to have.
func CouldBeGame(text string) bool { return definingHeading.MatchString(text) }

// LooksLikeGame reports whether text has an OBJECTS and a LEVELS heading. A game with a typo in
// one of those is told by three headings, one of which is no English word.
func LooksLikeGame(text string) bool {
	has := map[string]bool{}
	for _, match := range headingLine.FindAllStringSubmatch(text, -1) {
		has[strings.ToLower(match[1])] = true
	}
	return has[objects] && has[levels] || len(has) >= 3 && (has[layers] || has[conditions])
}

// heading starts a section, if the line is a heading. Among levels it would be a row.
func (p *parser) heading(l line) bool {
	if p.fork != nil {
		return p.forkHeading(l)
	}
	name := l.leadingName()
	index := slices.Index(sections, Key(name))
	if p.section == levels {
		return false
	} else if index < 0 {
		index = p.misspeltHeading(l)
	} else if rest := l.word(after(name), len(l.code)); rest.Text != "" {
		p.log.Errorf(rest.Span, "only a comment may follow the heading %s", strings.ToUpper(name.Text))
	}
	if index < 0 {
		return false
	}
	p.section = sections[index]
	if first, repeated := p.file.Headings[p.section]; repeated {
		p.log.Errorf(name.Span, "there is already a %s section, on line %d", strings.ToUpper(p.section), first)
	} else if index > 0 && p.file.Headings[sections[index-1]] == 0 {
		p.log.Errorf(name.Span, "the %s section must come after %s", strings.ToUpper(p.section), strings.ToUpper(sections[index-1]))
		p.log.Hintf("a game has all of these, in order, even if some are empty: %s", strings.ToUpper(strings.Join(sections, ", ")))
	}
	p.file.Headings[p.section] = l.number
	return true
}

// misspeltHeading reports a mistake for the next heading, such as WIN CONDITIONS, so
// that its whole section is not misread. It returns that section's index, or -1.
func (p *parser) misspeltHeading(l line) int {
	next, whole := slices.Index(sections, p.section)+1, l.word(l.start, l.end)
	underlined := l.number < len(p.log.Lines) && strings.HasPrefix(p.log.Lines[l.number], "===")
	if !underlined && p.section == objects || p.declared[Key(whole)] || diag.Nearest(whole.Text, sections[next:next+1]) == "" || strings.ContainsAny(whole.Text, "=[,") {
		return -1
	}
	p.log.Unknown(whole, "heading", []string{strings.ToUpper(sections[next])})
	return next
}
