package console

import (
	"encoding/json"
	"errors"
	"fmt"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/typing"
)

// MaxSaveBytes is the largest saved game that can be restored.
const MaxSaveBytes = 16 << 20

const (
	saveKind   = "zurk save"
	saveFormat = 1
)

// savedGame holds commands and not a state, so it outlives edits to the world.
type savedGame struct {
	Kind     string   `json:"playproof"`
	Format   int      `json:"format"`
	Commands []string `json:"commands"`
}

func decodeSave(data []byte) (saved savedGame, err error) {
	source, problems := diag.Decode("", data)
	if source == nil {
		return saved, game.Refusal(problems)
	}
	// A newer format may be of any shape, so its number counts before any error.
	err = json.Unmarshal([]byte(source.Text), &saved)
	if saved.Kind == saveKind && saved.Format > saveFormat {
		return saved, fmt.Errorf("it has format %d, and this version of Playproof reads up to format %d", saved.Format, saveFormat)
	} else if err != nil || saved.Kind != saveKind || saved.Format < 1 || saved.Commands == nil {
		return saved, errors.New("it is damaged, or is not a saved game")
	}
	return saved, nil
}

// IsSave reports whether a file holds a saved game, which another may replace.
func IsSave(data []byte) bool {
	_, err := decodeSave(data)
	return err == nil
}

func (c *Console) save(name string) play.Reply {
	data, err := json.MarshalIndent(savedGame{saveKind, saveFormat, c.player.Commands()}, "", "  ")
	if err == nil {
		err = c.WriteFile(name, append(data, '\n'))
	}
	if err != nil {
		return play.Say(play.Warning, "Not saved: %v.", err)
	}
	return play.Say(play.Output, "Saved to %s.", name)
}

func (c *Console) restore(name string) (play.Reply, []string) {
	data, err := c.ReadFile(name)
	var player *typing.Interpreter
	if err == nil {
		player, err = resume(c.Adventure, data)
	}
	if err != nil {
		return play.Say(play.Warning, "%s was not restored: %v. Your game goes on.", name, err), nil
	}
	c.player = player
	reply := play.Say(play.Output, "Restored from %s.", name)
	reply.Entries = append(reply.Entries, player.Look()...)
	return reply, append([]string{play.Restart}, player.Commands()...)
}

// resume plays a saved game's commands, all of which must still be accepted.
func resume(adventure *play.Adventure, data []byte) (*typing.Interpreter, error) {
	saved, err := decodeSave(data)
	if err != nil {
		return nil, err
	}
	player := typing.New(adventure)
	for i, command := range saved.Commands {
		if player.Replay(command).Played == "" || player.Over() {
			return nil, fmt.Errorf("its command %d, %q, does not fit this world", i+1, command)
		}
	}
	return player, nil
}
