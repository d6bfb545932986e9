package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// These methods return the map's text with one change, and all else as it was.
// The Map stays as it is, so read the new text before making another.

// ErrLayout refuses a change to a layer that is not stored as Tiled stores one.
var ErrLayout = errors.New("this layer is stored in a way that cannot be changed here: open the map in Tiled and save it again")

// storage is how and where a chunk's cells are written.
type storage struct {
	encoding, compression string
	// start is the offset of its element, and data that of the cells' text.
	start int
	data  extent
}

var (
	writtenNumber = regexp.MustCompile(`[0-9.]+`)
	writtenTile   = regexp.MustCompile(`<tile\b[^>]*/>`)
	writtenBase64 = regexp.MustCompile(`[^"\s](?:[^"]*[^"\s])?`)
)

func (m *Map) isJSON() bool { return strings.HasPrefix(strings.TrimSpace(m.text), "{") }

// WithTile sets one cell of a tile layer. A GID of 0 empties it.
func (m *Map) WithTile(layer *Layer, tile Tile) (string, error) {
	for _, c := range layer.chunks {
		if x, y := tile.X-c.x, tile.Y-c.y; x >= 0 && x < c.width && y >= 0 && y < c.height {
			return m.withCell(c, y*c.width+x, tile.GID)
		}
	}
	switch {
	case tile.GID == 0:
		return m.text, nil
	case !m.Infinite:
		return "", fmt.Errorf("layer %.80q has no cell %d,%d", layer.Name, tile.X, tile.Y)
	case len(layer.chunks) == 0 || !layer.chunked:
		return "", ErrLayout
	}
	first := layer.chunks[0].storage
	return m.insert(first.start, m.chunkText(tile, first)), nil
}

func (m *Map) withCell(c chunk, index int, gid GID) (string, error) {
	pattern, count, text := writtenNumber, len(c.cells), fmt.Sprint(gid)
	if c.encoding == "base64" {
		cells := slices.Clone(c.cells)
		cells[index] = gid
		pattern, count, index, text = writtenBase64, 1, 0, encode(cells, c.compression)
	} else if c.encoding == "" && writtenTile.MatchString(m.text[c.data.from:c.data.to]) {
		pattern, text = writtenTile, tileElement(gid)
	}
	within := c.data
	places := pattern.FindAllStringIndex(m.text[within.from:within.to], -1)
	if len(places) != count {
		return "", ErrLayout
	}
	return m.text[:within.from+places[index][0]] + text + m.text[within.from+places[index][1]:], nil
}

func tileElement(gid GID) string { return fmt.Sprintf(`<tile gid="%d"/>`, gid) }

// chunkText is a chunk of one cell, which can overlap no other.
func (m *Map) chunkText(tile Tile, like storage) string {
	packed, cell := encode([]GID{tile.GID}, like.compression), fmt.Sprint(tile.GID)
	if m.isJSON() {
		data := map[bool]string{true: `"` + packed + `"`, false: "[" + cell + "]"}[like.encoding == "base64"]
		return fmt.Sprintf(`{"x": %d, "y": %d, "width": 1, "height": 1, "data": %s}`, tile.X, tile.Y, data)
	}
	data := cmp.Or(map[string]string{"base64": packed, "csv": cell}[like.encoding], tileElement(tile.GID))
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="1" height="1">%s</chunk>`, tile.X, tile.Y, data)
}

// WithLayer adds an empty tile layer, whose name is a plain word, just below another.
func (m *Map) WithLayer(name string, above *Layer) string {
	rows := strings.Join(slices.Repeat([]string{strings.Join(slices.Repeat([]string{"0"}, m.Width), ",")}, m.Height), ",\n")
	data, field := "\n"+rows+"\n", `"data": [`+"\n"+rows+"]"
	if m.Infinite {
		data = m.chunkText(Tile{}, storage{encoding: "csv"})
		field = `"chunks": [` + data + "]"
	}
	if m.isJSON() {
		return m.insert(above.start, fmt.Sprintf(`{"type": "tilelayer", "name": %q, "width": %d, "height": %d, "opacity": 1, "visible": true, "x": 0, "y": 0, %s}`, name, m.Width, m.Height, field))
	}
	return m.insert(above.start, fmt.Sprintf(`<layer name=%q width="%d" height="%d"><data encoding="csv">%s</data></layer>`, name, m.Width, m.Height, data))
}

// insert puts an element before the one that starts at an offset, with its margin.
func (m *Map) insert(offset int, element string) string {
	before := m.text[:offset]
	if m.isJSON() {
		element += ","
	}
	return before + element + before[len(strings.TrimRight(before, " \t\n")):] + m.text[offset:]
}

func encode(cells []GID, compression string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, cells) // of a fixed size, so it cannot fail
	var packed bytes.Buffer
	var writer io.WriteCloser
	switch compression {
	case "gzip":
		writer = gzip.NewWriter(&packed)
	case "zlib":
		writer = zlib.NewWriter(&packed)
	case "zstd":
		data = zstdFrame(data)
	}
	if writer != nil {
		_, _ = writer.Write(data) // into memory
		_ = writer.Close()
		data = packed.Bytes()
	}
	return base64.StdEncoding.EncodeToString(data)
}

// zstdFrame stores data in raw blocks (RFC 8878, 3.1.1), so that every page need not carry a compressor.
func zstdFrame(data []byte) []byte {
	const magic, oneSegmentWithSize, largestBlock = "\x28\xb5\x2f\xfd", "\xa0", 128 << 10
	frame := binary.LittleEndian.AppendUint32([]byte(magic+oneSegmentWithSize), uint32(len(data)))
	left := len(data)
	for block := range slices.Chunk(data, largestBlock) {
		header := len(block) << 3
		left -= len(block)
		if left == 0 {
			header |= 1
		}
		frame = append(append(frame, byte(header), byte(header>>8), byte(header>>16)), block...)
	}
	return frame
}
