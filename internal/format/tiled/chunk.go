package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"playproof/internal/format/diag"
)

// chunk is a rectangle of cells. A finite layer is one chunk.
type chunk struct {
	x, y, width, height int
	cells               []GID
	// rows are the lines of CSV from firstRow on, if each is a row of cells.
	rows     []string
	firstRow diag.Span
	storage
}

// leastCharge is what any chunk counts towards MaxCells, which so bounds the
// number of decompressors started.
const leastCharge = 32 * 32

// chunks reads the cells of a tile layer.
func (r *reader) chunks(layer *element) []chunk {
	data := layer.first("data")
	if data == nil {
		data = &element{at: layer.at}
	}
	var chunks []chunk
	for e := range data.all("chunk") {
		area := chunk{x: r.integer(e, "x", 0), y: r.integer(e, "y", 0), width: r.positive(e, "width"), height: r.positive(e, "height")}
		chunks = append(chunks, r.fill(area, e, data))
	}
	m := &r.result
	switch {
	case !m.Infinite && len(chunks) > 0:
		r.errorf(layer.at, "is stored in chunks, but the map is not infinite")
	case !m.Infinite:
		width, height := r.integer(layer, "width", m.Width), r.integer(layer, "height", m.Height)
		if width == m.Width && height == m.Height {
			return []chunk{r.fill(chunk{width: width, height: height}, data, data)}
		}
		r.errorf(layer.at, "is %d × %d cells, but the map is %d × %d", width, height, m.Width, m.Height)
	case len(chunks) == 0 && strings.TrimSpace(data.text) != "":
		return []chunk{r.fill(chunk{width: r.positive(layer, "width"), height: r.positive(layer, "height")}, data, data)}
	}
	return chunks
}

// fill decodes the text of e into an area, in the encoding that data names.
func (r *reader) fill(area chunk, e, data *element) chunk {
	if r.cells > MaxCells {
		return area
	}
	size := min(int64(area.width)*int64(area.height), MaxCells+1)
	r.cells += max(int(size), leastCharge)
	if r.cells > MaxCells {
		r.errorf(e.at, "brings the map's layers to too many cells: the limit is %s, in at most %s",
			diag.Number(MaxCells), diag.Count(MaxCells/leastCharge, "chunk"))
		return area
	}
	area.storage = storage{data.attributes["encoding"], data.attributes["compression"], e.start, e.inside}
	var err error
	switch area.encoding {
	case "", "csv":
		area.findRows(e)
		err = area.fromCSV(e.text)
	case "base64":
		err = area.fromBase64(e.text, area.compression)
	default:
		err = fmt.Errorf("has the unknown encoding %.24q: Tiled writes csv and base64", area.encoding)
	}
	if err != nil {
		at, ok := area.place(len(area.cells)%area.width, len(area.cells)/area.width)
		if !ok || area.cells == nil {
			at = e.at
		}
		r.errorf(at, "%v", err)
	}
	return area
}

func (c *chunk) fromCSV(text string) error {
	text = strings.TrimSuffix(strings.TrimSpace(text), ",")
	if text == "" {
		return c.checkLength(0)
	}
	count := strings.Count(text, ",") + 1
	if err := c.checkLength(count); err != nil {
		return err
	}
	c.cells = make([]GID, 0, count)
	for field := range strings.SplitSeq(text, ",") {
		field = strings.TrimSpace(field)
		// Scripts that write JSON may give a number as "7" or 7.0, and Tiled reads both.
		gid, err := strconv.ParseUint(strings.TrimSuffix(strings.Trim(field, `"`), ".0"), 10, 32)
		if i := len(c.cells); err != nil {
			return fmt.Errorf("has %.24q at cell %d,%d, which is not a tile's number", field, c.x+i%c.width, c.y+i/c.width)
		}
		c.cells = append(c.cells, GID(gid))
	}
	return nil
}

func (c *chunk) fromBase64(text, compression string) error {
	const gidSize = 4
	packed, err := base64.StdEncoding.DecodeString(blanks.Replace(text))
	if err != nil {
		return errors.New("has data that is cut short or is not base64")
	}
	data, err := inflate(packed, compression, c.width*c.height*gidSize)
	if err != nil {
		return err
	}
	count := len(data) / gidSize
	if len(data) > c.width*c.height*gidSize {
		count = c.width*c.height + 1
	}
	if err := c.checkLength(count); err != nil {
		return err
	}
	c.cells = make([]GID, count)
	for i := range c.cells {
		c.cells[i] = GID(binary.LittleEndian.Uint32(data[i*gidSize:]))
	}
	return nil
}

var blanks = strings.NewReplacer(" ", "", "\t", "", "\n", "")

func (c *chunk) checkLength(count int) error {
	switch size := c.width * c.height; {
	case count < size:
		return fmt.Errorf("is cut short: it has %s of its %d × %d cells, and stops before cell %d,%d",
			diag.Number(count), c.width, c.height, c.x+count%c.width, c.y+count/c.width)
	case count > size:
		return fmt.Errorf("is too long: it has more data than its %d × %d cells hold", c.width, c.height)
	}
	return nil
}

// inflate decompresses data, but stops one byte past the size expected.
func inflate(packed []byte, compression string, size int) (data []byte, err error) {
	var stream io.Reader
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		stream, err = gzip.NewReader(bytes.NewReader(packed))
	case "zlib":
		stream, err = zlib.NewReader(bytes.NewReader(packed))
	case "zstd":
		data, err = inflateZstd(packed, size)
	default:
		return nil, fmt.Errorf("has the unknown compression %.24q: Tiled writes gzip, zlib and zstd", compression)
	}
	if stream != nil && err == nil {
		data, err = io.ReadAll(io.LimitReader(stream, int64(size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("has %s data that is damaged or cut short (%w)", compression, err)
	}
	return data, nil
}

// zstdDecoder writes only into the room that it is given. As a stream it would
// first allocate whatever window the data asked for.
var zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
})

func inflateZstd(packed []byte, size int) ([]byte, error) {
	decoder, err := zstdDecoder()
	if err != nil {
		return nil, err
	}
	room := make([]byte, size+1)
	data, err := decoder.DecodeAll(packed, room[:0])
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return room, nil
	}
	return data, err
}

// findRows notes the lines of CSV, if there is one for each row of cells.
func (c *chunk) findRows(e *element) {
	text := strings.TrimRight(e.text, " \t\n")
	at := e.textAt
	if rest, ok := strings.CutPrefix(text, "\n"); ok {
		text, at = rest, diag.Span{Line: at.Line + 1, Column: 1}
	}
	if e.textAt.Line > 0 && strings.Count(text, "\n") == c.height-1 {
		c.rows, c.firstRow = strings.Split(text, "\n"), at
	}
}

// place finds a cell, counted from the chunk's corner, in the lines of CSV.
func (c *chunk) place(x, y int) (diag.Span, bool) {
	if x < 0 || x >= c.width || y < 0 || y >= len(c.rows) || len(c.rows[y]) > longestLine {
		return diag.Span{}, false
	}
	column := 1
	if y == 0 {
		column = c.firstRow.Column
	}
	words := diag.Words(strings.ReplaceAll(c.rows[y], ",", " "), c.firstRow.Line+y, column, "")
	if len(words) != c.width {
		return diag.Span{}, false
	}
	return words[x].Span, true
}
