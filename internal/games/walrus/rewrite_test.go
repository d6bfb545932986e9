package walrus

import (
	"strings"
	"testing"
)

func TestAnEditChangesJustItsCells(t *testing.T) {
	const before, after = "W> (v [1 EE\n~~ ~~ .. ..", "W> .. (+ EE\n~~ .. ~~ [~"
	const change = "block 1,0 none\nblock 2,0 movable 43\nblock 3,1 locked 126\ncollide 1,1 off\ncollide 2,1 on\ncollide 0,1 on\n"
	windows := func(text string) string { return "<!-- mine -->\r\n" + text + "\r\n" }
	if got, err := (Game{}).Edit(windows(tmx(before)), change); err != nil || got != windows(tmx(after)) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAnEditedMapPlaysAsAsked(t *testing.T) {
	cropped := infinite(chunked(chunk(-6, -3, "193,18") + chunk(-5, -2, "197,0")))
	for name, test := range map[string][3]string{
		"a new layer":     {strings.Replace(tmx("W> EE"), `"collide"`, `"sky"`, 1), "collide 0,0 on", with(tmx("W> EE"), objects("collide", `<object width="32" height="32"/>`))},
		"a moved layer":   {layerWith(tmx("W> EE ..\n~~ .. .."), "collide", `offsetx="32"`), "collide 1,1 off\ncollide 2,1 on\ncollide 0,1 on", tmx("W> EE ..\n~~ .. ~~")},
		"two layers":      {with(tmx("W> EE ~~"), `<layer name="collide"><data encoding="csv">0,0,5</data></layer>`), "collide 2,0 off", tmx("W> EE ..")},
		"an infinite map": {cropped, "block 0,1 movable 49\nblock 1,0 none\ncollide 1,0 on", tmx("W> ~~\n(1 EE")},
	} {
		got, err := Game{}.Edit(test[0], test[1])
		if err != nil || load(t, got).Info().Hash != load(t, test[2]).Info().Hash {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestAnEditThatCannotBeMadeSaysWhy(t *testing.T) {
	pond := with(tmx("W> EE .."), objects("collide", `<object id="7" x="64" width="32" height="32"/>`))
	for change, want := range map[string]string{
		"collide 2,0 off": "closed by object 7", "block 9,0 locked 49": "has no cell 9,0",
		"block 2,0 locked 127": "is no change", "block 2,0 none at all": "is no change",
	} {
		if _, err := (Game{}).Edit(pond, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
}
