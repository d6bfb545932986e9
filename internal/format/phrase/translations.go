package phrase

import "regexp"

// Translations are a level's own title and brief, by language tag.
type Translations struct {
	Titles map[string]string `json:"titles,omitempty"`
	Briefs map[string]string `json:"briefs,omitempty"`
}

// Translated is nil for a level that gives neither by language.
func Translated(titles, briefs map[string]string) *Translations {
	if len(titles)+len(briefs) == 0 {
		return nil
	}
	return &Translations{titles, briefs}
}

var tag = regexp.MustCompile(`^(?i)[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$`)

// IsTag reports whether a word has the form of a language's code, such as "es" or "pt-BR".
func IsTag(word string) bool { return tag.MatchString(word) }
