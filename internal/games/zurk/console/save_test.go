package console

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
)

// Saves in testdata were written by released versions, and must open for ever.
func TestFormat1Opens(t *testing.T) {
	reworded := bytes.ReplaceAll(readFile(t, "testdata/saves/cellar.wdl"), []byte("Damp"), []byte("Dry"))
	player, err := resume(load(t, reworded), readFile(t, "testdata/saves/format1.save"))
	if err != nil {
		t.Fatal(err)
	}
	if player.Room().Name != "cellar" || !slices.Equal(player.Inventory(), []string{"key"}) {
		t.Errorf("the player is in %s with %v", player.Room().Name, player.Inventory())
	}
}

func TestASaveHoldsOnlyTheCommandsThatCount(t *testing.T) {
	session := keyedIn(load(t, readFile(t, "testdata/saves/cellar.wdl")), io.Discard, io.Discard,
		"down", "restart", "look", "TAKE the key", "dance", "d", "up", "undo", "save game")
	var written []byte
	session.WriteFile = func(_ string, data []byte) error { written = data; return nil }
	if _, err := session.Run(); err != nil {
		t.Fatal(err)
	}
	if want := readFile(t, "testdata/saves/format1.save"); !bytes.Equal(written, want) {
		t.Errorf("wrote %s, want %s", written, want)
	}
}

var damagedSaves = map[string]string{
	``:                              "it is damaged",
	`get key`:                       "it is damaged",
	"\xff\x00":                      "not UTF-8",
	`{"format": 1, "commands": []}`: "is not a saved game",
	`{"playproof": "zurk save", "format": 1}`:                                            "it is damaged",
	`{"playproof": "zurk save", "format": 2, "commands": {}}`:                            "it has format 2",
	`{"playproof": "zurk save", "format": 1, "commands": ["down", "fly"]}`:               `its command 2, "fly", does not fit`,
	`{"playproof": "zurk save", "format": 1, "commands": ["save other"]}`:                "does not fit",
	`{"playproof": "zurk save", "format": 1, "commands": ["get key", "down", "unlock"]}`: "its command 3",
}

func TestADamagedSaveIsRefusedAndTheGameGoesOn(t *testing.T) {
	adventure := load(t, readFile(t, "testdata/saves/cellar.wdl"))
	for data, want := range damagedSaves {
		var warnings strings.Builder
		session := keyedIn(adventure, io.Discard, &warnings, "get key", "restore game", "down")
		session.ReadFile = func(string) ([]byte, error) { return []byte(data), nil }
		player, _ := session.Run()
		if !strings.Contains(warnings.String(), want) || !slices.Equal(player.Commands(), []string{"get key", "down"}) {
			t.Errorf("%q gives %q, and leaves %q", data, warnings.String(), player.Commands())
		}
	}
}

func FuzzRestore(f *testing.F) {
	adventure := load(f, readFile(f, "testdata/saves/cellar.wdl"))
	f.Add(readFile(f, "testdata/saves/format1.save"))
	for data := range damagedSaves {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if player, err := resume(adventure, data); err == nil && (player.Over() || !IsSave(data)) {
			t.Fatal("restored a finished game, or what is not a save")
		}
	})
}
