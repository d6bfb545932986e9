package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/campaigns"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/games"
)

func (p phrases) gather() error {
	p.addLevels()
	read := func(name string, entry fs.DirEntry, err error) error {
		add := map[string]func(string, []byte) error{".ts": p.addTypeScript, ".go": p.addGo}[path.Ext(name)]
		if err != nil || add == nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testkit/") {
			return err
		}
		source, err := os.ReadFile(name)
		return errors.Join(err, add(name, source))
	}
	return errors.Join(fs.WalkDir(os.DirFS("."), "web", read), fs.WalkDir(os.DirFS("."), "internal", read))
}

// storyGames have levels whose own text is English, so their titles are too.
var storyGames = []string{"zurk", "puzzlescript"}

func (p phrases) addLevels() {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	for _, each := range catalog.Build(games.All(), catalog.Served, found).Campaigns {
		for _, entry := range each.Levels {
			if !slices.Contains(storyGames, entry.Game) {
				file := path.Join("campaigns", each.ID, entry.Path)
				p.add(path.Dir(file), each.Title, "")
				p.add(file, entry.Title, "")
				p.add(file, entry.Brief, "")
			}
		}
	}
}

const literal = `("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`

var (
	comment      = regexp.MustCompile(`(?m)^\s*(//|/\*|\*).*$`)
	wordingCall  = regexp.MustCompile(`\b(?:t|tx|tn|msgid)\(\s*` + literal + `(?:\s*,\s*` + literal + `)?`)
	hiddenPhrase = regexp.MustCompile(`\b(?:t|tx|tn|msgid)\(\s*(?:` + "`" + `|` + literal + `\s*\+|[\w.!]+\s*\?\s*")`)
	unescapes    = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n")
)

func (p phrases) addTypeScript(file string, source []byte) error {
	code := comment.ReplaceAllString(string(source), "")
	if hidden := hiddenPhrase.FindString(code); hidden != "" {
		return fmt.Errorf("%s: in %s…, give each call one plain string literal", file, hidden)
	}
	unquote := func(quoted string) string {
		if quoted == "" {
			return ""
		}
		return unescapes.Replace(quoted[1 : len(quoted)-1])
	}
	for _, call := range wordingCall.FindAllStringSubmatch(code, -1) {
		p.add(file, unquote(call[1]), unquote(call[2]))
	}
	return nil
}

func (p phrases) addGo(file string, source []byte) error {
	if !strings.Contains(string(source), "phrase.") {
		return nil
	}
	tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(tree) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		switch phraseFunction(call) {
		case "New", "Say":
			p.add(file, textOf(call.Args[0]), "")
		case "Count", "SayCount":
			p.add(file, textOf(call.Args[0]), textOf(call.Args[1]))
		case "Moods":
			for mood := range strings.FieldsSeq(textOf(call.Args[0])) {
				p.add(file, "level name|"+mood+" {place}", "")
			}
		case "Places":
			for place := range strings.FieldsSeq(textOf(call.Args[0])) {
				p.add(file, "place|"+strings.ToLower(place), "")
			}
		}
	}
	return nil
}

// phraseFunction names what is called, if that is in the package phrase.
func phraseFunction(call *ast.CallExpr) string {
	if function, qualified := call.Fun.(*ast.SelectorExpr); qualified {
		if pkg, named := function.X.(*ast.Ident); named && pkg.Name == "phrase" {
			return function.Sel.Name
		}
	}
	return ""
}

// textOf is "" unless the argument is a string literal. Any other is listed where it is written out.
func textOf(argument ast.Expr) (text string) {
	if quoted, isLiteral := argument.(*ast.BasicLit); isLiteral {
		text, _ = strconv.Unquote(quoted.Value)
	}
	return text
}
