package phrase_test

import (
	"fmt"
	"testing"

	"playproof/internal/format/phrase"
)

func TestEnglish(t *testing.T) {
	for got, want := range map[*phrase.Phrase]string{
		phrase.New("verb|Run"):                                               "Run",
		phrase.Count("{n} gem", "{n} gems", 1):                               "1 gem",
		phrase.Count("{n} gem", "{n} gems", 1200):                            "1,200 gems",
		phrase.New("{a} and {b}, {c}", "a", "{b}", "b", phrase.New("x|pit")): "{b} and pit, {c}",
		phrase.New("{seconds} s", "seconds", 1.0/60):                         "0.02 s",
	} {
		if got.Error() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePageIsGivenCodesButStoredTextIsEnglish(t *testing.T) {
	kept := phrase.Count("{n} {gem}", "{n} of {gem}", 2, "gem", phrase.New("circle"))
	phrase.Translate = func(id, plural string, values map[string]any) string {
		return fmt.Sprintf("%s/%s/%v", id, plural, values)
	}
	defer func() { phrase.Translate = nil }()
	if got := kept.String(); got != "{n} {gem}/{n} of {gem}/map[gem:circle//map[] n:2]" || kept.English() != "2 of circle" {
		t.Errorf("got %q and %q", got, kept.English())
	}
}
