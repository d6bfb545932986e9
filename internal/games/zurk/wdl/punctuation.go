package wdl

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
)

// These read the forms that many rules share: ends of statements, blocks and lists.

// semicolon reads on past one that was plainly forgotten.
func (p *parser) semicolon() {
	if p.at("}") || p.atKind(nameToken) && p.token.Line > p.previous.Line {
		p.log.Errorf(p.previous.Span, `expected ";" after this`)
		return
	}
	p.expect(";")
}

// closeBrace = "}" [";"]
func (p *parser) closeBrace() {
	p.expect("}")
	p.accept(";")
}

// block = "{" item* "}"
func (p *parser) block(item func()) {
	p.expect("{")
	for !p.stuck && !p.at("}") && !p.atKind(endOfFile) {
		item()
	}
	p.closeBrace()
}

// list = "=" "{" [item ("," item)* [","]] "}"
func (p *parser) list(item func()) {
	p.expect("=")
	p.block(func() {
		item()
		p.comma()
	})
}

func (p *parser) comma() {
	if !p.at("}") && !p.accept(",") {
		p.fail(`"," or "}"`)
	}
}

// listed is list for items that are wanted later.
func listed[Item any](p *parser, item func(*parser) Item) (items []Item) {
	p.list(func() { items = append(items, item(p)) })
	return items
}

func (p *parser) names() []diag.Word { return listed(p, (*parser).name) }

// bracketed = "(" NAME ")"
func (p *parser) bracketed() diag.Word {
	p.expect("(")
	defer p.expect(")")
	return p.name()
}

// assigned = "=" NAME ";"
func (p *parser) assigned() diag.Word {
	p.expect("=")
	defer p.semicolon()
	return p.name()
}

// fields reads a block of keywords, each at most once, and what follows each.
func (p *parser) fields(of diag.Word, required, optional []string, field func(key string)) {
	var seen []string
	keys := slices.Concat(required, optional)
	p.block(func() {
		if p.atDeclaration() {
			p.fail(fmt.Sprintf(`the "}" that closes %q`, of.Text))
		}
		key := p.keyword(keys...)
		if slices.Contains(seen, key.Text) {
			p.log.Errorf(key.Span, "%q has %s twice", of.Text, key.Text)
		} else {
			seen = append(seen, key.Text)
		}
		field(key.Text)
	})
	for _, key := range required {
		if !p.stuck && !slices.Contains(seen, key) {
			p.log.Errorf(of.Span, "%q has no %s", of.Text, key)
			p.log.Hintf("%s", examples[key])
		}
	}
}
