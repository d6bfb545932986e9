package rules

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// declaration is a line that names an entity, a part, an array or a property.
type declaration struct {
	path path
	diag.Span
	// count is set for an array, and base for what inherits.
	count   *Expr
	base    diag.Word
	clauses []*clause
	members []*declaration
	entity  bool
	// question is the query that the declaration is under.
	question string
}

// clause is a line in brackets. One with clauses under it is a guard.
type clause struct {
	diag.Word
	// expr is nil for "any number".
	expr *Expr
	// bounds marks valid values, which leave their subject out: "(> 0)".
	bounds bool
	under  []*clause
	// each is the array element that N runs over, for a clause outside the array.
	each *Node
}

// equated is the x of "(= x)", or nil.
func (c *clause) equated() *Expr {
	if c.bounds && c.expr != nil && c.expr.Op == Equal {
		return c.expr.Args[1]
	}
	return nil
}

// file reads the declarations of a file.
type file struct {
	log          *diag.Log
	declarations []*declaration
	listed       []diag.Word
	answered     map[string]bool
}

// parse returns the entities, and the full paths that sections declare.
func parse(log *diag.Log) []*declaration {
	f := file{log: log, answered: map[string]bool{}}
	for _, heading := range outline(log) {
		title, hasColon := strings.CutSuffix(heading.Text, ":")
		if !hasColon && !strings.HasPrefix(title, "#") {
			log.Errorf(heading.Span, "a line at the margin starts an entity or a section, and ends with a colon")
			log.Hintf("add the colon, or indent the line")
			if len(heading.under) == 0 {
				continue
			}
		}
		if slices.ContainsFunc(heading.under, func(l *line) bool { keyword, _ := queryKeyword(l); return keyword != "" }) {
			f.section(heading)
			continue
		}
		heading.Text = title
		if entity := f.declaration(heading, ""); entity != nil {
			entity.entity = true
			f.declarations = append(f.declarations, entity)
		}
	}
	f.warnOfUnanswered()
	sortArraysFirst(f.declarations)
	return f.declarations
}

// sortArraysFirst puts each array before the paths that go through its elements.
func sortArraysFirst(declarations []*declaration) {
	slices.SortStableFunc(declarations, func(a, b *declaration) int { return len(a.path.indexes()) - len(b.path.indexes()) })
}

const (
	query     = "(query)"
	queryList = "(querylist)"
)

