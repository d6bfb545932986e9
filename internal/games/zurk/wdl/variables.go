package wdl

import (
	"strconv"

	"playproof/internal/format/diag"
)

// The two values of a variable that is declared as "open = no".
const (
	Yes = "yes"
	No  = "no"
)

// vars = "=" "{" [(variable | NAME "=" value) ("," (variable | NAME "=" value))*] "}"
func (p *parser) vars() {
	p.list(func() {
		if !p.following().is("=") {
			p.variable()
			return
		}
		variable := &Variable{Owner: p.owner, Name: p.name()}
		p.file.Variables = append(p.file.Variables, variable)
		p.checkCount(variable.Name)
		p.briefly(variable)
	})
}

// variable = "Variable" "(" [NAME "."] NAME ")"
//
//	("{" "Values" "=" "{" values "}" "InitVal" "=" value ";" "}" | "=" value [";"])
func (p *parser) variable() {
	p.expect("Variable")
	p.expect("(")
	variable := &Variable{Owner: p.owner, Name: p.name()}
	if p.accept(".") {
		variable.Owner, variable.Name = variable.Name, p.name()
		if p.file.Skipped == nil && p.owner.Text != "" && variable.Owner.Text != p.owner.Text {
			p.log.Errorf(variable.Owner.Span, "a variable of %q cannot be declared inside %q", variable.Owner.Text, p.owner.Text)
			p.log.Hintf("move it to the top level")
		}
	}
	p.expect(")")
	p.file.Variables = append(p.file.Variables, variable)
	p.checkCount(variable.Name)
	if p.at("=") {
		p.briefly(variable)
		p.accept(";")
		return
	}
	p.fields(variable.Name, []string{"Values", "InitVal"}, nil, func(key string) {
		switch key {
		case "Values":
			variable.Ranges = listed(p, (*parser).values)
		case "InitVal":
			p.expect("=")
			variable.Initial = p.value()
			p.semicolon()
		}
	})
}

// briefly reads a variable from its first value alone. After yes or no it can be
// either of those, and after anything else it is a constant.
func (p *parser) briefly(variable *Variable) {
	p.expect("=")
	first := p.value()
	values := []diag.Word{first}
	if first.Text == Yes || first.Text == No {
		values = []diag.Word{{Text: No, Span: first.Span}, {Text: Yes, Span: first.Span}}
	}
	if meant := yesOrNoFor(first.Text); meant != "" {
		p.log.Warnf(first.Span, "%s = %s can never change, since WDL says yes and no", variable.Name.Text, first.Text)
		p.log.Hintf("write %s = %s", variable.Name.Text, meant)
	}
	variable.Initial, variable.Ranges = first, [][]diag.Word{values}
}

// value = NAME | "-" INT
func (p *parser) value() diag.Word {
	if !p.at("-") {
		return p.name()
	}
	minus, digits := p.advance(), p.integer()
	return diag.Word{Text: minus.Text + digits.Text, Span: minus.Through(digits.Span)}
}

// values = value [".." value]
func (p *parser) values() (values []diag.Word) {
	first := p.value()
	if p.stuck {
		return nil
	} else if !p.accept("..") {
		return []diag.Word{first}
	}
	last := p.value()
	span := first.Through(last.Span)
	low, lowIsNumber := Number(first.Text)
	high, highIsNumber := Number(last.Text)
	switch count := high - low + 1; {
	case p.stuck:
	case !lowIsNumber || !highIsNumber || count < 1:
		p.log.Errorf(span, "a range runs from a whole number up to another, as 0..100 does")
	case count > MaxRange:
		p.log.Errorf(span, "this range is too long: the limit is %d numbers", MaxRange)
	case p.numbers+count > MaxInAllRanges:
		p.log.Errorf(span, "the ranges of this world are too long: the limit is %d numbers in all", MaxInAllRanges)
	default:
		p.numbers += count
		for n := low; n <= high; n++ {
			values = append(values, diag.Word{Text: strconv.Itoa(n), Span: span})
		}
		return values
	}
	// The range is reported, and the rest of the declaration would only add noise.
	p.stuck = true
	return nil
}

// Number reads a name that is a whole number in its usual spelling. Values are
// compared by name, so "007" is not 7.
func Number(name string) (int, bool) {
	n, err := strconv.ParseInt(name, 10, 32)
	return int(n), err == nil && strconv.FormatInt(n, 10) == name
}
