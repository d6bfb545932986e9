package zurk

import (
	"reflect"
	"testing"

	"playproof/internal/games/zurk/play"
)

func TestTheSceneChartsMovesAndActionsThatNameTheirRooms(t *testing.T) {
	const more = `
World { Start = hut; }
Action(jump, 0) { cond { (near(rope) & Player.location = pit) { cond { default { Player.location = rim; } } } } }
Action(follow, 1) { cond { (Player.location = rim) { Player.location = $1.location; } } }
Action(pray, 0) { cond { (Player.location != pit) { Player.location = hut; } } }`
	scene := loadText(t, pit+more).Scene().(Scene)
	want := []play.Passage{
		{From: "rim", Command: "down", To: "pit"},
		{From: "rim", Command: "east", To: "hut"},
		{From: "hut", Command: "west", To: "rim"},
		{From: "hut", Command: "wish", To: "pit"},
		{From: "pit", Command: "jump", To: "rim"},
	}
	if !reflect.DeepEqual(scene.Passages, want) || len(scene.Rooms) != 3 || scene.Rooms[0].Name != "hut" {
		t.Errorf("got %+v", scene)
	}
}
