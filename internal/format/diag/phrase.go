package diag

import (
	"fmt"
	"strconv"
	"strings"
)

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Count writes "1 gem" or "1,200 gems".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes n with commas between its thousands.
func Number[N int | int64](n N) string {
	if n > -1000 && n < 1000 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), max(n%1000, -(n%1000)))
}

// Size writes a number of bytes in the largest binary unit that divides it.
func Size(bytes int64) string {
	unit := "bytes"
	for _, larger := range []string{"KiB", "MiB", "GiB"} {
		if bytes == 0 || bytes%1024 != 0 {
			break
		}
		bytes, unit = bytes/1024, larger
	}
	return Number(bytes) + " " + unit
}
