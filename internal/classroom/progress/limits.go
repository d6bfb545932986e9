package progress

import (
	"encoding/json"
	"strings"
)

// mostEntries bounds each list in a file. No real record is so short that MaxBytes holds more.
const mostEntries = 100_000

// hasOverlongList reads JSON without keeping any of it. An entry such as {} takes a hundred
// times its length once it is decoded, so a damaged file is refused before that.
func hasOverlongList(text string) bool {
	if strings.Count(text, ",") < mostEntries {
		return false
	}
	// tokens counts those directly inside each list or object that is open.
	tokens := []int{0}
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		token, err := decoder.Token()
		last := len(tokens) - 1
		if tokens[last]++; err != nil || tokens[last] > mostEntries {
			return err == nil
		}
		switch token {
		case json.Delim('['), json.Delim('{'):
			tokens = append(tokens, 0)
		case json.Delim(']'), json.Delim('}'):
			tokens = tokens[:last]
		}
	}
}
