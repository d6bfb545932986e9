package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

// reader follows one page of the manual, in a folder that has a clone's campaigns.
type reader struct {
	*testing.T
	page, folder string
}

// preparations are what a page's prose has the reader do before its examples, which count from 1.
var preparations = map[string]map[int]func(reader){
	"carrier.md": {1: func(r reader) { r.save("grow.carrier.yaml", "title: Grow") }},
	"claims.md":  {1: func(r reader) { r.save("farm.txt", "OBJECTS") }},
	"explain-and-mend.md": {
		1: func(r reader) { r.save("sorting.carrier.yaml", "title: Sorting") },
		3: func(r reader) {
			r.write("sealed.carrier.yaml", "map: LS#G\nlegend: {L: launcher right, S: spawner blue square, G: goal blue square}\n")
		},
	},
	"puzzlescript-tutorial.md": {
		1: func(r reader) { r.save("ice.txt", "title Thin Ice", "LEGEND", "RULES", "WINCONDITIONS") },
		2: func(r reader) { r.change("ice.txt", "##....#", "##.#..#") },
		4: func(r reader) { r.write("ice.txt", r.read("ice.txt")+"\n"+r.block("message Two fish")) },
	},
	"python.md": {1: func(r reader) {
		r.save("count.python.yaml", "title: Count")
		r.write("pupil.py", "blue = 0\nfor gem in spawner:\n    if gem.colour == \"blue\":\n        blue = 1\n    deliver(gem)\nprint(blue)\n")
	}},
	"rules.md": {1: func(r reader) { r.save("wall.rules", "Edge:") }},
	"rules-intent.md": {1: func(r reader) {
		r.run("new carrier week1/first", "")
		r.save("week1/house.rules", "Level:\n    Par")
	}},
	"rules-original.md": {1: func(r reader) {
		const design = "internal/games/runner/design/runner.rules"
		r.write(design, readManualPage(r.T, filepath.Join(repository, design)))
	}},
	"tiled.md": {
		3: func(r reader) { r.change("levels/first.tmx", `"1, 7"`, `"1, 8"`) },
		4: func(r reader) {
			r.change("levels/first.tmx", `"1, 8"`, `"1, 7"`)
			r.change("levels/first.tmx", `name="collide"`, `name="Collision"`)
		},
	},
	"walrus.md": {7: func(r reader) {
		r.write("eight.tmx", r.read("first.tmx"))
		r.change("eight.tmx", `"1, 7"`, `"1, 8"`)
	}},
}

// Each command must print what its page shows. A line "…" stands for any output.
func TestManualExamplesPrintWhatIsShown(t *testing.T) {
	pages, _ := listManual(t)
	for _, path := range pages {
		name, page := filepath.Base(path), readManualPage(t, path)
		// The story's tutorial has a test of its own.
		if !strings.Contains(page, "\n$ playproof ") || name == "zurk-tutorial.md" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			r := reader{t, page, t.TempDir()}
			r.must(os.CopyFS(filepath.Join(r.folder, "campaigns"), campaigns.Files))
			for i, example := range r.examples() {
				if prepare := preparations[name][i+1]; prepare != nil {
					prepare(r)
				}
				r.follow(example)
			}
		})
	}
}

// examples are each the arguments of a command, and then the lines shown after it.
func (r reader) examples() (all []string) {
	for _, block := range fencedBlock.FindAllStringSubmatch(r.page, -1) {
		for _, command := range strings.Split("\n"+strings.ReplaceAll(block[2], "\\\n", ""), "\n$ ")[1:] {
			if example, isOurs := strings.CutPrefix(command, "playproof "); isOurs {
				all = append(all, strings.TrimSpace(example))
			}
		}
	}
	return all
}

func (r reader) follow(example string) {
	arguments, shown, _ := strings.Cut(example, "\n")
	arguments, file, isRedirected := strings.Cut(arguments, " > ")
	switch {
	case strings.Contains(arguments, "--timeout"):
		// What it prints depends on the machine's speed.
	case isRedirected:
		r.write(file, r.run(arguments, ""))
	case strings.HasPrefix(shown, play.Prompt):
		r.run(arguments, game.JoinLines(play.Split(shown)))
	default:
		output := r.run(arguments, "")
		if !regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(shown+"\n"), "…\n", ".*") + "$").MatchString(output) {
			r.Errorf("playproof %s prints\n%s\nbut the page shows\n%s", arguments, output, shown)
		}
	}
}

var shellWord = regexp.MustCompile(`'[^']*'|\S+`)

func (r reader) run(arguments, typed string) string {
	words := shellWord.FindAllString(arguments, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, "'")
	}
	program := exec.Command("playproof", words...)
	program.Dir, program.Stdin = r.folder, strings.NewReader(typed)
	// Some examples fail on purpose, and their output says so.
	output, _ := program.CombinedOutput()
	return string(output)
}

// block is the page's first fenced block that holds the text.
func (r reader) block(text string) string {
	for _, block := range fencedBlock.FindAllStringSubmatch(r.page, -1) {
		if strings.Contains(block[2], text) {
			return block[2]
		}
	}
	r.Fatalf("no block holds %q", text)
	return ""
}

// save joins the blocks that hold these texts into a file.
func (r reader) save(name string, texts ...string) {
	var blocks []string
	for _, text := range texts {
		blocks = append(blocks, r.block(text))
	}
	r.write(name, strings.Join(blocks, "\n"))
}

func (r reader) change(name, from, to string) {
	text := r.read(name)
	if !strings.Contains(text, from) {
		r.Fatalf("%s does not hold %q", name, from)
	}
	r.write(name, strings.Replace(text, from, to, 1))
}

func (r reader) read(name string) string { return readManualPage(r.T, filepath.Join(r.folder, name)) }

func (r reader) write(name, text string) {
	path := filepath.Join(r.folder, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o777))
	r.must(disk.Replace(path, []byte(text)))
}

func (r reader) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}
