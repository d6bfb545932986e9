// Package gettext reads the .po files that translators' tools write.
package gettext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"

	"playproof/internal/format/diag"
)

// MaxBytes is the size of the largest catalogue.
const MaxBytes = 1 << 20

const (
	longestText    = 8 << 10
	longestFormula = 500
	// countsListed is enough because no language's rule looks beyond a count's last two digits.
	countsListed = 200
)

// Wording is the phrases of one language, as the page uses them.
type Wording struct {
	// Tag names the language, as "pt-BR" does.
	Tag string `json:"tag"`
	// Phrases has each phrase's translation, or its plural forms, by its code.
	Phrases map[string][]string `json:"phrases"`
	// Forms says which plural form each count below 200 takes.
	Forms []int `json:"forms"`
}

// Read reads a catalogue, which is nil exactly when there is an error. It leaves
// out what is not translated yet, and what is marked fuzzy.
func Read(source *diag.Source) (*Wording, []diag.Problem) {
	log := diag.NewLog(source)
	wording, header := &Wording{Phrases: map[string][]string{}}, entry{}
	for _, each := range readEntries(log) {
		if forms := each.forms(); each.code() == "" {
			header = each
		} else if !each.fuzzy && strings.Join(forms, "") != "" {
			checkPlaceholders(log, each)
			wording.Phrases[each.code()] = forms
		}
	}
	if !log.Failed() {
		wording.Tag, wording.Forms = tagOf(log, header), formsOf(log, header)
	}
	if !log.Failed() && len(wording.Phrases) == 0 {
		log.Errorf(diag.Span{}, "this catalogue has no translation yet")
	}
	if log.Failed() {
		return nil, log.Problems()
	}
	return wording, nil
}

// References gives the files that use each phrase of a template, by its code.
func References(template *diag.Source) map[string][]string {
	files := map[string][]string{}
	for _, each := range readEntries(diag.NewLog(template)) {
		files[each.code()] = each.files
	}
	return files
}

var placeholder = regexp.MustCompile(`\{[^{}\s]+\}`)

// Placeholders lists the names in braces, with their braces.
func Placeholders(text string) []string { return placeholder.FindAllString(text, -1) }

func checkPlaceholders(log *diag.Log, e entry) {
	known := Placeholders(e.texts["msgid"] + e.texts["msgid_plural"])
	for _, name := range Placeholders(strings.Join(e.forms(), " ")) {
		if !slices.Contains(known, name) {
			log.Errorf(e.at, "the translation of %.60q, on line %d, has %s, which the English lacks", e.texts["msgid"], e.at.Line, name)
			log.Hintf("leave the words in braces as they are")
			return
		}
	}
}

var (
	languageField = regexp.MustCompile(`(?mi)^Language: *([a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?)(?:[@.].*)? *$`)
	pluralField   = regexp.MustCompile(`(?mi)^Plural-Forms:.*\bplural *=([^;\n]*)`)
)

func tagOf(log *diag.Log, header entry) string {
	found := languageField.FindStringSubmatch(header.texts["msgstr"])
	if found == nil {
		log.Errorf(header.at, "this catalogue does not say which language it is in")
		log.Hintf(`give its header the language's code, as in "Language: so\n"`)
		return ""
	}
	language, rest, _ := strings.Cut(strings.ReplaceAll(found[1], "_", "-"), "-")
	return strings.TrimSuffix(strings.ToLower(language)+"-"+rest, "-")
}

func formsOf(log *diag.Log, header entry) (forms []int) {
	formula := "n != 1"
	if found := pluralField.FindStringSubmatch(header.texts["msgstr"]); found != nil {
		formula = found[1]
	}
	// The library panics at some malformed formulas.
	defer func() {
		if recover() != nil || forms == nil {
			log.Errorf(header.at, "the formula of Plural-Forms cannot be read: %.80q", formula)
			log.Hintf("for a language like English, write plural=(n != 1);")
		}
	}()
	if len(formula) > longestFormula {
		return nil
	}
	rule, err := plurals.Compile(formula)
	if err != nil {
		return nil
	}
	for n := range uint32(countsListed) {
		forms = append(forms, rule.Eval(n))
	}
	return forms
}
