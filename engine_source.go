//go:build !release

package main

import (
	"embed"

	"playproof/internal/app/site"
)

// Only the root package can embed these.
//
//go:embed go.mod go.sum cmd/engine internal
var module embed.FS

var engine = site.CompiledFrom(module)
