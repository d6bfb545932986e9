// Sheetgen draws the funge sheet and writes it, with its tileset, into each
// folder that it is given.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"
)

const (
	// tileSize is a tile's side in the units that it is drawn in.
	tileSize   = 64
	tilePixels = 96
	columns    = 16
	rows       = 15
)

// The ids at which each run of tiles starts.
const (
	firstLocked  = 0
	firstMovable = 96
	firstPiece   = 192
	firstShore   = 224
)

// pieces are the tiles from firstPiece on. Maps and the page know them by id,
// so their order must not change.
var pieces = []struct {
	name string
	draw func(tile)
}{
	{"spawn right", spawn('>')}, {"spawn down", spawn('v')}, {"spawn left", spawn('<')}, {"spawn up", spawn('^')},
	{"exit", closedExit}, {"open exit", openExit}, {"girl", girlFront}, {"walrus", walrusSide(awake)},
	{"water", water(0)}, {"snow", snow}, {"ice", ice}, {"rock", rock},
	{"pine", pine}, {"snowman", snowman}, {"fish", fish}, {"footprints", footprints},

	{"girl from behind", girlBack}, {"girl from the side", girlSide}, {"girl pushing", girlPushing}, {"girl cheering", girlCheering},
	{"walrus from the front", walrusFront(awake)}, {"walrus from behind", walrusBack}, {"puzzled walrus", walrusFront(puzzled)}, {"happy walrus", walrusFront(happy)},
	{"sleeping walrus", walrusSide(asleep)}, {"drift", drift}, {"planks", planks}, {"lantern", lantern},
	{"flag", flag}, {"crystals", crystals}, {"puffin", puffin}, {"floe", floe},
}

func main() {
	// Every exported page holds the sheet, and a palette halves its size.
	sheet := drawSheet()
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&picture, inPalette(sheet, choosePalette(sheet))); err != nil {
		log.Fatal(err)
	}
	for _, folder := range os.Args[1:] {
		for name, data := range map[string][]byte{"funge.png": picture.Bytes(), "funge.tsx": []byte(tileset())} {
			if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func drawSheet() *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, columns*tilePixels, rows*tilePixels))
	at := func(id int) tile { return tile{sheet, image.Pt(id%columns, id/columns).Mul(tilePixels)} }
	for char := ' '; char <= '~'; char++ {
		lockedBlock(at(firstLocked+int(char-' ')), char)
		movableBlock(at(firstMovable+int(char-' ')), char)
	}
	for i, piece := range pieces {
		piece.draw(at(firstPiece + i))
	}
	for shores := range allShores + 1 {
		water(shores)(at(firstShore + shores))
	}
	return sheet
}

// tileset names the pieces, which Tiled shows when one is selected.
func tileset() string {
	var text strings.Builder
	fmt.Fprintf(&text, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="funge" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d">
 <image source="funge.png" width="%d" height="%d"/>
`, tilePixels, columns*rows, columns, columns*tilePixels, rows*tilePixels)
	for i, piece := range pieces {
		fmt.Fprintf(&text, " <tile id=\"%d\" type=%q/>\n", firstPiece+i, piece.name)
	}
	return text.String() + "</tileset>\n"
}