func queryKeyword(l *line) (keyword, rest string) {
	for _, keyword := range []string{query, queryList} {
		if len(l.Text) >= len(keyword) && strings.EqualFold(l.Text[:len(keyword)], keyword) {
			return keyword, singleSpaced(l.Text[len(keyword):])
		}
	}
	return "", ""
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

func (f *file) section(heading *line) {
	for _, item := range heading.under {
		switch keyword, rest := queryKeyword(item); keyword {
		case queryList:
			if rest != "" {
				f.log.Errorf(item.Span, "the questions go under (QUERYLIST), one a line")
			}
			f.list(item.under)
		case query:
			f.answered[fold(rest)] = f.answered[fold(rest)] || len(item.under) > 0
			for _, answer := range item.under {
				f.fullPath(answer, rest)
			}
		default:
			f.fullPath(item, "")
		}
	}
}

func (f *file) list(questions []*line) {
	for _, question := range questions {
		f.listed = append(f.listed, question.Word)
		f.list(question.under)
	}
}

func (f *file) fullPath(l *line, question string) {
	if strings.HasPrefix(l.Text, "(") {
		f.log.Errorf(l.Span, "this line belongs to no name")
		f.log.Hintf("indent it under the path that it is about")
	} else if declared := f.declaration(l, question); declared != nil {
		f.declarations = append(f.declarations, declared)
	}
}

func (f *file) warnOfUnanswered() {
	for _, listed := range f.listed {
		if question := singleSpaced(listed.Text); !f.answered[fold(question)] {
			f.log.Warnf(listed.Span, "no query answers the question %q", question)
			f.log.Hintf("write (QUERY) and the same words, with the answer's path under them")
		}
	}
}

// declaration = path ["(" name ")"], with clauses and declarations under it.
// It is nil if the line holds no usable path.
func (f *file) declaration(l *line, question string) *declaration {
	p := newParser(f.log, l.Word)
	d := &declaration{path: p.path(), question: question}
	d.Span = diag.Span{Line: l.Line, Column: l.Column}.Through(p.last.Span)
	last := &d.path[len(d.path)-1]
	d.count, last.index = last.index, nil
	if slices.ContainsFunc(d.path.indexes(), func(index *Expr) bool { return !index.isCounter() }) {
		p.fail(d.Span, "declare it under the array, where it is part of each element", "a declared path cannot go through an index other than N")
	}
	usable := !p.failed
	d.base = p.base()
	for _, inner := range l.under {
		if strings.HasPrefix(inner.Text, "(") {
			d.clauses = append(d.clauses, f.clause(inner))
		} else if member := f.declaration(inner, question); member != nil {
			d.members = append(d.members, member)
		}
	}
	if !usable {
		return nil
	}
	sortArraysFirst(d.members)
	return d
}

// base reads the rest of a declaration's line.
func (p *parser) base() (base diag.Word) {
	if p.accept("(") {
		first := p.peek()
		if !isWord(first.Text) || isNumeral(first.Text) {
			p.fail(first.Span, "a definition or a rule goes on a line of its own, indented", "expected the name of an entity to inherit from")
		}
		base = diag.Word{Text: p.name(), Span: first.Through(p.last.Span)}
		p.expect(")")
	}
	if next := p.peek(); next.Text == ":" {
		p.fail(next.Span, "only a line at the margin ends with a colon", "unexpected colon")
	} else if Op(next.Text).Compares() {
		p.fail(next.Span, "a rule goes on a line of its own, indented and in brackets", "unexpected %q after a name", next.Text)
	}
	p.expectEnd()
	if p.failed {
		return diag.Word{}
	}
	return base
}

// clause = "(" (expression | bounds) ")", with clauses under it if it is a guard.
func (f *file) clause(l *line) *clause {
	p := newParser(f.log, l.Word)
	c := &clause{Word: l.Word}
	if !p.accept("(") {
		p.fail(l.Span, "put it in brackets", "only a value or another guard can be under a guard")
	}
	c.bounds = Op(p.peek().Text).Compares()
	if c.bounds {
		c.expr = p.bounds()
	} else {
		c.expr = p.expression()
	}
	p.expect(")")
	if p.peek().Text != "" {
		p.fail(p.peek().Span, "one pair of brackets goes round the whole line", "unexpected %q after the closing bracket", p.peek().Text)
	}
	if c.bounds && len(l.under) > 0 {
		p.fail(l.Span, "a guard is a whole condition, such as (Width > 0)", "valid values cannot have lines under them")
	}
	if p.failed {
		c.expr, c.bounds = &Expr{Op: faulty, Span: l.Span}, false
	}
	for _, inner := range l.under {
		c.under = append(c.under, f.clause(inner))
	}
	return c
}

// bounds = "<=" "0" ("=>" | ">=") | comparison sum {comparison sum}
func (p *parser) bounds() *Expr {
	if t := p.tokens; len(t) > 3 && t[0].Text == "<=" && t[1].Text == "0" && (t[2].Text == "=>" || t[2].Text == ">=") && t[3].Text == ")" {
		p.tokens = t[3:]
		return nil
	}
	var links []*Expr
	for p.accept(comparisons...) {
		sign := p.last
		links = append(links, combine(Op(sign.Text), &Expr{Op: subject, Span: sign.Span}, p.bound()))
	}
	if next := p.peek(); p.accept(And, Or) {
		p.fail(next.Span, "write (>= 1 <= 5), or a whole condition such as (X < 1 or X > 5)", "valid values chain without %q", next.Text)
	}
	return allOf(links)
}

func (p *parser) bound() *Expr {
	if p.accept(Not) {
		return p.prefixed(Not, p.bound)
	}
	return p.sum()
}
