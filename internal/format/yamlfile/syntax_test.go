package yamlfile

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/format/diag"
)

const sound = `format: 1
title: First
brief: Grow it.
map: |
  L.S...
  ###...
  G.....
legend:
  L: launcher right
  S: spawner orange
  G: goal orange
allow: [arrow, plus]
body: {width: 30, height: 40}
# A comment
obstacles:
  - floor: {at: 600, width: 80} # a pit
  - wall: {at: 1200, width: 40}
  - hill:
      at: 1800
      width: 110
      peak: 40
jump: {
  rise: 480,
  fall: 600
}
limit: 5
teaches: "arrow"
`

// read uses the sample as a game would, and says what it found or what is wrong.
func read(text string) (found, problems string) {
	log := diag.NewLog(diag.NewSource("", text))
	if fields, ok := Parse(log, 1, "title", "brief", "map", "legend", "allow", "body", "obstacles", "jump", "limit", "teaches"); ok {
		found = fields.Text("title")
		if value, given := fields.Required("map"); given {
			rows, _ := value.Rows()
			found += fmt.Sprint(" rows ", len(rows))
		}
		if value, given := fields.Optional("body"); given {
			body, _ := value.Fields("width", "height", "rise", "fall")
			found += " " + body.Text("width") + "x" + body.Text("height")
		}
		if value, given := fields.Optional("limit"); given {
			limit, _ := value.Int(0, 100)
			found += fmt.Sprint(" limit ", limit)
		}
	}
	for _, problem := range log.Problems() {
		problems += fmt.Sprintf("%d: %s\n", problem.Line, problem.Sentence())
	}
	return found, problems
}

