package main

import (
	"image"
	"image/color"
	"image/draw"
)

// paletteSize is the most colours that a PNG can store at a byte a pixel.
const paletteSize = 256

// usage is a colour of the sheet, and how badly the palette so far shows it.
type usage struct {
	colour       color.RGBA
	pixels, miss int
}

// choosePalette adds, again and again, the colour that is missed most. So broad
// areas stay exact, and only the rare shades of edges move a little.
func choosePalette(sheet *image.RGBA) color.Palette {
	usages := countColours(sheet)
	var palette color.Palette
	for next := (color.RGBA{}); len(palette) < paletteSize; {
		palette = append(palette, next)
		added, worst := next, 0
		for i := range usages {
			u := &usages[i]
			u.miss = min(u.miss, squaredDistance(u.colour, added))
			if u.pixels*u.miss > worst {
				next, worst = u.colour, u.pixels*u.miss
			}
		}
	}
	return palette
}

// countColours lists them in the order met, so that the palette never varies.
func countColours(sheet *image.RGBA) []usage {
	var usages []usage
	places := map[color.RGBA]int{}
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			colour := sheet.RGBAAt(x, y)
			if _, met := places[colour]; !met {
				places[colour] = len(usages)
				usages = append(usages, usage{colour: colour, miss: squaredDistance(colour, color.RGBA{})})
			}
			usages[places[colour]].pixels++
		}
	}
	return usages
}

func squaredDistance(a, b color.RGBA) int {
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	return square(a.R, b.R) + square(a.G, b.G) + square(a.B, b.B) + square(a.A, b.A)
}

// inPalette gives each pixel its nearest colour.
func inPalette(sheet *image.RGBA, palette color.Palette) *image.Paletted {
	paletted := image.NewPaletted(sheet.Rect, palette)
	draw.Draw(paletted, sheet.Rect, sheet, image.Point{}, draw.Src)
	return paletted
}
