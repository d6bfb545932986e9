package yamlfile

import (
	"strings"
	"testing"
)

// change applies "VERB PATH VALUE" to a document.
func change(d *Document, text string) error {
	verb, rest, _ := strings.Cut(text, " ")
	dotted, value, _ := strings.Cut(rest, " ")
	switch path := strings.Split(dotted, "."); verb {
	case "put":
		return d.Put(path, value)
	case "lines":
		return d.PutLines(path, strings.Fields(value))
	case "append":
		return d.Append(path, value)
	default:
		return d.Remove(path)
	}
}

var draftTests = []struct{ before, change, after string }{
	{"size:   300   # big\n\nmap: 9\n", "put size 320.5", "size:   320.5   # big\n\nmap: 9\n"},
	{"Size: '3''0'\n", "put size 1", "Size: 1\n"},
	{"size:\nmap: 9", "put size 1", "size: 1\nmap: 9"},
	{"title: \"é\\\"\" # name\n", "put title " + Scalar("Zoë: #1"), "title: \"Zoë: #1\" # name\n"},
	{"title: |  # long\n  One\n  two\n\n# Size\nsize: 9\n", "put title Go", "title: Go  # long\n\n# Size\nsize: 9\n"},
	{"list:\n- a # first\n- b\nsize: 1\n", "put list [c]", "list: [c]\n# first\nsize: 1\n"},
	{"title: ~\n", "put title " + Scalar("Null"), "title: \"Null\"\n"},
	{"list: [a, b] # two\n", "put list [c]", "list: [c] # two\n"},
	{"body: {width: 1}", "put body.height 2", "body: {width: 1, height: 2}"},
	{"body: {}", "put body.height 2", "body: {height: 2}"},
	{"body:\nsize: 1", "put body.height 2", "body:\n  height: 2\nsize: 1"},
	{"legend:\n    G: a # goal\n", "put legend.g b", "legend:\n    G: a # goal\n    g: b\n"},
	{"legend:\n  G: a\n", "put legend.* b", "legend:\n  G: a\n  \"*\": b\n"},
	{"# Top\nsize: 9\n", "put title A", "# Top\ntitle: A\nsize: 9\n"},
	{"title: A\n\n# Map\nmap: 9\n", "put size.x 1", "title: A\nsize: {x: 1}\n\n# Map\nmap: 9\n"},
	{"list:\n  - wall: {at: 5,  peak: 1} # x\n", "put list.0.wall.at 10", "list:\n  - wall: {at: 10,  peak: 1} # x\n"},

	{"map: | # rows\n    ##.\n    #..\n\n# Next\nsize: 1", "lines map #. .#", "map: | # rows\n    #.\n    .#\n\n# Next\nsize: 1"},
	{"title: A # name\n", "lines map #.", "title: A # name\nmap: |\n  #.\n"},

	{"list: [] # none\nsize: 1\n", "append list a: {b: 1}", "list: # none\n  - a: {b: 1}\nsize: 1\n"},
	{"list:\n", "append list a", "list:\n  - a\n"},
	{"size: 1", "append list a", "size: 1\nlist:\n  - a"},
	{"list:\n- floor:\n    at: 1 # x\n\n# End\n", "append list a", "list:\n- floor:\n    at: 1 # x\n- a\n\n# End\n"},
	{"list:\n  - floor: {\n      at: 1\n    }\n", "append list a", "list:\n  - floor: {\n      at: 1\n    }\n  - a\n"},
	{"list: [{a: {b: 1}}, a: {b: 2}]", "append list c: {d: 1}", "list: [{a: {b: 1}}, a: {b: 2}, c: {d: 1}]"},

	{"list: [{a: {b: 1}}, c]", "remove list.0", "list: [c]"},
	{"list: [a, b]", "remove list.1", "list: [a]"},
	{"list:\n  # One\n  - floor: # deep\n      at: 1\n  - b", "remove list.0", "list:\n  # One\n  # deep\n  - b"},
	{"list:\n  - a\n  - b\n", "remove list.1", "list:\n  - a\n"},
	{"legend:\n  G: a # goal\n  g: \"b # c\"\n", "remove legend.G", "legend:\n  # goal\n  g: \"b # c\"\n"},
	{"map: |\n  ##\n  #.\nsize: 1\n", "remove map", "size: 1\n"},
	{"size: 1\n", "remove map", "size: 1\n"},
}

func TestDocumentsKeepTheRestOfTheText(t *testing.T) {
	for _, test := range draftTests {
		d, err := NewDocument(test.before, "title", "size", "map", "list")
		if err != nil {
			t.Fatal(err)
		}
		if err := change(d, test.change); err != nil || d.Text() != test.after {
			t.Errorf("%s in %q:\n got %q, %v\nwant %q", test.change, test.before, d.Text(), err, test.after)
		}
	}
}

func TestADocumentRefusesWhatWouldHarmIt(t *testing.T) {
	const text = "size: &s 3\nmap: *s\ntitle: A\n"
	for _, harm := range []string{"put size 4", "put map 4", "put title [", "append title a", "put title.x 1"} {
		if d, _ := NewDocument(text); change(d, harm) == nil || d.Text() != text {
			t.Errorf("%s gives %q", harm, d.Text())
		}
	}
}

func FuzzDocument(f *testing.F) {
	for _, test := range draftTests {
		f.Add(test.before, test.change)
	}
	f.Fuzz(func(t *testing.T, text, edit string) {
		d, err := NewDocument(text, "title", "size", "map", "list")
		if err != nil {
			return
		}
		_ = change(d, edit)
		if _, err := NewDocument(d.Text()); err != nil {
			t.Fatalf("the document is now invalid: %q", d.Text())
		}
	})
}
