package site

import (
	"encoding/binary"
	"strings"
)

// denseDigits are the 116 characters of one byte that HTML keeps as they are in a
// script element, less white space, which tools rewrite, and what terminals act on.
var denseDigits = func() (digits string) {
	for char := '\x01'; char <= '~'; char++ {
		if !strings.ContainsRune("\a\t\n\v\f\r\x1a\x1b <", char) {
			digits += string(char)
		}
	}
	return digits
}()

// dense writes six bytes as seven digits, where base64 takes eight: the engine is
// nearly all of a page. The text starts with the digits in order, and the number
// of bytes of padding at its end. web/engine/dense.ts reads it.
func dense(data []byte) string {
	const groupBytes, groupDigits = 6, 7
	radix := uint64(len(denseDigits))
	padding := (groupBytes - len(data)%groupBytes) % groupBytes
	text := append([]byte(denseDigits), denseDigits[padding])
	for start := 0; start < len(data); start += groupBytes {
		var group [8]byte
		copy(group[:groupBytes], data[start:])
		value := binary.LittleEndian.Uint64(group[:])
		for range groupDigits {
			text, value = append(text, denseDigits[value%radix]), value/radix
		}
	}
	return string(text)
}
