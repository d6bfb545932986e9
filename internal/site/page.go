// Package site builds, serves and exports the page. It is always one HTML file
// that holds everything, so a served page and an exported one are the same.
package site

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"

	"playproof/internal/catalog"
	"playproof/web"
)

// payload is the page's data, which web/main.ts reads.
type payload struct {
	Catalog *catalog.Catalog `json:"catalog"`
	Worker  string           `json:"worker"`
}

// Page writes the whole page around a catalog.
func Page(engine Engine, contents *catalog.Catalog) ([]byte, error) {
	made, err := bundled()
	if err != nil {
		return nil, err
	}
	frame, err := fs.ReadFile(web.Files, "page.html")
	if err != nil {
		return nil, err
	}
	// Marshal escapes "<", so no author's text can close the script element.
	data, err := json.Marshal(payload{contents, engine.Glue + made.worker})
	if err != nil {
		return nil, err
	}
	scripts := fmt.Appendf(nil, `<script type="application/json" id="payload">%s</script>
<script type="text/plain" id="engine">%s</script>
<script>%s</script>
<script>%s</script>`, data, base64.StdEncoding.EncodeToString(engine.Gzipped), engine.Glue, made.script)
	frame = bytes.Replace(frame, []byte("<!--style-->"), []byte("<style>"+made.style+"</style>"), 1)
	return bytes.Replace(frame, []byte("<!--scripts-->"), scripts, 1), nil
}
