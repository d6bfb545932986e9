package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"playproof/bench/handins"
	"playproof/bench/measure"
	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/classroom/progress"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/games/python"
)

const gemLoop = "for gem in spawner:\n"

// withCounter adds a count of the gems that is never used, which multiplies the states.
func withCounter(program string) string {
	return "seen = 0\n" + strings.Replace(program, gemLoop, gemLoop+"    seen += 1\n", 1)
}

// withHistory adds a variable that is different for every queue, which is the most work that a program can be.
func withHistory(program string) string {
	return "seen = 0\n" + strings.Replace(program, gemLoop, gemLoop+`    seen = seen * 20 + gem.size * 3 + (gem.colour < "g") + (gem.colour < "o")`+"\n", 1)
}

// pythonRows times the judging of programs on each built-in Python level, and the marking of a school's.
func pythonRows(ctx context.Context, binary string) {
	folder := filepath.Dir(binary)
	levels, export := filepath.Join(folder, "python"), filepath.Join(folder, "python.html")
	check(os.Mkdir(levels, 0o777))
	names, _ := fs.Glob(campaigns.Files, "python/*")
	for _, name := range names {
		// The tasks stay the same, and each can then be typed.
		text, _ := fs.ReadFile(campaigns.Files, name)
		check(os.WriteFile(filepath.Join(folder, name), []byte(strings.ReplaceAll(string(text), "shuffled: true\n", "")), 0o666))
	}
	_, err := measure.Command{Args: []string{binary, "export", levels, "-o", export}}.Run()
	check(err)
	found, _ := campaign.Find(games.All(), []game.File{disk.File(levels)})
	entries := catalog.Build(games.All(), catalog.Exported, found).Entries()

	var refused, right, counting, wrong, worst []time.Duration
	open(ctx, "file://"+export)
	for i, entry := range entries {
		evaluate(ctx, fmt.Sprintf(`document.querySelector("dialog")?.close(); location.hash = "#/level/python/%s"`, entry.Path))
		await(ctx, fmt.Sprintf(`document.querySelector("h1 .number")?.textContent === "%d"`, i+1))
		solution := entry.Level.(*python.Level).Solution
		refused = append(refused, judging(ctx, "import os", "cross"))
		right = append(right, judging(ctx, solution, "check"))
		counting = append(counting, judging(ctx, withCounter(solution), "check"))
		wrong = append(wrong, judging(ctx, strings.Replace(withCounter(solution), "seen += 1\n", "seen += 1\n    if seen == 15: print(seen)\n", 1), "cross"))
		if i%7 == 0 {
			worst = append(worst, judging(ctx, withHistory(solution), "warning"))
		}
	}
	fmt.Println("| CPU time until | Samples | Median | Nine in ten | Longest | Median, in refusals |\n|---|--:|--:|--:|--:|--:|")
	printRow("A line that is not in the language is refused", refused, refused)
	printRow("The author's program is judged", right, refused)
	printRow("So is one with a needless counter", counting, refused)
	printRow("So is one that fails only on the fifteenth gem", wrong, refused)
	printRow("One with too many states is given up", worst, refused)

	work := filepath.Join(folder, "python.zip")
	writePythonHandins(work, entries)
	graded, err := measure.Command{Args: []string{binary, "grade", work, "--levels", levels, "--totals", "--csv"}}.Run()
	check(err)
	printRow("1,000 different hand-ins are marked by `grade`", []time.Duration{graded.CPU}, refused)
	// An export of chosen levels is for pupils, and has no screen for marks.
	address, stop := serve(binary, levels)
	defer stop()
	open(ctx, address+"#/marks")
	printRow("The same are marked in the page", []time.Duration{cpuTime(ctx, "ProcessTime", func() { marking(ctx, work) })}, refused)
}

// cpuTime is what some work takes of Chromium's ThreadTime, which is that of the page's own thread, or of its ProcessTime.
func cpuTime(ctx context.Context, clock string, work func()) time.Duration {
	_, err := chromedp.Call(ctx, performance.Enable, performance.EnableParams{})
	check(err)
	read := func() float64 {
		all, err := chromedp.Call(ctx, performance.GetMetrics, cdp.Empty{})
		check(err)
		return all.Metrics[slices.IndexFunc(all.Metrics, func(each *performance.Metric) bool { return each.Name == clock })].Value
	}
	before := read()
	work()
	return time.Duration((read() - before) * float64(time.Second))
}

// judging types a program, and times from the press of a button until its result is shown.
func judging(ctx context.Context, program, sign string) time.Duration {
	text, _ := json.Marshal(program)
	evaluate(ctx, fmt.Sprintf(`document.querySelector("dialog")?.close();
		const area = document.querySelector(".python-editor textarea");
		area.value = %s;
		area.dispatchEvent(new Event("input"))`, text))
	return cpuTime(ctx, "ThreadTime", func() {
		evaluate(ctx, fmt.Sprintf(`document.querySelector(".python-controls .icon-fast").closest("button").click();
			const outcome = document.querySelector(".python-outcome");
			if (outcome.dataset.sign !== %q) throw new Error(location.hash + outcome.textContent)`, sign))
	})
}

// writePythonHandins has each pupil attempt every level, with no two programs alike. Of
// ten programs one has a needless counter, and two are unfinished work with a line missing.
func writePythonHandins(name string, entries []*catalog.Entry) {
	random, gem := rand.New(rand.NewPCG(1, 1)), regexp.MustCompile(`\bgem\b`)
	var items []archive.Item
	for pupil := range handins.Count {
		file := progress.File{Format: progress.Format, Player: fmt.Sprint("Pupil ", pupil)}
		for _, entry := range entries {
			program, kind := entry.Level.(*python.Level).Solution, random.IntN(10)
			if kind == 0 {
				program = withCounter(program)
			}
			program = gem.ReplaceAllString(program, fmt.Sprint("gem", pupil))
			record := progress.Record{Hash: entry.Hash, Solution: &program, Cost: len(strings.Fields(strings.NewReplacer("else:", "", " ", "").Replace(program)))}
			if lines := strings.SplitAfter(program, "\n"); kind >= 8 {
				record = progress.Record{Hash: entry.Hash, Work: new(strings.Replace(program, lines[random.IntN(len(lines)-1)], "", 1))}
			}
			file.Levels = append(file.Levels, record)
		}
		data, err := json.Marshal(file)
		check(err)
		items = append(items, archive.Item{Name: file.Player + "/work.json", Data: data})
	}
	packed, err := archive.Zip(items)
	check(err)
	check(disk.Create(name, packed))
}
