package archive

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strconv"
	"strings"
)

// Squeeze writes data as short text that is safe in an address: the number of its
// format, a full stop, and zlib's stream, which has a checksum, in base64.
func Squeeze(format int, data []byte) string {
	var packed bytes.Buffer
	// None of these can fail in memory.
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return strconv.Itoa(format) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// The errors of Unsqueeze that are not damage.
var (
	ErrNewer    = errors.New("it is in a newer format")
	ErrTooLarge = errors.New("it holds too much")
)

// Unsqueeze reads what Squeeze wrote, if that is at most limit bytes.
func Unsqueeze(newestFormat int, text string, limit int) ([]byte, error) {
	number, encoded, _ := strings.Cut(text, ".")
	format, err := strconv.Atoi(number)
	if err != nil {
		return nil, err
	} else if format > newestFormat {
		return nil, ErrNewer
	}
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	if len(data) > limit {
		return nil, ErrTooLarge
	}
	return data, err
}
