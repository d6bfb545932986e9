package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"

	"github.com/evanw/esbuild/pkg/api"

	"playproof/web"
)

// packLanguages gives the module "shipped-languages": the catalogues and their
// template, as gzipped JSON in base64. web/language/catalogues.ts unpacks it.
func packLanguages(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "^shipped-languages$"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: args.Path, Namespace: "languages"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "languages"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		wordings, err := web.Wordings()
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		err = errors.Join(err, json.NewEncoder(zipper).Encode(map[string]any{"wordings": wordings, "template": web.Template}), zipper.Close())
		return api.OnLoadResult{Contents: new(packed.String()), Loader: api.LoaderBase64}, err
	})
}
