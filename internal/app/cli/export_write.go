package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/app/site"
	"playproof/internal/classroom/handout"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
)

// mustBePage keeps a mistyped name from writing a page over a level.
func mustBePage(flag, name string) error {
	if ending := strings.ToLower(filepath.Ext(name)); ending != ".html" && ending != ".htm" {
		return fmt.Errorf("%s must name an .html file, not %q", flag, name)
	}
	return nil
}

func (p program) pageParts(command *cobra.Command) (handout.Parts, error) {
	engine, err := p.engine(command.ErrOrStderr(), "")
	if err != nil {
		return handout.Parts{}, err
	}
	parts, err := site.Parts(engine)
	parts.StarterFiles = p.games.StarterFiles()
	return parts, err
}

func (p program) writePage(command *cobra.Command, contents *catalog.Catalog, name string) error {
	parts, err := p.pageParts(command)
	if err != nil {
		return err
	}
	page, err := parts.Page(contents)
	if err != nil {
		return err
	}
	return writeLevels(command, name, page, contents)
}

// writeLevels says what it wrote on standard error, since check's results have standard output.
func writeLevels(command *cobra.Command, name string, data []byte, contents *catalog.Catalog) error {
	if err := disk.Replace(name, data); err != nil {
		return err
	}
	holds := diag.Count(len(contents.Entries()), "level")
	if contents.Assignment != nil && contents.Assignment.Task != nil {
		holds += " to play and 1 to make"
	}
	if len(contents.Class) > 0 {
		holds += " for " + diag.Count(len(contents.Class), "pupil")
	}
	say(command.ErrOrStderr(), "Wrote %s: %s, %.1f MB\n", diag.OneLine(name), holds, float64(len(data))/1e6)
	return nil
}

func (f *exportFlags) writePupilsPages(command *cobra.Command, work handout.Work) error {
	if len(work.Contents.Class) == 0 {
		return mustBePage("-o", f.output)
	}
	var names []string
	for _, seat := range work.Contents.Class {
		names = append(names, seat.Player)
	}
	for i, stem := range roster.FileStems(names...) {
		if err := f.writePage(command, work.ForSeat(work.Contents.Class[i]), filepath.Join(f.output, stem+".html")); err != nil {
			return err
		}
	}
	return nil
}

func (f *exportFlags) writeZip(form handout.Form) func(*cobra.Command, handout.Work) error {
	return func(command *cobra.Command, work handout.Work) error {
		parts, err := f.pageParts(command)
		if err != nil {
			return err
		}
		packed, err := work.File(parts, form)
		if err != nil {
			return err
		}
		return writeLevels(command, f.output, packed.Data, &work.Contents)
	}
}

func (f *exportFlags) writeSite(command *cobra.Command, work handout.Work) error {
	parts, err := f.pageParts(command)
	if err != nil {
		return err
	}
	files, err := work.Files(parts, handout.Site)
	if err != nil {
		return err
	}
	if err := writeLevels(command, filepath.Join(f.output, files[0].Name), files[0].Data, &work.Contents); err != nil {
		return err
	}
	for _, file := range files[1:] {
		if err := disk.Replace(filepath.Join(f.output, file.Name), file.Data); err != nil {
			return err
		}
	}
	return nil
}
