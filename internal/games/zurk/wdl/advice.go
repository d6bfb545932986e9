package wdl

import (
	"fmt"
	"slices"
	"strings"
)

// examples show how to write each part that a declaration must have.
var examples = map[string]string{
	"Description": `add Description = "What the player sees.";`,
	"Motility":    "add Motility = Mobile; if it can be carried, or Motility = Sessile; if it stays where it is",
	"Values":      "add Values = {yes, no}",
	"InitVal":     "add InitVal = no; with the value that it starts with",
}

// otherLanguages has what to type for words that are habits from English, Scratch or Python.
var otherLanguages = map[string]string{
	"and":  "write & for and",
	"or":   "write | for or",
	"not":  "write ! for not, as in (!near(lamp))",
	"is":   "write = for is",
	"else": "write default for else",
	"then": `leave out "then": what to do goes straight after the test, in { }`,
	"elif": `leave out "elif": each clause starts with its test, in ( )`,
}

// advice says what to type in place of the next token, or is "".
func (p *parser) advice(keywords []string) string {
	word := strings.ToLower(p.token.Text)
	switch {
	case p.token.kind == nameToken && p.previous.kind == stringToken && p.previous.Line == p.token.Line && p.previous.Column+p.previous.Length == p.token.Column:
		return `a " ends the text, so write \" for a quotation mark inside it`
	case p.token.is("-") && p.previous.kind == nameToken:
		return "a name is made of letters, digits and _"
	case p.token.kind != nameToken:
		return ""
	case (word == "if" || word == "when") && slices.Contains(keywords, "default"):
		return fmt.Sprintf("leave out %q: each clause starts with its test, in ( )", word)
	case word == "if" || word == "when":
		return "write cond { (TEST) { WHAT TO DO } }"
	case slices.Contains(keywords, "Vars") && slices.Contains([]string{"dark", "open", "locked", "lit", "key"}, word):
		return fmt.Sprintf("write Vars = { %s = %s }", word, map[bool]string{true: "THE_KEY", false: Yes}[word == "key"])
	}
	return otherLanguages[word]
}

// yesOrNoFor is the value that a word of another language stands for, or "".
func yesOrNoFor(word string) string {
	return map[string]string{"true": Yes, "false": No}[strings.ToLower(word)]
}
