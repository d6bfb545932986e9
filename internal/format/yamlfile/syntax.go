package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// mistake is the likely cause of a syntax error.
type mistake struct {
	at          diag.Span
	cause, hint string
}

// syntaxError is where the parser stopped, among the statements around it.
type syntaxError struct {
	*yaml.LoadError
	// keys are those that belong at the top of the file.
	lines, keys []string
	at          diag.Span
	// before ends with the statement above here. Any that is missing is zero.
	before      []statement
	above, here statement
}

func reportSyntax(log *diag.Log, lines, keys []string, err error) {
	failure, placed := errors.AsType[*yaml.LoadError](err)
	if !placed {
		failure = &yaml.LoadError{Message: err.Error()}
	}
	found := locate(failure, lines, keys).explain()
	log.Errorf(found.at, "this is not valid YAML: %s", found.cause)
	log.Hintf("%s", found.hint)
}

func locate(failure *yaml.LoadError, lines, keys []string) syntaxError {
	mark := failure.Mark
	if failure.ContextMsg == "while scanning a simple key" {
		mark = failure.ContextMark
	}
	e := syntaxError{LoadError: failure, lines: lines, keys: keys, at: diag.Span{Line: min(max(mark.Line, 1), len(lines)), Column: mark.Column}}
	for _, each := range outline(lines, e.at.Line) {
		e.before = append(e.before, e.here)
		e.above, e.here = e.here, each
	}
	return e
}

func (e syntaxError) explain() *mistake {
	for _, find := range []func() *mistake{
		e.controlCharacter, e.tab, e.reservedKey, e.unclosed, e.missingKey, e.betweenBrackets, e.missingDash, e.inText, e.indentedKey, e.oddLineOfText, e.indentation,
	} {
		if found := find(); found != nil {
			return found
		}
	}
	return &mistake{e.at, e.Message, "check the indentation, quotes and brackets"}
}

func (e syntaxError) controlCharacter() *mistake {
	for i, line := range e.lines {
		offset := strings.IndexFunc(line, func(char rune) bool { return unicode.IsControl(char) && char != '\t' })
		if offset >= 0 && e.Stage == yaml.ReaderStage {
			return &mistake{diag.Span{Line: i + 1, Column: utf8.RuneCountInString(line[:offset]) + 1}, "it holds a control character", "delete it"}
		}
	}
	return nil
}

func (e syntaxError) tab() *mistake {
	if strings.Contains(marginAndDashes.FindString(e.lines[e.at.Line-1]), "\t") {
		return &mistake{diag.Span{Line: e.at.Line, Column: 1}, "this line is indented with a tab", "YAML is indented with spaces"}
	}
	return nil
}

// reserved are the characters that cannot start text unless it is in quotes.
const reserved = "@`%*&!|>,[]{}\"'"

func (e syntaxError) reservedKey() *mistake {
	for _, each := range slices.Backward(append(e.before, e.here)) {
		if len(each.key) == 1 && strings.Contains(reserved, each.key) {
			return &mistake{each.start(), fmt.Sprintf("%s has a meaning of its own", each.key), fmt.Sprintf("put the key in quotes: %q", each.key)}
		}
	}
	return nil
}

// unclosed looks back, since an open quote or bracket swallows the lines below.
func (e syntaxError) unclosed() *mistake {
	for _, each := range append(e.before, e.here) {
		if each.startsWith(`"'`) && !quotedText.MatchString(each.wholeValue(e.lines)) && !strings.Contains(e.Message, "escape") {
			return &mistake{each.valueStart(), "this quote is never closed", "end the text with " + each.value[:1]}
		}
		if !each.startsWith("[{") {
			continue
		}
		if bracket := unpaired(each.wholeValue(e.lines)); bracket == '[' || bracket == '{' {
			return &mistake{each.valueStart(), fmt.Sprintf("a %c is never closed", bracket), fmt.Sprintf("add the missing %c", partners[bracket])}
		}
	}
	return nil
}

