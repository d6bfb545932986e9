package wdl

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
)

// parser reads by recursive descent. After a syntax error it is stuck: no token
// matches, so every rule returns what it has, and Parse finds the next declaration.
type parser struct {
	log              *diag.Log
	file             *File
	lexer            lexer
	token, previous  token
	stuck, pastLimit bool
	// owner is the object being read, which a syntax error may have cut short.
	owner diag.Word
	// numbers counts those in the ranges so far.
	numbers int
}

// Parse reads the log's source, recording each syntax error there. The file is
// nil if it is past a limit, or has too many errors to go on with.
//
//	world = (room | object | action | variable | header | turn | topic)+
func Parse(log *diag.Log) *File {
	p := &parser{log: log, file: &File{}, lexer: lexer{rest: log.Text, line: 1, column: 1}}
	if bracket, found := p.lexer.tooDeep(); found {
		log.Errorf(bracket, "brackets are nested too deeply: the limit is %d", MaxDepth)
		return nil
	}
	p.advance()
	// The objects and variables that follow an error may be nested in what it
	// broke, so the brackets between them are no news.
	adrift := false
	for p.token.kind != endOfFile && !p.pastLimit && (!log.Failed() || !log.Full()) {
		adrift = adrift && (p.at("Object") || p.at("Variable"))
		if !adrift {
			p.owner = diag.Word{}
		}
		p.declaration()
		adrift = adrift || p.stuck
		if adrift {
			p.skipToDeclaration()
		}
	}
	if p.token.kind != endOfFile || p.pastLimit {
		return nil
	}
	p.file.hangDoors(log)
	if index := slices.IndexFunc(p.file.Settings, func(setting Setting) bool { return setting.Key.Text == "Library" }); index >= 0 {
		p.file.addLibrary(p.file.Settings[index].Key.Span)
	}
	return p.file
}

// checkCount ends the parse of a file that declares too much.
func (p *parser) checkCount(last diag.Word) {
	if len(p.file.Objects)+len(p.file.Variables) > MaxDeclared {
		p.log.Errorf(last.Span, "this world has too many objects, topics and variables: the limit is %s in all", diag.Number(MaxDeclared))
		p.stuck, p.pastLimit = true, true
	}
}

func (p *parser) skipToDeclaration() {
	if p.file.Skipped == nil {
		p.file.Skipped = map[string]bool{}
	}
	p.stuck = false
	for p.token.kind != endOfFile && !p.atDeclaration() {
		if p.token.kind == nameToken {
			p.file.Skipped[p.token.Text] = true
		}
		p.advance()
	}
}

func (p *parser) atDeclaration() bool {
	if p.at("World") || p.at("Turn") {
		return p.following().is("{")
	}
	return p.atCall("Room") || p.atCall("Object") || p.atCall("Variable") || p.atCall("Action") || p.atCall("Topic")
}

func (p *parser) advance() diag.Word {
	p.previous, p.token = p.token, p.lexer.next()
	return p.previous.Word
}

func (p *parser) following() token {
	ahead := p.lexer
	return ahead.next()
}

func (p *parser) at(text string) bool        { return !p.stuck && p.token.is(text) }
func (p *parser) atKind(kind tokenKind) bool { return !p.stuck && p.token.kind == kind }

// atCall tells a keyword from a name that is spelt the same, by its bracket.
func (p *parser) atCall(keyword string) bool { return p.at(keyword) && p.following().is("(") }

func (p *parser) accept(text string) bool {
	if !p.at(text) {
		return false
	}
	p.advance()
	return true
}

// fail reports that the next token is not what was wanted, unless already stuck.
func (p *parser) fail(wanted string, keywords ...string) {
	if p.stuck {
		return
	}
	p.stuck = true
	switch p.token.kind {
	case badToken:
		p.log.Errorf(p.token.Span, "%s", p.token.Text)
		p.log.Hintf("%s", p.token.hint)
	case endOfFile:
		p.log.Errorf(p.previous.Span, "expected %s after this, but the file ends", wanted)
	default:
		p.log.Errorf(p.token.Span, "expected %s, found %v", wanted, p.token)
		if advice := p.advice(keywords); advice != "" {
			p.log.Hintf("%s", advice)
		} else if nearest := diag.Nearest(p.token.Text, keywords); p.token.kind == nameToken && nearest != "" {
			p.log.Hintf("did you mean %q?", nearest)
		}
	}
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail(fmt.Sprintf("%q", text), text)
	}
}

// keyword reads one of the keywords and returns it as they spell it.
func (p *parser) keyword(keywords ...string) diag.Word {
	if index := slices.IndexFunc(keywords, p.at); index >= 0 {
		return diag.Word{Text: keywords[index], Span: p.advance().Span}
	}
	p.fail(diag.List(keywords, "or"), keywords...)
	return diag.Word{}
}

func (p *parser) word(kind tokenKind, wanted string) diag.Word {
	if !p.atKind(kind) {
		p.fail(wanted)
		return diag.Word{}
	}
	return p.advance()
}

func (p *parser) name() diag.Word { return p.word(nameToken, "a name") }
