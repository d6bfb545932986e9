// Genphrases writes the translators' template, web/languages/playproof.pot, from the
// page's source, the engine's source and the built-in levels. With -untranslated it
// lists what each catalogue lacks instead. Run it in the repository's top folder.
package main

//go:generate go -C ../.. run ./cmd/genphrases

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"playproof/web"
)

func main() {
	untranslated := flag.Bool("untranslated", false, "list the phrases that each catalogue lacks")
	flag.Parse()
	found := phrases{}
	if err := found.gather(); err != nil {
		log.Fatal(err)
	}
	if *untranslated {
		listUntranslated(found)
	} else if err := os.WriteFile("web/languages/playproof.pot", []byte(found.template()), 0o666); err != nil {
		log.Fatal(err)
	}
}

func listUntranslated(found phrases) {
	wordings, err := web.Wordings()
	if err != nil {
		log.Fatal(err)
	}
	for _, wording := range wordings {
		for _, code := range slices.Sorted(maps.Keys(found)) {
			if forms := wording.Phrases[code]; len(forms) == 0 || slices.Contains(forms, "") {
				fmt.Printf("%s\t%q\n", wording.Tag, code)
			}
		}
	}
}

// phrases are by their codes.
type phrases map[string]*phrase

type phrase struct {
	plural string
	files  []string
}

func (p phrases) add(file, code, plural string) {
	if code == "" {
		return
	}
	if p[code] == nil {
		p[code] = &phrase{}
	}
	if plural != "" {
		p[code].plural = plural
	}
	if !slices.Contains(p[code].files, file) {
		p[code].files = append(p[code].files, file)
	}
}

const header = `# What pupils read in Playproof. Leave the words in {braces} as they are.
msgid ""
msgstr ""
"Project-Id-Version: Playproof\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

var (
	withContext = regexp.MustCompile(`(?s)^(?:([a-z ]+)\|)?(.*)$`)
	escapes     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
)

// template has the phrases of each file together, and no line numbers, so that it changes only when they do.
func (p phrases) template() string {
	var text strings.Builder
	text.WriteString(header)
	codes := slices.Sorted(maps.Keys(p))
	slices.SortStableFunc(codes, func(a, b string) int { return strings.Compare(p[a].files[0], p[b].files[0]) })
	write := func(keyword, value string) { fmt.Fprintf(&text, "%s \"%s\"\n", keyword, escapes.Replace(value)) }
	for _, code := range codes {
		fmt.Fprintf(&text, "\n#: %s\n", strings.Join(p[code].files, " "))
		parts := withContext.FindStringSubmatch(code)
		if parts[1] != "" {
			write("msgctxt", parts[1])
		}
		write("msgid", parts[2])
		if p[code].plural == "" {
			write("msgstr", "")
			continue
		}
		write("msgid_plural", p[code].plural)
		write("msgstr[0]", "")
		write("msgstr[1]", "")
	}
	return text.String()
}
