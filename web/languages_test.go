package web_test

import (
	"slices"
	"strings"
	"testing"

	"playproof/internal/format/gettext"
	"playproof/web"
)

func TestCataloguesKeepTheirArgumentsAndPluralForms(t *testing.T) {
	wordings, err := web.Wordings()
	if err != nil {
		t.Fatal(err)
	}
	for _, wording := range wordings {
		for code, forms := range wording.Phrases {
			if len(forms) > 1 && len(forms) != slices.Max(wording.Forms)+1 {
				t.Errorf("%s has %d forms of %q", wording.Tag, len(forms), code)
			}
			for _, name := range gettext.Placeholders(code) {
				// A form may spell its number out.
				if name != "{n}" && slices.ContainsFunc(forms, func(form string) bool { return !strings.Contains(form, name) }) {
					t.Errorf("%s drops %s from %q", wording.Tag, name, code)
				}
			}
		}
	}
}
