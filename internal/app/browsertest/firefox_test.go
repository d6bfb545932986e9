package browsertest

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"playproof/internal/app/disk"
	"playproof/internal/games"
)

// oneOfEachGame is a folder's files: a short level of every game.
func oneOfEachGame() map[string]string {
	starter := func(game, name string) string { return string(must(games.All().Named(game)).Starter(name)[name]) }
	return map[string]string{
		"grow.carrier.yaml": growLevel, "picnic.wdl": picnic, courseFile: shortCourse,
		"bare.tmx": starter("walrus", "bare.tmx"), "crates.txt": starter("puzzlescript", "crates.txt"),
	}
}

// play runs the real "playproof play" on a folder, and returns the address that it prints.
func play(t *testing.T, folder string) string {
	command := exec.Command(must(program()), "play", folder, "--no-open", "--port", "0")
	output := must(command.StdoutPipe())
	command.Stderr = command.Stdout
	must(0, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := regexp.MustCompile(`http://[0-9.:]+`).FindString(lines.Text()); address != "" {
			return address + "/"
		}
	}
	t.Fatal("no address was printed")
	return ""
}

func TestEachGameIsWonInFirefox(t *testing.T) {
	page, firefox := newFirefox(t)
	folder := filepath.Join(t.TempDir(), "levels")
	for name, text := range oneOfEachGame() {
		must(0, disk.Create(filepath.Join(folder, name), []byte(text)))
	}
	playproof(t, folder, 0, "export", ".", "-o", "../levels.html")

	for _, address := range []string{play(t, folder), fileAddress(filepath.Join(folder, "..", "levels.html"))} {
		page.visit(address).goTo("#/level/levels/grow.carrier.yaml")
		page.read(".bar", "Target 1")
		page.winByHints()

		page.goTo("#/level/levels/bare.tmx")
		page.press("Restart")
		page.keys(walrusKeys.Replace(".......RR"))
		page.reload()
		page.keys(walrusKeys.Replace("UU..."))
		page.read(".success", "Won with 14 turns")

		page.goTo("#/level/levels/picnic.wdl")
		page.press("Restart")
		page.command("in", "offer cake moon")
		page.read(".success", "Won with 2 commands")

		page.goTo("#/level/levels/" + courseFile)
		page.keys(" ")
		page.see(`[data-state="running"], [data-state="crashed"]`)
		page.read(".runner-card", "Jump before you reach the pit")
		for range 3 {
			page.press("Show me")
			page.press("Do it")
			page.read(".runner-card", "Your turn")
		}
		// The tab changes with the clock all but stopped, so that the run cannot end first.
		evaluate[bool](page, `(window.frame = requestAnimationFrame, window.requestAnimationFrame = (draw) => window.due = draw, true)`)
		page.keys(" ")
		page.see(`[data-state="running"]`)
		firefox.visitAnotherTab()
		page.read(".runner-card", "Paused")
		evaluate[bool](page, `(window.requestAnimationFrame = window.frame, window.due && requestAnimationFrame(window.due), true)`)
		page.keys(" ")
		page.read(".success", "Won with 3 jumps")

		page.goTo("#/campaign/crates.txt")
		page.pressAt(page.pointIn(".levels a", 0.5, 0.5))
		page.followHintsToTheEnd()

		page.goTo("#/campaign/levels")
		page.reload()
		page.until(`document.querySelectorAll("[data-won]").length === 4 && !document.querySelector(".failure")`)
	}
}

// followHintsToTheEnd wins a turn-based level.
func (p *tab) followHintsToTheEnd() {
	p.Helper()
	for {
		p.keys("h")
		p.until(`/Do it|already won/.test(document.querySelector(".message").textContent) || document.querySelector(".success")`)
		if !evaluate[bool](p, `document.querySelector(".message").textContent.includes("Do it")`) {
			p.see(".success")
			return
		}
		p.press("Do it")
	}
}
