// Package lookup finds a game by its name, and a level by its file's name, as FILE or FILE#N.
package lookup

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing/fstest"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Games is the games that a program has, in the order in which they are shown.
type Games []game.Game

// Names lists the games' names.
func (l Games) Names() []string {
	names := make([]string, len(l))
	for i, each := range l {
		names[i] = each.About().Name
	}
	return names
}

// Named finds a game by its name.
func (l Games) Named(name string) (game.Game, error) {
	log := diag.NewLog(diag.NewSource("", ""))
	index, ok := log.Choose(diag.Word{Text: name}, "game", l.Names())
	if !ok {
		return nil, game.Refusal(log.Problems())
	}
	return l[index], nil
}

// Facts lists every fact that some game gives to design rules.
func (l Games) Facts() []game.Fact {
	facts := []game.Fact{{Name: game.Par}, {Name: game.UnneededParts}}
	for _, each := range l {
		for _, fact := range each.About().Facts {
			if !slices.Contains(facts, fact) {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// OfFile finds the game that a file's name says it belongs to.
func (l Games) OfFile(name string) (game.Game, error) {
	var endings []string
	for _, each := range l {
		about := each.About()
		if _, matches := about.Stem(name); matches {
			return each, nil
		}
		endings = append(endings, about.Endings...)
	}
	return nil, fmt.Errorf("this is not a level: a level's name ends in %s", diag.List(endings, "or"))
}

// Recognise resolves a file that was met in a folder, and reports whether it holds levels.
func (l Games) Recognise(file game.File) (Ref, bool) {
	kind, err := l.OfFile(file.Path)
	collection, holdsMany := kind.(game.Collection)
	return Ref{File: file, Game: kind, fault: err}, err == nil && (!holdsMany || collection.Recognises(file))
}

var levelNumber = regexp.MustCompile(`#[0-9]{1,9}$`)

// Resolve reads a name that the user gave, FILE or FILE#N.
func (l Games) Resolve(file game.File) Ref {
	ref := Ref{File: file}
	if suffix := levelNumber.FindString(file.Path); suffix != "" && !file.Exists() {
		ref.Path, ref.Name = file.Path[:len(file.Path)-len(suffix)], levelNumber.ReplaceAllString(file.Name, "")
		ref.Number, _ = strconv.Atoi(suffix[1:])
		ref.namesZero = ref.Number == 0
	}
	ref.Game, ref.fault = l.OfFile(ref.Path)
	if ref.fault != nil && !ref.Exists() {
		ref.fault = game.ErrNoSuchFile
	}
	return ref
}

// Starter is a game's starter level, in memory with its companions.
func Starter(kind game.Game) Ref {
	name := "starter" + kind.About().Endings[0]
	files := fstest.MapFS{}
	for each, data := range kind.Starter(name) {
		files[each] = &fstest.MapFile{Data: data}
	}
	return Ref{File: game.File{FS: files, Path: name, Name: name}, Game: kind}
}

// StarterFiles is the files that come with the games' starter levels, by names such as
// "walrus/funge.png". Every engine has them, so a page or a link need only name them.
type StarterFiles map[string][]byte

// StarterFiles gathers the starter levels' files.
func (l Games) StarterFiles() StarterFiles {
	starters := StarterFiles{}
	for _, each := range l {
		starter := Starter(each).Path
		for name, data := range each.Starter(starter) {
			if name != starter {
				starters[each.About().Name+"/"+name] = data
			}
		}
	}
	return starters
}

// NameOf names the file that holds just this data, or is "".
func (s StarterFiles) NameOf(data []byte) string {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if bytes.Equal(s[name], data) {
			return name
		}
	}
	return ""
}
