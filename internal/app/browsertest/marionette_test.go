package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// marionette drives Firefox by its own protocol, which is WebDriver's commands
// as JSON over a socket, so no other program is needed.
type marionette struct {
	*testing.T
	socket  net.Conn
	replies *bufio.Reader
}

type fields = map[string]any

// newFirefox opens a tab that has the helpers for reading, pressing and typing, but none of those that need Chromium.
func newFirefox(t *testing.T) (*tab, *marionette) {
	inParallel(t)
	profile := t.TempDir()
	must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o666))
	browser := exec.Command(need(t, "firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1366", "MOZ_HEADLESS_HEIGHT=850")
	must(0, browser.Start())
	fox := &marionette{T: t}
	t.Cleanup(func() {
		stuck := time.AfterFunc(longestWait, func() { _ = browser.Process.Kill() })
		defer stuck.Stop()
		if fox.socket != nil {
			fox.send("Marionette:Quit", fields{})
		}
		_ = browser.Wait()
	})
	for deadline := time.Now().Add(longestWait); fox.socket == nil; time.Sleep(50 * time.Millisecond) {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			fox.socket = must(net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))))
		} else if time.Now().After(deadline) {
			t.Fatal("Firefox did not start")
		}
	}
	fox.replies = bufio.NewReader(fox.socket)
	fox.receive() // its greeting
	fox.call("WebDriver:NewSession", fields{})
	return &tab{T: t, driver: fox}, fox
}

func (m *marionette) send(command string, parameters fields) {
	message := must(json.Marshal([]any{0, 1, command, parameters}))
	fmt.Fprintf(m.socket, "%d:%s", len(message), message)
}

func (m *marionette) receive() []byte {
	message := make([]byte, must(strconv.Atoi(strings.TrimSuffix(must(m.replies.ReadString(':')), ":"))))
	must(io.ReadFull(m.replies, message))
	return message
}

func (m *marionette) call(command string, parameters fields) (result map[string]json.RawMessage) {
	m.Helper()
	m.send(command, parameters)
	var failure *struct{ Message string }
	must(0, json.Unmarshal(m.receive(), &[]any{new(int), new(int), &failure, &result}))
	if failure != nil {
		m.Fatalf("%s: %s", command, failure.Message)
	}
	return result
}

func (m *marionette) evaluate(expression string) []byte {
	m.Helper()
	return m.call("WebDriver:ExecuteScript", fields{"script": "return " + expression})["value"]
}

func (m *marionette) navigate(address string) { m.call("WebDriver:Navigate", fields{"url": address}) }

func (m *marionette) reload() { m.call("WebDriver:Refresh", fields{}) }

func (m *marionette) perform(device string, actions ...fields) {
	m.call("WebDriver:PerformActions", fields{"actions": []fields{{"type": device, "id": device, "actions": actions}}})
}

func (m *marionette) click(at point) {
	m.perform("pointer", fields{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)},
		fields{"type": "pointerDown", "button": 0}, fields{"type": "pointerUp", "button": 0})
}

var webDriverKeys = strings.NewReplacer(kb.Enter, "\ue006", kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (m *marionette) keys(keys string) {
	var actions []fields
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, fields{"type": "keyDown", "value": string(key)}, fields{"type": "keyUp", "value": string(key)})
	}
	m.perform("key", actions...)
}

// visitAnotherTab opens a tab in front, and comes back.
func (m *marionette) visitAnotherTab() {
	own := m.call("WebDriver:GetWindowHandle", fields{})["value"]
	other := m.call("WebDriver:NewWindow", fields{"type": "tab", "focus": true})["handle"]
	for _, handle := range []json.RawMessage{other, own} {
		m.call("WebDriver:SwitchToWindow", fields{"handle": handle, "focus": true})
	}
}