func (e syntaxError) missingKey() *mistake {
	culprit, parent := e.here, e.parentOf(e.here)
	if e.above.first > 0 && e.above.isBare() && e.above.indent <= e.here.indent {
		culprit, parent = e.above, e.parentOf(e.above)
	}
	noColon := &mistake{culprit.start(), "this line has no colon", `write "key: value", or start a comment with "#"`}
	firstWord, _, _ := strings.Cut(culprit.text, " ")
	switch text := culprit.text; {
	case culprit.key == "" && (e.isKey(firstWord) || culprit.isItem() && culprit.first < e.at.Line && firstWord == text):
		return noColon
	case culprit.first == 0 || !culprit.isBare() || culprit.startsWith("[{"):
		return nil
	case e.above.startsWith("|>") && e.above.key != "" && culprit.indent <= e.above.indent:
		return &mistake{culprit.start(), fmt.Sprintf("this line is not indented below %q", e.above.key), "put two spaces before each line of the text"}
	case e.above.startsWith("|>") && e.above.key != "":
		return nil
	case strings.HasPrefix(text, "```"):
		return &mistake{culprit.start(), "``` is Markdown's", "delete the lines that start with it"}
	case strings.HasPrefix(text, "%"):
		return &mistake{culprit.start(), "this directive cannot be read", `leave it out, or write "%YAML 1.2" and then a line "---"`}
	case strings.HasPrefix(text, "//") || strings.HasPrefix(text, ";"):
		return &mistake{culprit.start(), "this is no comment", `start a comment with "#"`}
	case strings.Contains(text, ":"):
		return &mistake{culprit.start(), "no space follows the colon", `write "key: value"`}
	case parent.first > 0 && !strings.Contains(text, " ") && (culprit.last == culprit.first || !strings.Contains(e.lines[culprit.last-1], ":")):
		return &mistake{parent.start(), fmt.Sprintf(`the lines below %q need a "|"`, parent.key), pipeHint(parent.key)}
	}
	return noColon
}

func (e syntaxError) isKey(word string) bool {
	return slices.ContainsFunc(e.keys, func(key string) bool { return strings.EqualFold(key, word) })
}

// parentOf is the key that a bare line stands under, with no other key between.
func (e syntaxError) parentOf(child statement) statement {
	for _, each := range slices.Backward(e.before) {
		if each.first < child.first && !each.isBare() {
			if each.value == "" && each.indent < child.indent {
				return each
			}
			break
		}
	}
	return statement{}
}

func pipeHint(key string) string {
	return fmt.Sprintf(`write "%s: |", and indent the lines below it`, key)
}

func (e syntaxError) betweenBrackets() *mistake {
	if e.here.first == 0 || !e.here.startsWith("[{") && !strings.HasSuffix(e.here.value, "}") {
		return nil
	}
	if bracket := unpaired(e.here.wholeValue(e.lines)); bracket != 0 {
		return &mistake{e.at, fmt.Sprintf("a %c has no %c", bracket, partners[bracket]), "make the brackets pair up"}
	}
	if !strings.HasPrefix(e.ContextMsg, "while parsing a flow") {
		return nil
	}
	at := e.at
	if above := at.Line - 1; above >= e.here.first && !isBlankOrComment(e.lines[above-1]) {
		if code, _, _ := strings.Cut(e.lines[above-1], " #"); strings.TrimRight(code, ",[{: ") == strings.TrimRight(code, " ") {
			at = diag.Span{Line: above, Column: utf8.RuneCountInString(code) + 1}
		}
	}
	return &mistake{at, "a comma is missing, or is one too many", "between brackets, put one comma between each item and the next"}
}

func (e syntaxError) missingDash() *mistake {
	if e.above.first == 0 || e.above.indent != e.here.indent || e.above.isItem() == e.here.isItem() || e.here.indent == 0 || e.at.Column > e.here.keyIndent+1 {
		return nil
	}
	culprit := e.here
	if culprit.isItem() {
		culprit = e.above
	}
	return &mistake{culprit.start(), "this line is among a list's items, and does not start as one", `start it with "- ": a hyphen and a space`}
}

// inText finds what YAML takes for its own in a value that was meant as text.
func (e syntaxError) inText() *mistake {
	const quoteIt = "put the whole text in double quotes"
	switch value := e.here; {
	case value.value == "" || e.at.Line != value.first || e.at.Column < value.valueStart().Column:
		return nil
	case strings.HasPrefix(value.value, "*"):
		return &mistake{e.at, `text that starts with * repeats a value marked with &, and there is none of this name above`, quoteIt}
	case e.ContextMsg == "while scanning a quoted scalar":
		return &mistake{e.at, "between double quotes a backslash starts an escape", `write \\, or use single quotes`}
	case value.startsWith(`"'`):
		return &mistake{e.at, "text goes on after its closing quote", "put the whole text in the other kind of quotes"}
	case value.startsWith("|>"):
		return &mistake{e.at, fmt.Sprintf("text cannot follow %c on its line", value.value[0]), "start it on the next line, indented"}
	case value.startsWith("[{"):
		return &mistake{e.at, "text goes on after the closing bracket", "delete it or, if all of this is text, " + quoteIt}
	case value.startsWith(reserved + "-?"):
		return &mistake{value.valueStart(), fmt.Sprintf("text cannot start with %c", value.value[0]), quoteIt}
	case strings.HasPrefix(e.Message, "mapping values"):
		return &mistake{e.at, "a second colon starts a second key", quoteIt + ", or give the key a line of its own"}
	}
	return nil
}
