package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
	"playproof/web"
)

// packLanguages gives the module "shipped-languages": the catalogues and their template, as
// gzipped JSON in base64. web/language/catalogues.ts unpacks it. A page from which some
// games are absent gets none of their phrases, and no template.
func packLanguages(absent []string) api.Plugin {
	load := func(api.OnLoadArgs) (api.OnLoadResult, error) {
		wordings, err := web.Wordings()
		template := web.Template
		if len(absent) > 0 {
			template = ""
			dropPhrasesOf(absent, wordings)
		}
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		err = errors.Join(err, json.NewEncoder(zipper).Encode(map[string]any{"wordings": wordings, "template": template}), zipper.Close())
		return api.OnLoadResult{Contents: new(packed.String()), Loader: api.LoaderBase64}, err
	}
	return api.Plugin{Name: "languages", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^shipped-languages$"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "languages"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "languages"}, load)
	}}
}

// dropPhrasesOf drops each phrase that is used only in the folders of some games.
func dropPhrasesOf(games []string, wordings []*gettext.Wording) {
	isShipped := func(file string) bool {
		return !slices.ContainsFunc(strings.Split(file, "/"), func(folder string) bool { return slices.Contains(games, folder) })
	}
	usedIn := gettext.References(diag.NewSource("playproof.pot", web.Template))
	for _, wording := range wordings {
		maps.DeleteFunc(wording.Phrases, func(code string, _ []string) bool { return !slices.ContainsFunc(usedIn[code], isShipped) })
	}
}
