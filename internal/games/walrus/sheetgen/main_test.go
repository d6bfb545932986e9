package main

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestTheCommittedSheetsAreFresh(t *testing.T) {
	drawn := drawSheet()
	for _, folder := range []string{"../starter", "../../../../campaigns/walrus"} {
		got := readSheet(t, filepath.Join(folder, "funge.png"))
		if !alike(inColours(got), inColours(inPalette(drawn, got.Palette))) || !faithful(inColours(got), drawn) {
			t.Errorf("%s/funge.png is stale: run go generate ./internal/games/walrus", folder)
		}
		if got, err := os.ReadFile(filepath.Join(folder, "funge.tsx")); string(got) != tileset() {
			t.Errorf("%s/funge.tsx is stale (%v): run go generate ./internal/games/walrus", folder, err)
		}
	}
}

// alike allows for a few pixels, since processors round differently.
func alike(a, b *image.RGBA) bool {
	const rounding, few = 2, 40
	if a.Rect != b.Rect {
		return false
	}
	unlike := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > rounding {
			unlike++
		}
	}
	return unlike <= few
}

// faithful wants the palette to move no pixel far, and nearly all of them hardly at all.
func faithful(got, drawn *image.RGBA) bool {
	const slight, far = 8, 48
	moved := 0
	for i := range got.Pix {
		if change := max(got.Pix[i], drawn.Pix[i]) - min(got.Pix[i], drawn.Pix[i]); change > far {
			return false
		} else if change > slight {
			moved++
		}
	}
	return moved <= len(got.Pix)/2000
}

func readSheet(t *testing.T, name string) *image.Paletted {
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

func inColours(picture image.Image) *image.RGBA {
	sheet := image.NewRGBA(picture.Bounds())
	draw.Draw(sheet, sheet.Rect, picture, image.Point{}, draw.Src)
	return sheet
}

func TestNoTwoCharactersLookAlike(t *testing.T) {
	seen := map[string]rune{}
	for char := '!'; char <= '~'; char++ {
		square := tile{sheet: image.NewRGBA(image.Rect(0, 0, tilePixels, tilePixels))}
		square.fill(ink, glyph(char, tileSize/2))
		if twin, ok := seen[string(square.sheet.Pix)]; ok {
			t.Errorf("%q is drawn like %q", char, twin)
		}
		seen[string(square.sheet.Pix)] = char
	}
}
