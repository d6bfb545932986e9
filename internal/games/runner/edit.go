package runner

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// Sketch returns the Scene of as much of a course's text as can be read, for an
// editor to draw while the course is invalid.
func (Game) Sketch(text string) any {
	c := readText(text)
	usual := &world.Course{Length: 2400 * world.One, Physics: usualPhysics}
	for i, g := range usual.Groups() {
		for j, each := range g.Settings {
			if read := c.Groups()[i].Settings[j].Value; *read == 0 && each.Least == world.AboveZero {
				*read = *each.Value
			}
		}
	}
	scene := sceneOf(c)
	scene.Finish = c.Finish()
	scene.Obstacles = slices.DeleteFunc(scene.Obstacles, func(o Obstacle) bool { return o.Kind == "" })
	return scene
}

func readText(text string) *world.Course {
	return world.ReadLeniently(diag.NewLog(diag.NewSource("", text)))
}

// Edit applies one change to a course's text, and keeps its comments and layout.
// Obstacles count from 0 in the file's order, and a new one comes last.
//
//	add wall at 400 width 40 height 70
//	change 2 at 410 width 50
//	remove 2
//	set speed 320
//	set jump.max-height 140
//	set title Any words
func (Game) Edit(text, change string) (string, error) {
	document, err := yamlfile.NewDocument(text, append([]string{"format"}, world.FileKeys...)...)
	if err != nil {
		return "", err
	}
	e := editor{document, readText(text), diag.NewLog(diag.NewSource("", change))}
	if err := e.apply(change); e.log.Failed() {
		return "", game.Refusal(e.log.Problems())
	} else if err != nil {
		return "", err
	}
	// YAML has many layouts, so see that the text now says what was meant.
	if !sameCourse(readText(document.Text()), e.wanted) {
		return "", yamlfile.ErrLayout
	}
	return document.Text(), nil
}

func sameCourse(c, other *world.Course) bool {
	return c.Title == other.Title && c.Brief == other.Brief && c.Length == other.Length && c.Physics == other.Physics &&
		c.Easiest == other.Easiest && c.Hardest == other.Hardest &&
		slices.EqualFunc(c.Obstacles, other.Obstacles, func(a, b world.Obstacle) bool { return a.String() == b.String() })
}

// editor makes a change twice: to the text, and to the course that the text
// should then describe. Faults in the change go to its log.
type editor struct {
	document *yamlfile.Document
	wanted   *world.Course
	log      *diag.Log
}

func (e *editor) apply(change string) error {
	words := diag.Words(change, 1, 1, "")
	if len(words) < 2 {
		return errors.New(`a change is written like "add floor at 400 width 80" or "set speed 320"`)
	}
	verbs := []func(subject diag.Word, rest []diag.Word) error{e.add, e.change, e.remove, e.set}
	if verb, ok := e.log.Choose(words[0], "change", []string{"add", "change", "remove", "set"}); ok {
		return verbs[verb](words[1], words[2:])
	}
	return nil
}

func (e *editor) add(subject diag.Word, rest []diag.Word) error {
	kind, ok := e.log.Choose(subject, "obstacle", world.KindNames)
	if !ok {
		return nil
	}
	added := world.Obstacle{Kind: world.Kind(world.KindNames[kind])}
	settings := added.Settings()
	if given := e.assign(settings, rest); len(given) != len(settings) && !e.log.Failed() {
		return fmt.Errorf("a %s needs %s", added.Kind, diag.List(world.KeysOf(settings), "and"))
	}
	e.wanted.Obstacles = append(e.wanted.Obstacles, added)
	return e.document.Append([]string{"obstacles"}, added.String())
}

func (e *editor) change(subject diag.Word, rest []diag.Word) error {
	number, err := e.obstacleNumber(subject)
	if err != nil {
		return err
	}
	o := &e.wanted.Obstacles[number]
	for _, each := range e.assign(o.Settings(), rest) {
		if err := e.document.Put([]string{"obstacles", strconv.Itoa(number), string(o.Kind), each.Key}, each.Value.String()); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) remove(subject diag.Word, rest []diag.Word) error {
	number, err := e.obstacleNumber(subject)
	if err != nil {
		return err
	} else if len(rest) > 0 {
		return errors.New(`"remove" takes one obstacle's number`)
	}
	e.wanted.Obstacles = slices.Delete(e.wanted.Obstacles, number, number+1)
	return e.document.Remove([]string{"obstacles", strconv.Itoa(number)})
}

func (e *editor) set(subject diag.Word, rest []diag.Word) error {
	key := strings.ToLower(subject.Text)
	if prose := map[string]*string{"title": &e.wanted.Title, "brief": &e.wanted.Brief}[key]; prose != nil {
		var words []string
		for _, word := range rest {
			words = append(words, word.Text)
		}
		*prose = strings.Join(words, " ")
		return e.document.Put(e.document.ProsePath(key), yamlfile.Scalar(*prose))
	}
	var settings []world.Setting
	for _, g := range e.wanted.Groups() {
		for _, each := range g.Settings {
			each.Key = strings.TrimPrefix(g.Key+"."+each.Key, ".")
			settings = append(settings, each)
		}
	}
	for _, each := range e.assign(settings, append([]diag.Word{subject}, rest...)) {
		if err := e.document.Put(strings.Split(each.Key, "."), each.Value.String()); err != nil {
			return err
		}
	}
	return nil
}

// assign reads keys and numbers in turn, and returns the settings that it changed.
func (e *editor) assign(settings []world.Setting, words []diag.Word) (given []world.Setting) {
	for pair := range slices.Chunk(words, 2) {
		index, ok := e.log.Choose(pair[0], "key", world.KeysOf(settings))
		switch {
		case !ok:
		case len(pair) < 2:
			e.log.Errorf(pair[0].Span, "%q needs a number", pair[0].Text)
		case slices.Contains(given, settings[index]):
			e.log.Errorf(pair[0].Span, "%q is given twice", pair[0].Text)
		case settings[index].Uncited().Read(e.log, pair[1]):
			given = append(given, settings[index])
		}
	}
	return given
}

func (e *editor) obstacleNumber(word diag.Word) (int, error) {
	number, err := strconv.Atoi(word.Text)
	if err != nil || number < 0 || number >= len(e.wanted.Obstacles) {
		return 0, fmt.Errorf("there is no obstacle %q", word.Text)
	}
	return number, nil
}
