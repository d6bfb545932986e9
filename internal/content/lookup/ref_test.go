package lookup_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

func TestNamesOfLevels(t *testing.T) {
	files := fstest.MapFS{"a.hops": {Data: []byte(".*\n..*")}, "b#2.hops": {Data: []byte(".~*")}, "bad.hops": {}, "c.md": {}}
	for name, want := range map[string]string{
		"a.hops":     "[a.hops#1 .* a.hops#2 ..*]",
		"a.hops#2":   "[a.hops#2 ..*]",
		"a.hops#3":   "[a.hops#3 there is no level 3: this file's levels are numbered from 1 to 2]",
		"a.hops#0":   "[a.hops#0 there is no level 0: this file's levels are numbered from 1 to 2]",
		"b#2.hops":   "[b#2.hops#1 .~*]",
		"b#2.hops#1": "[b#2.hops#1 .~*]",
		"bad.hops":   "[bad.hops there is no goal]",
		"c.md":       "[c.md this is not a level: a level's name ends in .hops]",
		"d.md#1":     "[d.md#1 no such file or folder]",
	} {
		var got []string
		for _, ref := range (lookup.Games{gametest.Hops{}}).Resolve(game.File{FS: files, Path: name, Name: name}).Each() {
			if level, problems := ref.Load(); level != nil {
				got = append(got, ref.Label(), level.Info().Title)
			} else {
				got = append(got, ref.Label(), problems[0].Message)
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s gives %v, want %s", name, got, want)
		}
	}
}
