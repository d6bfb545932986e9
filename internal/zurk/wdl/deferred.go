package wdl

import (
	"playproof/internal/diag"
)

// A clause's tree is some thirty times the size of its text. So once a clause has been
// checked only its text is kept, and the compiler has it parsed again when its turn comes.
const (
	// mostDeferrals bounds how often the text of nested clauses is parsed again.
	mostDeferrals = 4
	// The clauses inside one that is shorter than longClause are not deferred again.
	longClause = 1 << 14
)

func (p *parser) deferredClause() Clause {
	if p.deferrals <= 0 || !p.at("(") && !p.at("default") {
		return p.clause()
	}
	// The clause begins with "(" or "default", which are as long as they are written.
	text := p.before.rest[len(p.before.rest)-len(p.lexer.rest)-len(p.token.Text):]
	p.deferrals--
	clause := p.clause()
	p.deferrals++
	if p.stuck {
		return clause
	}
	return Clause{Span: clause.Span, text: text[:len(text)-len(p.before.rest)], deferrals: int8(p.deferrals - 1)}
}

// Parsed is the clause with its Test and Body.
func (c Clause) Parsed() Clause {
	if c.text == "" {
		return c
	}
	p := parserAt(lexer{rest: c.text, line: c.Span.Line, column: c.Span.Column})
	if len(c.text) >= longClause {
		p.deferrals = int(c.deferrals)
	}
	parsed := p.clause()
	c.Test, c.Body, c.text = parsed.Test, parsed.Body, ""
	return c
}

// parserAt parses text again. What that declares, and its faults, were recorded the first time.
func parserAt(start lexer) *parser {
	p := &parser{log: diag.NewLog(&diag.Source{}), file: &File{}, lexer: start}
	p.advance()
	return p
}
