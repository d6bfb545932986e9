package puzzlescript

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/claims"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/sokoban"
	"playproof/internal/games/puzzlescript/syntax"
)

// document is a file in any of the forms that a game comes in, which can be written back in that form.
type document struct {
	// source is the game's own text, or the collection's.
	source *diag.Source
	// page is nil unless the game came in HTML, and collection unless the file is Sokoban's.
	page       *exportedPage
	collection *sokoban.Collection
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func namesSokoban(name string) bool { return hasEnding(name, ".xsb", ".sok") }
func namesPage(name string) bool    { return hasEnding(name, ".html", ".htm") }

// readSource reads a file's text. Only the notes of a Sokoban collection can be in an
// older encoding, and it is played without them, so there a stray byte is no fault.
func readSource(file game.File) (*diag.Source, []diag.Problem) {
	data, err := file.Bytes(compile.MaxFileSize)
	if err != nil {
		return nil, []diag.Problem{diag.FileError(file.Name, "%v", err)}
	} else if namesSokoban(file.Name) {
		return diag.DecodeLeniently(file.Name, data), nil
	}
	return diag.Decode(file.Name, data)
}

// parse finds the game in a file. The form goes by the text where it can, since an editor has no name for that.
func parse(whole *diag.Source) (document, *syntax.File, *diag.Log) {
	doc := document{source: whole}
	if text, page := unwrap(whole.Text); page != nil {
		doc.source, doc.page = diag.NewSource(whole.Name, text), page
	}
	if !syntax.CouldBeGame(doc.source.Text) {
		log := diag.NewLog(doc.source)
		if namesPage(whole.Name) {
			log.Errorf(diag.Span{}, "this page holds no PuzzleScript game")
			log.Hintf("name the page that PuzzleScript's Export saves, and not one that only shows it in a frame")
			return doc, &syntax.File{Refused: true}, log
		}
		if collection := sokoban.Read(log); len(collection.Levels) > 0 || namesSokoban(whole.Name) {
			doc.collection = collection
			return doc, collection.Game(false), log
		}
	}
	file, log := compile.Parse(doc.source)
	return doc, file, log
}

// compileLevels compiles a file. There are no levels if it has an error.
func compileLevels(source *diag.Source, fileName string) ([]game.Level, []diag.Problem) {
	doc, file, log := parse(source)
	if doc.collection != nil && log.Failed() {
		return nil, log.Problems()
	}
	usual := &compiled{document: doc, program: compile.File(file, log)}
	usual.claims = claims.Read(file, log)
	if log.Failed() {
		return nil, log.Problems()
	}
	levels := make([]game.Level, len(file.Levels))
	var forSolved *compiled
	for i := range levels {
		whole := usual
		if doc.collection != nil && doc.collection.Levels[i].BeginsSolved() {
			if forSolved == nil {
				forSolved = &compiled{document: doc, program: compile.File(doc.collection.Game(true), diag.NewLog(source)), claims: usual.claims}
			}
			whole = forSolved
		}
		levels[i] = newLevel(whole, i, fileName)
	}
	return levels, log.Problems()
}

func asText(rows [][]rune) []string {
	lines := make([]string, len(rows))
	for y, row := range rows {
		lines[y] = string(row)
	}
	return lines
}

// rewriteBoard returns the text of a collection with other rows in place of a level's.
func (d document) rewriteBoard(index int, rows [][]rune) (string, error) {
	text := d.collection.Rewrite(index, asText(rows))
	written := sokoban.Read(diag.NewLog(diag.NewSource("", text))).Levels
	if len(written) != len(d.collection.Levels) || len(written[index].Rows) != len(rows) {
		return "", errors.New("a Sokoban level needs a player or a box, and a wall in each row")
	}
	return text, nil
}

// withOnly returns the file's text with other grids, each a row to a line, in place of all its levels.
func (c *compiled) withOnly(grids []string) string {
	if c.collection != nil {
		boards := make([][]string, len(grids))
		for i, grid := range grids {
			boards[i] = strings.Fields(grid)
		}
		return c.collection.Others(boards)
	}
	end, lines := c.program.File.Headings["levels"], c.source.Lines
	if end < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[end]), "=") {
		end++
	}
	if fork := c.program.File.Fork; fork != nil && len(fork.Sections) > 0 {
		grids = slices.Clone(grids)
		for i := range grids {
			grids[i] = fmt.Sprintf("section Level %d\n%s", i+1, grids[i])
		}
	}
	return c.page.wrap(strings.Join(lines[:end], "\n") + "\n\n" + strings.Join(grids, "\n"))
}
