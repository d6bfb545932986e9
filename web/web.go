// Package web holds the page's sources: drawing and input, and no game's rules.
package web

import "embed"

//go:generate go run ../cmd/gentypes

// Files are the TypeScript, CSS and HTML, which are bundled when a page is built.
//
//go:embed *.html *.ts */*.ts */*.css
var Files embed.FS
