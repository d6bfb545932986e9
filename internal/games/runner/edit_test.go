package runner

import (
	"strings"
	"testing"

	"playproof/internal/games/runner/world"
)

func TestEditsKeepTheRestOfTheText(t *testing.T) {
	const lastLine = "height: 80}\n"
	for _, test := range []struct{ change, old, changed string }{
		{"set speed 320.5", "speed: 300", "speed: 320.5"},
		{"set jump.max-height 140 jump.max-retain 0", "120, max-retain: 0.25", "140, max-retain: 0"},
		{"set timing.easiest 1", "0.25}\n", "0.25}\ntiming: {easiest: 1}\n"},
		{"set title Zoë: #1", "My first course", `"Zoë: #1"`},
		{"add wall at 9000 height 70 width 40", lastLine, lastLine + "  - wall: {at: 9000, width: 40, height: 70}\n"},
		{"change 2 at 1000 peak -20", "1800, width: 110, peak: 40", "1000, width: 110, peak: -20"},
		{"remove 0", "- floor: {at: 600, width: 80} # a pit", "# a pit"},
	} {
		want := strings.Replace(string(starter), test.old, test.changed, 1)
		if got, err := (Game{}).Edit(string(starter), test.change); got != want {
			t.Errorf("%s: got %v\n%s", test.change, err, got)
		}
	}
}

func TestEditsThatCannotBeMadeSayWhy(t *testing.T) {
	for _, test := range []struct{ text, change, want string }{
		{sample, "remove 1", `there is no obstacle "1"`},
		{sample, "add wall at 400 width 40", "a wall needs at, width and height"},
		{sample, "change 0 width 0", `"width" must be above 0`},
		{sample, "set sped 3", `did you mean "speed"?`},
		{sample, "set speed", `"speed" needs a number`},
		{"speed: [", "set speed 3", "not valid YAML"},
		{"speed: &s 300\nlength: *s", "set speed 3", "edit it as text"},
	} {
		if _, err := (Game{}).Edit(test.text, test.change); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.change, err, test.want)
		}
	}
}

func TestSketchDrawsAnInvalidCourse(t *testing.T) {
	scene := Game{}.Sketch("title: A\nspeed: 0\nlength: 100\nobstacles:\n  - moat: {}\n  - wall: {at: 900, width: 5, height: x}").(Scene)
	want := Obstacle{Index: 1, Kind: world.Wall, At: 900, Width: 5, Line: 6}
	if scene.Title != "A" || scene.Speed != 300 || scene.Length != 100 || len(scene.Obstacles) != 1 || scene.Obstacles[0] != want {
		t.Errorf("got %+v", scene)
	}
}

func FuzzEdit(f *testing.F) {
	for _, change := range []string{"add floor at 400 width 80", "remove 0", "change 1 height 9", "set title A: b", "set timing.hardest 0.1"} {
		f.Add(string(starter), change)
		f.Add("{title: 'A', obstacles: [floor: {at: 1}, # x\n {wall: {height: 2}}]}", change)
	}
	f.Fuzz(func(t *testing.T, text, change string) {
		if edited, err := (Game{}).Edit(text, change); (err == nil) == (edited == "") {
			t.Fatalf("got %q, %v", edited, err)
		}
	})
}
