package diag

import (
	"strings"
	"testing"
)

func TestDecodeReadsFilesAsPeopleSaveThem(t *testing.T) {
	for _, saved := range []string{"é\nb", "\ufeffé\r\nb", "é\rb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b"} {
		if source, problems := Decode("f", []byte(saved)); source == nil || source.Text != "é\nb" {
			t.Errorf("%q: got %+v, %v", saved, source, problems)
		}
	}
	if _, problems := Decode("f", []byte("a\ncaf\xe9")); problems[0].String() != "f:2: error: this file is not UTF-8 text; save it with the encoding UTF-8\n" {
		t.Errorf("got %v", problems)
	}
}

func TestNearestSuggestsOnlyLikelyMistakes(t *testing.T) {
	for word, want := range map[string]string{"ornage": "orange", "BLEU": "blue", "gren": "green", "red": "", "x": ""} {
		if got := Nearest(word, []string{"orange", "green", "blue"}); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestNoControlCharacterReachesTheTerminal(t *testing.T) {
	problem := NewSource("a\x1b", "x\x07\u009b\u202e y").Problem(Error, Span{1, 6, 1}, "bad \r%s", "\x1b[2J").ShownBy("\x08")
	want := "a␛:1:6: error: bad ␍␛[2J\n    1 | x␇�� y\n      |      ^\n        ␈\n"
	if got := problem.String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestALongLineIsCutToItsFault(t *testing.T) {
	line := strings.Repeat("a", 500) + "!" + strings.Repeat("b", 500)
	lines := strings.Split(NewSource("f", line).Problem(Error, Span{1, 501, 1}, "here").String(), "\n")
	if excerpt := []rune(lines[1]); len(excerpt) > 130 || excerpt[strings.Index(lines[2], "^")] != '!' {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestALogOfRubbishIsBounded(t *testing.T) {
	log := NewLog(NewSource("f", ""))
	for range MaxProblems {
		log.Warnf(Span{}, "odd")
	}
	log.Errorf(Span{}, "wrong")
	if problems := log.Problems(); len(problems) != MaxProblems+1 || !HasErrors(problems) {
		t.Errorf("got %d problems, the last %v", len(problems), problems[len(problems)-1])
	}
}
