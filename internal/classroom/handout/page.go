// Package handout puts work into the forms that pupils are given. It is handed
// the page's parts, so an exported page can make others from its own.
package handout

import (
	"encoding/json"
	"fmt"
	"strings"

	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
)

// Parts are all of a page but its levels. web/teachers/parts.ts reads them back.
type Parts struct {
	Carried
	Style  string `json:"style"`
	Script string `json:"script"`
	// Engine is gzipped WebAssembly in base64, and Glue the script that runs it.
	Engine string `json:"engine"`
	Glue   string `json:"glue"`
	// StarterFiles is the files that the engine holds. A page names them, and has no second copy.
	StarterFiles lookup.StarterFiles `json:"-"`
}

// Carried are the parts that a page holds as data.
type Carried struct {
	// Frame is the HTML, with comments where the rest goes.
	Frame string `json:"frame"`
	// Worker is the prover's script, which runs after Glue, and Offline is a site's service worker.
	Worker  string `json:"worker"`
	Offline string `json:"offline"`
	// Icons are a site's, as square PNG pictures by their width.
	Icons map[int][]byte `json:"icons"`
}

// Payload is the page's data, which web/main.ts reads.
type Payload struct {
	Shipped
	// Others are the other assignments of a site.
	Others []Shipped `json:"others,omitempty"`
	Carried
}

// Shipped is a catalog, less the files that the engine holds.
type Shipped struct {
	Catalog catalog.Catalog `json:"catalog"`
	// FromStarters gives the name in the engine's StarterFiles of each file that the catalog lacks.
	FromStarters map[string]string `json:"fromStarters"`
}

func (p Parts) ship(contents catalog.Catalog) Shipped {
	shipped := Shipped{contents, map[string]string{}}
	shipped.Catalog.Files = map[string][]byte{}
	for path, data := range contents.Files {
		if name := p.StarterFiles.NameOf(data); name != "" {
			shipped.FromStarters[path] = name
		} else {
			shipped.Catalog.Files[path] = data
		}
	}
	return shipped
}

// Page writes the whole page around a catalog, and any others of the same site.
func (p Parts) Page(contents *catalog.Catalog, others ...catalog.Catalog) ([]byte, error) {
	payload := Payload{Shipped: p.ship(*contents), Carried: p.Carried}
	for _, other := range others {
		payload.Others = append(payload.Others, p.ship(other))
	}
	// Marshal escapes "<", so no author's text can close the script element.
	data, err := json.Marshal(payload)
	if err != nil {
		return nil, err
	}
	head := `<style id="style">` + p.Style + "</style>"
	if contents.Host == catalog.OnSite {
		head = siteLinks + head
	}
	scripts := fmt.Sprintf(`<script type="application/json" id="payload">%s</script>
<script type="text/plain" id="engine">%s</script>
<script id="glue">%s</script>
<script id="script">%s</script>`, data, p.Engine, p.Glue, p.Script)
	return []byte(strings.NewReplacer("<!--style-->", head, "<!--scripts-->", scripts).Replace(p.Frame)), nil
}
