package world

import (
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

// WriteJumps writes solution text.
func WriteJumps(jumps []Jump) string {
	var text strings.Builder
	for _, j := range jumps {
		text.WriteString(j.String() + "\n")
	}
	return text.String()
}

// longestJumpLine spares splitting a huge line of rubbish into words.
const longestJumpLine = 1000

// ParseJumps reads solution text for a body that is on the ground from a time on.
func (p *Physics) ParseJumps(text string, grounded int) ([]Jump, []diag.Problem) {
	log := diag.NewLog(diag.NewSource("", text))
	var jumps []Jump
	for i, line := range log.Lines {
		line, _, _ = strings.Cut(line, "#")
		if log.Full() {
			break
		} else if len(strings.TrimSpace(line)) > longestJumpLine {
			log.Errorf(diag.Span{Line: i + 1}, "this line is too long for a jump: the limit is %s", diag.Count(longestJumpLine, "byte"))
			continue
		}
		words := diag.Words(line, i+1, 1, "")
		if len(words) == 0 {
			continue
		}
		j, ok := p.parseJump(log, words)
		if !ok {
			continue
		}
		if j.At < grounded {
			log.Errorf(words[1].Span, "this jump takes off at %d, before the last one lands at %d", j.At, grounded)
		}
		jumps, grounded = append(jumps, j), p.Landing(j)
	}
	return jumps, log.Problems()
}

// jump = "at" number "rise" number "retain" number
func (p *Physics) parseJump(log *diag.Log, words []diag.Word) (j Jump, ok bool) {
	parts := []struct {
		keyword string
		value   *int
		allowed Span
	}{
		{"at", &j.At, Span{0, MaxRunTicks}},
		{"rise", &j.Rise, Span{1, p.LongestRise()}},
		{"retain", &j.Retain, Span{0, p.LongestRetain()}},
	}
	if len(words) != 2*len(parts) {
		log.Errorf(words[0].Span, `a jump is written like "at 84 rise 15 retain 4"`)
		return j, false
	}
	ok = true
	for i, part := range parts {
		keyword, number := words[2*i], words[2*i+1]
		if !strings.EqualFold(keyword.Text, part.keyword) {
			log.Errorf(keyword.Span, "expected %q, not %q", part.keyword, keyword.Text)
			return j, false
		}
		var err error
		if *part.value, err = strconv.Atoi(number.Text); err != nil || !part.allowed.Holds(*part.value) {
			log.Errorf(number.Span, "%q must be a whole number from %d to %s, not %q", part.keyword, part.allowed.First, diag.Number(part.allowed.Last), number.Text)
			ok = false
		}
	}
	return j, ok
}
