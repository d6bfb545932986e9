package campaign

import (
	"strings"

	"playproof/internal/format/gettext"
)

// readLanguages reads the catalogues that the manifest lists, and logs their faults.
func (m manifest) readLanguages() (wordings []*gettext.Wording) {
	value, given := m.fields.Optional("languages")
	if !given {
		return nil
	}
	for _, item := range value.List() {
		source, problems := m.file.Beside(strings.ReplaceAll(item.Text(), `\`, "/")).Source(gettext.MaxBytes)
		m.log.Add(problems...)
		if source == nil {
			continue
		}
		wording, problems := gettext.Read(source)
		m.log.Add(problems...)
		if wording != nil {
			wordings = append(wordings, wording)
		}
	}
	return wordings
}
