package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func everything(string) bool { return true }

func TestAZipThatCannotBeReadSaysWhy(t *testing.T) {
	withHeader := func(header zip.FileHeader) []byte {
		var packed bytes.Buffer
		writer := zip.NewWriter(&packed)
		_, _ = writer.CreateRaw(&header)
		_ = writer.Close()
		return packed.Bytes()
	}
	nested, _ := Zip([]Item{{"a.json", []byte("{}")}})
	cut := nested[:len(nested)-10]
	for range maxDepth {
		nested, _ = Zip([]Item{{"in.zip", nested}})
	}
	for want, data := range map[string][]byte{
		"damaged":            cut,
		"too many others":    nested,
		"holds too much":     withHeader(zip.FileHeader{Name: "a", UncompressedSize64: 1 << 40}),
		"password":           withHeader(zip.FileHeader{Name: "a", Flags: 1}),
		"cannot be unpacked": withHeader(zip.FileHeader{Name: "a", Method: 99}),
	} {
		if items, problems := Unzip(Item{"x.zip", data}, everything); items != nil || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("got %v, %v, want %s", items, problems, want)
		}
	}
}

func FuzzUnzip(f *testing.F) {
	packed, _ := Zip([]Item{{`..\up/a.json`, []byte("{}")}, {"/b.zip", []byte("PK")}})
	f.Add(packed)
	f.Fuzz(func(t *testing.T, data []byte) {
		items, _ := Unzip(Item{"x.zip", data}, everything)
		for _, item := range items {
			if !strings.HasPrefix(item.Name, "x.zip/") || strings.Contains(item.Name, "/../") {
				t.Errorf("%q is outside the zip", item.Name)
			}
		}
	})
}
