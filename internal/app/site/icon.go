package site

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
)

// icons are of the sizes that browsers ask of a site that can be installed.
var icons = sync.OnceValue(func() map[int][]byte {
	pictures := map[int][]byte{}
	for _, size := range []int{192, 512} {
		var encoded bytes.Buffer
		// Writing to memory cannot fail.
		_ = png.Encode(&encoded, icon(size))
		pictures[size] = encoded.Bytes()
	}
	return pictures
})

// icon draws the logo's tick, on a grid of 32 as in the page's own icon.
func icon(size int) image.Image {
	const shades, halfStroke = 16, 2.5
	var palette color.Palette
	for shade := range shades {
		mix := func(sun, ink int) uint8 { return uint8(sun + (ink-sun)*shade/(shades-1)) }
		palette = append(palette, color.RGBA{mix(0xff, 0x23), mix(0xc9, 0x25), mix(0x3c, 0x4a), 0xff})
	}
	picture, pixel := image.NewPaletted(image.Rect(0, 0, size, size), palette), 32/float64(size)
	for i := range picture.Pix {
		at := complex((float64(i%size)+0.5)*pixel, (float64(i/size)+0.5)*pixel)
		distance := min(distanceToSegment(at, 8+17i, 14+23i), distanceToSegment(at, 14+23i, 24+10i))
		picture.Pix[i] = uint8(min(max((halfStroke-distance)/pixel+0.5, 0), 1) * (shades - 1))
	}
	return picture
}

func distanceToSegment(point, from, to complex128) float64 {
	along := min(max(real((point-from)/(to-from)), 0), 1)
	offset := point - from - complex(along, 0)*(to-from)
	return math.Hypot(real(offset), imag(offset))
}
