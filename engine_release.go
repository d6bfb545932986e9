//go:build release

package main

import (
	_ "embed"
	"io"

	"playproof/internal/app/site"
)

// scripts/release makes these two files.
var (
	//go:embed dist/engine/engine.wasm.gz
	gzipped []byte
	//go:embed dist/engine/wasm_exec.js
	glue string
)

func engine(io.Writer) (site.Engine, error) { return site.Engine{Gzipped: gzipped, Glue: glue}, nil }
