package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

var (
	// textCommands take the rest of their line, brackets and slashes included.
	textCommands = strings.Fields("message status log goto")
	bareCommands = strings.Fields("undo nosave quit")
	// RuleSettings are the settings that a rule can change.
	RuleSettings = strings.Fields(`background_color text_color key_repeat_interval realtime_interval again_interval flickscreen zoomscreen
		smoothscreen noundo norestart message_text_align color_palette`)
)

// keyword is the key by which a word of a rule is told from a keyword.
func (p *parser) keyword(word diag.Word) string {
	if key := p.file.Key(word); p.declared[key] {
		return key
	}
	return Key(word)
}

func (p *parser) forkRuleLine(l line) {
	if first := l.leadingName(); Key(first) == "subroutine" {
		p.mark()
		p.fork.Subroutines = append(p.fork.Subroutines, l.word(after(first), l.end))
		return
	}
	p.ruleLine(l)
}

// forkPrefix reads a word before a rule, and reports whether it is a fork's.
func (r *ruleReader) forkPrefix(key string) bool {
	switch {
	case r.fork == nil:
		return false
	case key == "once":
		r.rule.Once = true
	case key == "global":
		r.rule.Global = true
	case r.fork.Tags[key] != nil:
		r.rule.Tags = append(r.rule.Tags, key)
	default:
		return false
	}
	r.mark()
	return true
}

// forkCommand reads a command that only a fork has. It reports whether the word is one, and whether that ends the line.
func (r *ruleReader) forkCommand(word diag.Word) (known, last bool) {
	switch key := r.keyword(word); {
	case r.fork == nil || r.declared[key] || slices.Contains(commands, key):
		return false, false
	case key == "link":
		r.refuse(word, "links between levels")
		return true, false
	case isAnimation(word):
		r.ignore(diag.Word{Text: "afx", Span: word.Span})
		return true, false
	case slices.Contains(textCommands, key):
		r.rule.Argument, last = line{number: r.line.number, code: r.line.typed}.word(after(word), len(r.line.typed)), true
	case key == "gosub" || slices.Contains(RuleSettings, key):
		r.rule.Argument, last = r.line.word(after(word), r.line.end), true
	case !slices.Contains(bareCommands, key) && !numberedSound.MatchString(key):
		return false, false
	}
	r.mark()
	r.command(word)
	return true, last
}
