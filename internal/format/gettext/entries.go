package gettext

import (
	"regexp"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

// entry is one phrase of a catalogue, or its header.
type entry struct {
	at    diag.Span
	fuzzy bool
	// files are those that the phrase is used in, if the catalogue says.
	files []string
	// texts are by keyword, such as "msgid" or "msgstr[1]".
	texts map[string]string
}

var textLine = regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*(".*")$`)

// readEntries is our own because Go's readers of this format either take fuzzy
// guesses for translations or never return from a stray line, and none gives a place.
func readEntries(log *diag.Log) (entries []entry) {
	keyword, fuzzy := "", false
	var files []string
	for i, line := range log.Lines {
		at := diag.Span{Line: i + 1, Column: 1}
		line = strings.TrimSpace(line)
		if listed, isReference := strings.CutPrefix(line, "#:"); isReference {
			files = append(files, strings.Fields(listed)...)
		}
		if line == "" || line[0] == '#' {
			// An obsolete entry takes its flags with it.
			fuzzy = fuzzy && !strings.HasPrefix(line, "#~") || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
			continue
		}
		parts := textLine.FindStringSubmatch(line)
		if parts == nil {
			log.Errorf(at, "line %d is not msgid or msgstr, followed by text in double quotes", at.Line)
			return nil
		}
		text, err := strconv.Unquote(parts[2])
		if err != nil {
			log.Errorf(at, `on line %d, write \" for a quotation mark inside the text, and \\ for a backslash`, at.Line)
			return nil
		}
		if parts[1] == "msgctxt" || parts[1] == "msgid" && keyword != "msgctxt" {
			entries, fuzzy, files = append(entries, entry{at, fuzzy, files, map[string]string{}}), false, nil
		} else if len(entries) == 0 {
			log.Errorf(at, "line %d has no msgid before it", at.Line)
			return nil
		}
		if parts[1] != "" {
			keyword = parts[1]
		}
		texts := entries[len(entries)-1].texts
		if len(texts[keyword])+len(text) > longestText {
			log.Errorf(at, "the text on line %d is too long: the limit is %s", at.Line, diag.Size(longestText))
			return nil
		}
		texts[keyword] += text
	}
	return entries
}

// code is what the page looks the entry up by.
func (e entry) code() string {
	if context := e.texts["msgctxt"]; context != "" {
		return context + "|" + e.texts["msgid"]
	}
	return e.texts["msgid"]
}

// forms are the entry's translations: one, or one for each plural form.
func (e entry) forms() []string {
	if text, single := e.texts["msgstr"]; single {
		return []string{text}
	}
	var forms []string
	for {
		text, given := e.texts["msgstr["+strconv.Itoa(len(forms))+"]"]
		if !given {
			return forms
		}
		forms = append(forms, text)
	}
}
