// Package animation writes pixel art that moves as a GIF file.
package animation

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"math"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

const (
	// Pictures are enlarged by a whole number, until their longer side is about this.
	usualSide   = 480
	longestSide = 4096
	// mostPixels bounds those of all the frames, which the encoder needs at once.
	mostPixels = 200 << 20
	// These are in hundredths of a second. Browsers slow down a frame that is shorter than the shortest.
	shortest, firstPause, lastPause = 2, 50, 150
)

// GIF draws valid solution text as an animation that goes round. A frame holds only the
// rectangle that has changed.
func GIF(level game.Filmed, solution string) ([]byte, error) {
	size := level.FilmSize()
	if max(size.X, size.Y) > longestSide {
		return nil, fmt.Errorf("this level is too large to be drawn as a GIF: the limit is %s pixels a side", diag.Number(longestSide))
	}
	scale := max(usualSide/max(size.X, size.Y), 1)
	var film gif.GIF
	var shown *image.RGBA
	pixels := 0
	for picture, seconds := range level.Film(solution) {
		changed := picture.Rect
		if shown == nil {
			shown = image.NewRGBA(picture.Rect)
		} else if changed = difference(shown, picture); changed.Empty() {
			continue
		} else {
			film.Delay[len(film.Delay)-1] += max(int(math.Round(seconds*100)), shortest)
		}
		copy(shown.Pix, picture.Pix)
		if pixels += changed.Dx() * changed.Dy() * scale * scale; pixels > mostPixels {
			return nil, errors.New("this play is too long to be drawn as a GIF")
		}
		film.Image, film.Delay = append(film.Image, enlarged(picture, changed, scale)), append(film.Delay, 0)
	}
	if len(film.Delay) > 0 {
		film.Delay[0] += firstPause
		film.Delay[len(film.Delay)-1] += lastPause
	}
	for i := range film.Delay {
		film.Delay[i] = min(film.Delay[i], math.MaxUint16)
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// difference is the least rectangle outside which two pictures are the same.
func difference(a, b *image.RGBA) (changed image.Rectangle) {
	for y := range a.Rect.Dy() {
		if bytes.Equal(a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]) {
			continue
		}
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}

// enlarged gives a part of a picture its own palette. Past 256 colours, it takes the nearest.
func enlarged(picture *image.RGBA, part image.Rectangle, scale int) *image.Paletted {
	frame := image.NewPaletted(image.Rectangle{part.Min.Mul(scale), part.Max.Mul(scale)}, nil)
	indexes := map[color.RGBA]uint8{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := frame.Pix[frame.PixOffset(frame.Rect.Min.X, y*scale):][:frame.Stride*scale]
		for x := range part.Dx() {
			colour := picture.RGBAAt(part.Min.X+x, y)
			index, known := indexes[colour]
			if !known {
				if len(frame.Palette) <= math.MaxUint8 {
					frame.Palette = append(frame.Palette, colour)
				}
				index = uint8(frame.Palette.Index(colour))
				indexes[colour] = index
			}
			for i := range scale {
				row[x*scale+i] = index
			}
		}
		for i := 1; i < scale; i++ {
			copy(row[i*frame.Stride:], row[:frame.Stride])
		}
	}
	return frame
}
