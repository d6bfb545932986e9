// Package scorm is what a school's learning platform needs of a package in
// SCORM 1.2: its manifest, and progress in the little room that is kept for it.
package scorm

import (
	"encoding/xml"
	"fmt"
	"strings"

	"playproof/internal/format/archive"
	"playproof/internal/games/game"
)

// MostLevels is how many wins always fit in suspend_data.
const MostLevels = 250

const manifestText = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playproof-%[1]s" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="work">
    <organization identifier="work">
      <title>%[2]s</title>
      <item identifier="levels" identifierref="page" isvisible="true">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%[3]s">
      <file href="%[3]s"/>
    </resource>
  </resources>
</manifest>
`

// Manifest describes a package of one page, in which a pupil has the given number of levels.
// Its identifiers do not depend on the levels, so that a platform keeps its
// pupils' records when the package is replaced by a mended one.
func Manifest(title, page string, levels int) (archive.Item, error) {
	const longestTitle = 200 // the schema's limit
	if levels > MostLevels {
		return archive.Item{}, fmt.Errorf("a platform has no room for a pupil's progress on %d levels: the limit is %d", levels, MostLevels)
	}
	var escaped strings.Builder
	err := xml.EscapeText(&escaped, fmt.Appendf(nil, "%.*s", longestTitle, title))
	return archive.Item{Name: "imsmanifest.xml", Data: fmt.Appendf(nil, manifestText, game.Hash(title), &escaped, page)}, err
}
