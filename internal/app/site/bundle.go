package site

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"playproof/web"
)

// bundled gives the page's sources, ready to be put inside it, by names such as "main.js".
var bundled = sync.OnceValues(func() (map[string]string, error) { return bundle(nil, "main.ts", "worker.ts", "offline.ts") })

// bundle builds the scripts of a page, from which some games may be absent.
func bundle(absent []string, entryPoints ...string) (map[string]string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       entryPoints,
		Bundle:            true,
		Outdir:            "bundles",
		Target:            api.ES2022,
		Charset:           api.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifySyntax:      true,
		MinifyIdentifiers: true,
		Plugins:           []api.Plugin{packLanguages(absent), {Name: "embedded", Setup: readEmbedded}},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{})
		return nil, fmt.Errorf("the page does not bundle:\n%s", strings.Join(messages, ""))
	}
	made := map[string]string{}
	for _, output := range result.OutputFiles {
		made[filepath.Base(output.Path)] = string(output.Contents)
	}
	return made, nil
}

// readEmbedded has esbuild read from web.Files, and never from the disk.
func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		name := path.Join(path.Dir(args.Importer), args.Path)
		if path.Ext(name) != ".css" {
			name = strings.TrimSuffix(name, ".ts") + ".ts"
		}
		return api.OnResolveResult{Path: name, Namespace: "web"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		data, err := fs.ReadFile(web.Files, args.Path)
		loader := api.LoaderTS
		if path.Ext(args.Path) == ".css" {
			loader = api.LoaderCSS
		}
		return api.OnLoadResult{Contents: new(string(data)), Loader: loader}, err
	})
}
