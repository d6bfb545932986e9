// Page times, in Chromium, what players, authors and teachers wait for: an export
// to open, a hint to come, a saved file to show, and hand-ins to be marked. Each is
// also given as a multiple of opening an empty page, measured in the same run.
//
//	go run ./bench/page [FOLDER...]
//	go run ./bench/page -python
//	go run ./bench/page -release PROGRAM -games DIR [-every 100]
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"playproof/bench/measure"
)

func main() {
	onlyPython := flag.Bool("python", false, "time the judging and marking of Python programs instead")
	earlier := flag.String("release", "", "count the hints that public games get instead, beside those of another build's `program`")
	public := flag.String("games", "", "the `folder` of those games")
	every := flag.Int("every", 100, "take every `N`th of them, in the order of their files")
	flag.Parse()
	if (*earlier == "") != (*public == "") || *every < 1 {
		log.Fatal("give -release and -games together, and an -every of 1 or more")
	}
	binary, remove, err := measure.Build()
	check(err)
	defer remove()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.DisableGPU)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	defer release()
	ctx, cancel := chromedp.NewContext(allocator)
	defer cancel()

	folder := filepath.Dir(binary)
	export, empty := filepath.Join(folder, "all.html"), filepath.Join(folder, "empty.html")
	check(os.WriteFile(empty, []byte(`<div id="app"><header></header></div>`), 0o666))
	if *onlyPython {
		pythonRows(ctx, binary)
		return
	}
	if *earlier != "" {
		reachRows(ctx, binary, *earlier, *public, *every)
		return
	}
	_, err = measure.Command{Args: []string{binary, "export", "-o", export}}.Run()
	check(err)
	info, err := os.Stat(export)
	check(err)

	blank := openings(ctx, empty)
	fmt.Printf("The export is %.2f MB.\n\n| Wait | Samples | Median | Nine in ten | Longest | Median, in empty pages |\n|---|--:|--:|--:|--:|--:|\n", float64(info.Size())/1e6)
	printRow("An empty page opens", blank, blank)
	printRow("The export opens on a level", openings(ctx, export), blank)
	printRow("A hint, after wrong moves", hints(ctx, export), blank)
	for _, levels := range flag.Args() {
		printRow("The first hint in `"+filepath.Base(levels)+"`", firstHints(ctx, binary, levels), blank)
	}
	printRow("A saved file shows", reloads(ctx, binary), blank)
	printRow("1,000 hand-ins are marked", markings(ctx, export), blank)
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func printRow(name string, waits, blank []time.Duration) {
	at := func(waits []time.Duration, tenths int) float64 {
		return slices.Sorted(slices.Values(waits))[(len(waits)*tenths+9)/10-1].Seconds()
	}
	fmt.Printf("| %s | %d | %.2f s | %.2f s | %.2f s | %.1f |\n", name, len(waits), at(waits, 5), at(waits, 9), at(waits, 10), at(waits, 5)/at(blank, 5))
}

// await polls until a JavaScript expression is truthy.
func await(ctx context.Context, expression string) {
	_, err := chromedp.Run(ctx, chromedp.Evaluate[bool](`new Promise((done, fail) => {
		setInterval(() => (`+expression+`) && done(true), 4);
		setTimeout(() => fail(new Error(location.hash + " never got there")), 180000);
	})`, chromedp.EvalAwaitPromise))
	check(err)
}

func evaluate(ctx context.Context, statements string) {
	_, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("{"+statements+"; true}"))
	check(err)
}

// open loads a page afresh, even if only its "#" part differs from the last.
func open(ctx context.Context, address string) time.Duration {
	check(chromedp.Do(ctx, chromedp.Navigate("about:blank")))
	start := time.Now()
	check(chromedp.Do(ctx, chromedp.Navigate(address)))
	await(ctx, `document.querySelector("#app > header")`)
	return time.Since(start)
}

func openings(ctx context.Context, file string) []time.Duration {
	var waits []time.Duration
	for range 10 {
		waits = append(waits, open(ctx, "file://"+file+"#/level/carrier/01-round-the-corner.carrier.yaml"))
	}
	return waits
}

// serve runs "playproof play" on a folder.
func serve(binary, folder string) (address string, stop func()) {
	server := exec.Command(binary, "play", "--no-open", "--port", "0", folder)
	output, err := server.StdoutPipe()
	check(err)
	check(server.Start())
	address, err = bufio.NewReader(output).ReadString('\n')
	check(err)
	return strings.TrimSpace(address), func() { _ = server.Process.Kill() }
}
