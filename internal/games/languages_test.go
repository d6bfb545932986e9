package games_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"playproof/internal/games"
	"playproof/internal/games/game"
)

func TestATitleByLanguageKeepsTheHash(t *testing.T) {
	const properties = `<properties><property name="title.pt_BR" value="Olá"/>`
	for _, kind := range games.All() {
		about := kind.About()
		if about.Name == "zurk" || about.Name == "puzzlescript" {
			continue
		}
		name, files := "a"+about.Endings[0], fstest.MapFS{}
		for each, data := range kind.Starter(name) {
			files[each] = &fstest.MapFile{Data: data}
		}
		load := func(text string) game.Info {
			files[name].Data = []byte(text)
			levels, problems := kind.Load(game.File{FS: files, Path: name, Name: name})
			if len(problems) > 0 {
				t.Fatalf("%s: %v", about.Name, problems)
			}
			return levels[0].Info()
		}
		plain := string(files[name].Data)
		text := regexp.MustCompile(`(?m)^title:.*`).ReplaceAllString(plain, "title:\n  en: Hello\n  pt_BR: Olá")
		text = strings.Replace(text, "<properties>", properties, 1)
		if got := load(text); got.Hash != load(plain).Hash || got.Translations == nil || got.Translations.Titles["pt-br"] != "Olá" {
			t.Errorf("%s gives %+v", about.Name, got)
		}
		if about.Name == "carrier" || about.Name == "runner" {
			edited, err := kind.(game.Editor).Edit(text, "set title Good day")
			if got := load(edited); err != nil || got.Title != "Good day" || got.Translations.Titles["pt-br"] != "Olá" {
				t.Errorf("editing a title in %s gives %+v, %v", about.Name, got, err)
			}
		}
	}
}
