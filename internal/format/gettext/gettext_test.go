package gettext_test

import (
	"reflect"
	"strings"
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
)

func header(language, formula string) string {
	return "#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Language: " + language + "\\n\"\n\"Plural-Forms: nplurals=3; plural=" + formula + ";\\n\"\n\n"
}

const onePhrase = "msgid \"Run\"\nmsgstr \"Start\"\n"

func read(text string) (*gettext.Wording, []diag.Problem) {
	source, _ := diag.Decode("x.po", []byte(text))
	return gettext.Read(source)
}

func TestReadsWhatTranslatorsToolsWrite(t *testing.T) {
	text := header("pt_BR", "(n > 1)") + `#: web/a.ts
msgctxt "key"
msgid "Space"
msgstr ""
"Es"
"pa\"ço"
msgid "{n} gem"
msgid_plural "{n} gems"
msgstr[0] "uma [joia]"
msgstr[1] "{n} joias"

#, fuzzy
#| msgid "Gems"
msgid "Games"
msgstr "Joias"

msgid "Later"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Foi"

` + onePhrase
	want := map[string][]string{"key|Space": {`Espa"ço`}, "{n} gem": {"uma [joia]", "{n} joias"}, "Run": {"Start"}}
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if got, problems := read(saved); got == nil || got.Tag != "pt-BR" || !reflect.DeepEqual(got.Phrases, want) {
			t.Errorf("got %+v, %v", got, problems)
		}
	}
}

func TestPluralFormsFollowTheHeader(t *testing.T) {
	for formula, want := range map[string][]int{
		"0":        {0, 0, 0, 0, 0, 0, 0},
		"(n != 1)": {1, 0, 1, 1, 1, 1, 1},
		"n>1":      {0, 0, 1, 1, 1, 1, 1},
		"(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)": {2, 0, 1, 2, 2, 0, 2},
		"(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)":   {0, 1, 2, 3, 4, 4, 5},
		"(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)":                  {2, 0, 1, 2, 2, 2, 2},
		"(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2)":                           {1, 0, 1, 1, 1, 2, 2},
	} {
		wording, problems := read(header("xx", formula) + onePhrase)
		if wording == nil {
			t.Errorf("%s: %v", formula, problems)
			continue
		}
		for i, n := range []int{0, 1, 2, 5, 11, 21, 100} {
			if wording.Forms[n] != want[i] {
				t.Errorf("%s gives form %d for %d", formula, wording.Forms[n], n)
			}
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	sound := header("de", "n != 1")
	for text, want := range map[string]string{
		"":                                     "which language",
		"\"stray\"\n":                          "no msgid",
		"name,mark\n":                          "line 1 is not msgid",
		sound:                                  "no translation yet",
		header("German", "n != 1") + onePhrase: "which language",
		header("de", "n %% (") + onePhrase:     "Plural-Forms",
		sound + "msgid \"a\"\nmsgstr \"\"b\"\"\n":    "line 8",
		sound + "msgid \"{n}\"\nmsgstr \"{Zähl}\"\n": "has {Zähl}",
	} {
		if wording, problems := read(text); wording != nil || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gives %v", text, problems)
		}
	}
}