func TestAMistakeIsReportedAtItsLineWithItsCause(t *testing.T) {
	for _, test := range []struct {
		old, typed string
		line       int
		cause      string
	}{
		{"30, height", "30 height", 13, "comma"},
		{"600, width", "600 width", 16, "comma"},
		{"1200, width", "1200; width", 17, "comma"},
		{"arrow, plus", "arrow,, plus", 12, "comma"},
		{"480,", "480", 23, "comma"},
		{"height: 40}", "height: 40", 13, "missing }"},
		{"height: 40}", "height: 40,", 13, "missing }"},
		{"height: 40}", "height: 40]", 13, "missing }"},
		{"80}", "80", 16, "missing }"},
		{"width: 40}", "width: 40)", 17, "missing }"},
		{"width: 40}", "width: 40,", 17, "missing }"},
		{"600\n}", "600", 22, "missing }"},
		{"plus]", "plus", 12, "missing ]"},
		{`"arrow"`, "[arrow", 27, "missing ]"},
		{"height: 40}", "height: 40}}", 13, "} has no {"},
		{"{width: 30", "width: 30", 13, "} has no {"},
		{"80} #", "80}, #", 16, "after the closing bracket"},

		{"format", " format", 1, "indented by 1 space"},
		{"title", " title", 2, "indented by 1 space"},
		{"map", " map", 4, "indented by 1 space"},
		{"legend", " legend", 8, "indented by 1 space"},
		{"allow", " allow", 12, "indented by 1 space"},
		{"body", " body", 13, "indented by 1 space"},
		{"limit", "  limit", 26, "indented by 2 spaces"},
		{"  L: l", "   L: l", 9, "indented by 3 spaces"},
		{"  L: l", " L: l", 9, "indented by 1 space"},
		{"  S: s", "   S: s", 10, "indented by 3 spaces"},
		{"  S: s", " S: s", 10, "indented by 1 space"},
		{"  S: s", "S: s", 10, "indented by 0 spaces"},
		{"  G: g", "   G: g", 11, "indented by 3 spaces"},
		{"  G: g", " G: g", 11, "indented by 1 space"},
		{"  - floor", "   - floor", 16, "indented by 3 spaces"},
		{"  - floor", " - floor", 16, "indented by 1 space"},
		{"  - wall", "   - wall", 17, "indented by 3 spaces"},
		{"  - wall", " - wall", 17, "indented by 1 space"},
		{"  - wall", "- wall", 17, "indented by 0 spaces"},
		{"      width: 110", "     width: 110", 20, "indented by 5 spaces"},
		{"      peak", "       peak", 21, "indented by 7 spaces"},
		{"  G.....", " G.....", 7, "indented by 1 space"},
		{"  L.S...", "   L.S...", 5, "indented by 3 spaces"},
		{"  ###...", " ###...", 6, "indented by 1 space"},
		{"  ###...", "###...", 6, "indented by 0 spaces"},
		{"  - floor", "- floor", 16, "indented by 0 spaces"},
		{"  L.S...\n  ###...\n  G.....", "   L.S...\n  ###...", 5, "indented further than the next"},
		{"  L: l", "L: l", 9, "indented by 0 spaces"},
		{"format: 1\ntitle: First\nbrief: Grow it.", " title: First", 1, "indented by 1 space"},
		{"brief: Grow it.\nmap", "  map", 3, "indented by 2 spaces"},
		{"Grow it.", "[grow, it", 3, "missing ]"},
		{"  G.....", "G.....", 7, `not indented below "map"`},
		{"  L.S...\n  ###...\n  G", "L.S...\n###...\nG", 5, `not indented below "map"`},
		{"  S: s", "\tS: s", 10, "tab"},
		{"  L.S", "\tL.S", 5, "tab"},
		{"  - wall", "\t- wall", 17, "tab"},

		{"format: 1", "format:1", 1, "no space follows"},
		{"title: ", "title:", 2, "no space follows"},
		{"L: launcher", "L:launcher", 9, "no space follows"},
		{"G: goal", "G:goal", 11, "no space follows"},
		{"map: |", "map:|", 4, "no space follows"},
		{"width: 30", "width:30", 13, "a colon and then a space"},
		{"legend:", "legend", 8, "no colon"},
		{"obstacles:", "obstacles", 15, "no colon"},
		{"limit: 5", "limit = 5", 26, "no colon"},
		{"S: spawner", "S spawner", 10, "no colon"},
		{"- hill:", "- hill", 18, "no colon"},
		{"format: 1", "```yaml", 1, "Markdown"},
		{"# A comment", "// A comment", 14, `comment with "#"`},
		{"- wall", "-wall", 17, "a hyphen and a space"},
		{"- wall", "– wall", 17, "a hyphen and a space"},
		{"- wall", "wall", 17, "a hyphen and a space"},
		{"- floor", "floor", 16, "a hyphen and a space"},

		{"First", "Part 1: First", 2, "in double quotes"},
		{"Grow it.", "Do this:", 3, "in double quotes"},
		{"Grow it.", "Grow it,\n  like this: up", 4, "in quotes"},
		{"First", `"First`, 2, "quote is never closed"},
		{"First", `'First`, 2, "quote is never closed"},
		{"First", `'It's first'`, 2, "after its closing quote"},
		{"Grow it.", `"Grow" it.`, 3, "after its closing quote"},
		{"First", `"more\cave"`, 2, "backslash"},
		{"First", "[Draft] First", 2, "in double quotes"},
		{"First", "*First*", 2, "in double quotes"},
		{"First", "@home", 2, "cannot start with @"},
		{"First", "- First", 2, "cannot start with -"},
		{"Grow it.", "> Grow it.", 3, "next line"},
		{"First", "!First one", 2, "YAML tag"},
		{"First", "Level #2", 2, `"#" starts a comment`},
		{"First", "Fi\x1brst", 2, "control character"},
		{"L: l", "@: l", 9, `in quotes: "@"`},
		{"S: s", "*: s", 10, `in quotes: "*"`},
		{"S: s", "&: s", 10, `in quotes: "&"`},
		{"L: l", "!: l", 9, `in quotes: "!"`},
		{"G: g", "%: g", 11, `in quotes: "%"`},
		{"G: g", "[: g", 11, `in quotes: "["`},
		{"format: 1", "%YAML 1.2\nformat: 1", 1, `"---"`},
		{"limit: 5", "---\nlimit: 5", 26, "second YAML document"},

		{"map: |", "map:", 4, `"map: |"`},
		{"map: |", "map: >", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...\n  G.....", "\n  L.S...\n  ###...", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...\n  G.....", "\n  ###...\n  L.S...", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...\n  G.....", "\n  #L.S#\n  #G..#", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...", "\n  L.S...", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...", "\n  >.S...", 4, `"map: |"`},
		{"|\n  L.S...\n  ###...\n  G.....", "\n  - L.S...\n  - G.....", 4, `"map: |"`},
		{"  G.....", " #G....", 7, "read as a comment"},
	} {
		_, problems := read(strings.Replace(sound, test.old, test.typed, 1))
		if !strings.HasPrefix(problems, fmt.Sprint(test.line, ": ")) || !strings.Contains(problems, test.cause) || strings.Count(problems, "\n") != 1 {
			t.Errorf("%q gives %q, want %q at line %d", test.typed, problems, test.cause, test.line)
		}
	}
}

func TestOrdinaryYAMLIsRead(t *testing.T) {
	const usual = "First rows 3 30x40 limit 5"
	for _, test := range []struct{ old, typed, want string }{
		{"format", "%YAML 1.2\n---\nformat", usual},
		{"format", "# yaml-language-server: $schema=none\n--- # level\nformat", usual},
		{`"arrow"`, "arrow\n...\n", usual},
		{"format: 1", "format:", usual},
		{"map: |", "map: |-", usual},
		{"map: |", "map: |2+ # rows", usual},
		{"map: |", "map: |# rows", usual},
		{"40}\n", "40}# touching\n", usual},
		{"  G.....\n", "  G.....\n# Who?\n\n######\n", usual},
		{"title: First", "\"title\" :\t!!str 'First'", usual},
		{"title: First", "? title\n: >-\n  First", usual},
		{"limit: 5", `limit: "5"`, usual},
		{"limit: 5", "limit: ~", "First rows 3 30x40"},
		{"limit: 5", "limit: null", "First rows 3 30x40"},
		{"limit: 5", "limit:", "First rows 3 30x40"},
		{"title: First", "title: ~", " rows 3 30x40 limit 5"},
		{"title: First", "title: 'null'", "null rows 3 30x40 limit 5"},
		{"[arrow, plus]\nbody: {width: 30, height: 40}", "&big {width: 30, height: 99}\nbody: {height: 40, <<: *big}", usual},
		{"{width: 30, height: 40}", "{<<: [{width: 30}, {width: 1, height: 40}]}", usual},
		{"|\n  L.S...\n  ###...\n  G.....", "\n  # one row\n  L.S..G", "First rows 1 30x40 limit 5"},
		{"|\n  L.S...\n  ###...\n  G.....", `"L\u003eS.G"`, "First rows 1 30x40 limit 5"},
		{sound, `{"title":"First", "map":"L.\n#.\nG.", "limit":5,` + "\n\t" + `"body":{"width":30,"height":40}}`, usual},
	} {
		if found, problems := read(strings.Replace(sound, test.old, test.typed, 1)); found != test.want || problems != "" {
			t.Errorf("%q gives %q and %q, want %q", test.typed, found, problems, test.want)
		}
	}
}

func TestTooManyValuesAreRefusedUnparsed(t *testing.T) {
	for _, item := range []string{"1,", "{}", "- ", "-\n"} {
		// The tab would be the fault, if the parser saw it.
		if _, problems := read("\tobstacles: [" + strings.Repeat(item, MaxMarks)); !strings.Contains(problems, "the limit is 1,500,000") {
			t.Errorf("%q gives %q", item, problems)
		}
	}
}

func FuzzSyntax(f *testing.F) {
	f.Add(sound)
	f.Add("%YAML 1.2\n---\nmap:\n  #.\nbody: &a {<<: [{a: 1}]}#c\ntitle: !a \"b")
	f.Fuzz(func(t *testing.T, text string) {
		if found, problems := read(text); found == "" && problems == "" {
			t.Error("nothing was read, and nothing is wrong")
		}
	})
}
