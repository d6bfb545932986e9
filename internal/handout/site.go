package handout

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"playproof/internal/archive"
)

const siteLinks = `<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">`

// siteFiles puts the service worker last, since browsers take a change in it to
// mean that all the rest is ready.
func siteFiles(index archive.Item, title, serviceWorker string) ([]archive.Item, error) {
	files := []archive.Item{index}
	var icons []map[string]string
	for _, size := range []int{192, 512} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, icon(size)); err != nil {
			return nil, err
		}
		name := fmt.Sprintf("icon-%d.png", size)
		files = append(files, archive.Item{Name: name, Data: encoded.Bytes()})
		icons = append(icons, map[string]string{"src": name, "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png"})
	}
	manifest, manifestErr := json.MarshalIndent(map[string]any{
		"name": title, "start_url": "./", "scope": "./", "display": "standalone",
		"background_color": "#fdf4e3", "theme_color": "#fdf4e3", "icons": icons,
	}, "", "  ")
	files = append(files, archive.Item{Name: "manifest.json", Data: manifest})

	var names []string
	digest := sha256.New()
	for _, file := range files {
		names = append(names, file.Name)
		digest.Write(file.Data)
	}
	edition, err := json.Marshal(map[string]any{"version": fmt.Sprintf("%.8x", digest.Sum(nil)), "files": names})
	script := fmt.Appendf(nil, "const edition = %s;\n%s", edition, serviceWorker)
	return append(files, archive.Item{Name: "offline.js", Data: script}), errors.Join(manifestErr, err)
}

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
