package puzzlescript_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"strings"
	"testing"

	"playproof/internal/format/animation"
	"playproof/internal/games/game"
)

// filmed gives each frame of a play's GIF as a viewer sees it, with a glyph of the kit for the middle of each cell.
func filmed(t *testing.T, text string, columns int, solution string) (frames []string, delays []int) {
	text = strings.NewReplacer("black", "#000", "red", "#f00", "grey", "#888", "green", "#0f0", "blue", "#00f", "yellow", "#ff0").Replace(text)
	glyphs := map[color.RGBA]string{{0, 0, 0, 255}: ".", {255, 0, 0, 255}: "p", {0, 255, 0, 255}: "a", {255, 255, 0, 255}: "c", {0x88, 0x88, 0x88, 255}: "#"}
	data, err := animation.GIF(load(t, text)[0].(game.Filmed), solution)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	screen, side := image.NewRGBA(film.Image[0].Rect), film.Config.Width/columns
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Src)
		row := ""
		for x := range columns {
			row += glyphs[screen.RGBAAt(x*side+side/2, side/2)]
		}
		frames = append(frames, row)
	}
	return frames, film.Delay
}

func TestAGIFShowsEachTurnOfAPlay(t *testing.T) {
	for _, test := range []struct {
		kitGame
		columns        int
		solution, want string
	}{
		{kitGame{rules: push, wins: "all Coin on Apple", grid: "pa.c."}, 5, "uRr rr", "[pa.c. .pac. ..pa.] [70 20 150]"},
		{kitGame{prelude: "again_interval 0.05", rules: "right [Apple | no Wall] -> [> Apple | ] again", grid: "a..#p"}, 5, "x", "[a..#p .a.#p ..a#p] [70 5 150]"},
		{kitGame{prelude: "flickscreen 2x1", grid: "p.c"}, 2, "rr", "[p. .p p.] [70 20 150]"},
		{kitGame{prelude: "zoomscreen 3x1", grid: "#p..a"}, 3, "rr", "[#p. .p. .pa] [70 20 150]"},
		{kitGame{grid: "p."}, 2, "", "[p.] [200]"},
	} {
		if got := fmt.Sprint(filmed(t, test.String(), test.columns, test.solution)); got != test.want {
			t.Errorf("%s in %s is drawn as %s", test.solution, test.grid, got)
		}
	}
}
