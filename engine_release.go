//go:build release

package main

import (
	"embed"
	"io"

	"playproof/internal/app/site"
)

// scripts/release makes these files. An engine is named after its folder.
var (
	//go:embed dist/engine/*.wasm.gz
	engines embed.FS
	//go:embed dist/engine/wasm_exec.js
	glue string
)

func engine(_ io.Writer, only string) (site.Engine, error) {
	gzipped, err := engines.ReadFile("dist/engine/" + only + ".wasm.gz")
	if err != nil {
		gzipped, err = engines.ReadFile("dist/engine/engine.wasm.gz")
	}
	return site.Engine{Gzipped: gzipped, Glue: glue}, err
}
