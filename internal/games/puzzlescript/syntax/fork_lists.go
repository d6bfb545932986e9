package syntax

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

// The prelude of a fork, and its sections whose lines are lists of words.

const (
	tags     = "tags"
	mappings = "mappings"
	// maxTagValues bounds a tag, since tags may be made of tags.
	maxTagValues = 1024
)

var (
	textSettings  = strings.Fields("title author homepage custom_font text_controls text_message_continue debug_switch export_options")
	mouseSettings = strings.Fields("mouse_clicks mouse_left mouse_drag mouse_up mouse_right mouse_rdrag mouse_rup nokeyboard")
	forkValues    = strings.Fields("sprite_size local_radius smoothscreen message_text_align")
	forkSwitches  = strings.Fields("case_sensitive runtime_metadata_twiddling status_line enable_pause level_select")
	// toolSettings are for the fork's own editor, and lookSettings for what is not drawn here.
	toolSettings = strings.Fields("debug_switch export_options runtime_metadata_twiddling_debug smoothscreen_debug puzzlescript")
	lookSettings = strings.Fields(`allow_undo_level animate_interval author_color auto_level_titles continue_is_level_select custom_font font_size
		game_uri keyhint_color level_select_lock level_select_solve_symbol level_select_unlocked_ahead level_select_unlocked_rollover level_title_style
		load_images show_level_title_in_menu sitelock_hostname_whitelist sitelock_origin_whitelist skip_title_screen text_controls
		text_message_continue title_color tween_easing tween_length tween_snap`)
)

func (p *parser) forkSetting(l line) {
	name := l.leadingName()
	key, value := Key(name), l.word(after(name), l.end)
	switch {
	case slices.Contains(mouseSettings, key):
		p.refuse(name, "the mouse")
	case slices.Contains(lookSettings, key):
		p.ignore(name)
	case slices.Contains(forkValues, key) && value.Text == "":
		p.mark()
		p.log.Errorf(name.Span, "%s needs a value after it", key)
	case slices.Contains(slices.Concat(forkValues, forkSwitches, toolSettings), key):
		p.mark()
		p.file.Prelude[key] = value
		p.fork.CaseSensitive = p.fork.CaseSensitive || key == "case_sensitive"
	case name.Text == "" || slices.Contains(valueSettings, key) || slices.Contains(switches, key):
		p.fork.Marked = p.fork.Marked || key == "color_palette" && strings.Contains(value.Text, " ")
		p.setting(l)
	default:
		report := p.log.Errorf
		if value.Text == "" {
			report = p.log.Warnf
		}
		report(name.Span, "unknown setting %q", name.Text)
		p.log.Suggest(name.Text, slices.Concat(valueSettings, switches, forkValues, forkSwitches, lookSettings))
	}
}

func (p *parser) keys(words []diag.Word) (keys []string) {
	for _, word := range words {
		keys = append(keys, p.file.Key(word))
	}
	return keys
}

// around splits the code of a line at the first of some mark.
func (l line) around(mark string) (before, behind []diag.Word) {
	head, _, found := strings.Cut(string(l.code[l.start:]), mark)
	if !found {
		return nil, nil
	}
	at := l.start + len([]rune(head))
	return l.words(l.start, at, ""), l.words(at+len(mark), len(l.code), "")
}

// declare reports whether a name for a tag or a mapping is new.
func (p *parser) declare(name diag.Word) bool {
	key := p.file.Key(name)
	if p.declared[key] || p.fork.Tags[key] != nil {
		p.log.Errorf(name.Span, "the name %s is already in use", name.Text)
		return false
	}
	p.declared[key] = true
	return true
}

func (p *parser) tag(l line) {
	names, members := l.around("=")
	if len(names) != 1 || len(members) == 0 {
		p.log.Errorf(l.word(l.start, l.end).Span, "a tag is one name, then =, then its values, such as Colours = red green blue")
		return
	}
	var values []string
	for _, key := range p.keys(members) {
		if inner := p.fork.Tags[key]; inner != nil {
			values = append(values, inner...)
		} else {
			values = append(values, key)
		}
		if len(values) > maxTagValues {
			p.log.Errorf(names[0].Span, "this tag has too many values: the limit is %s", diag.Number(maxTagValues))
			return
		}
	}
	if p.declare(names[0]) {
		p.fork.Tags[p.file.Key(names[0])] = values
	}
}

// mappingLine reads "Tag => Name", or the "a b -> c d" that follows it.
func (p *parser) mappingLine(whole line) {
	for _, l := range p.statements(whole) {
		name := p.openMapping
		p.openMapping = ""
		tag, named := l.around("=>")
		from, to := l.around("->")
		switch mapping := p.fork.Mappings[name]; {
		case len(tag) == 1 && len(named) == 1 && p.fork.Tags[p.file.Key(tag[0])] == nil:
			p.log.Errorf(tag[0].Span, "%s is not a tag", tag[0].Text)
		case len(tag) == 1 && len(named) == 1:
			p.declare(named[0])
			p.openMapping = p.file.Key(named[0])
			p.fork.Mappings[p.openMapping] = Mapping{Tag: p.file.Key(tag[0])}
		case name == "" || len(from) == 0 || len(from) != len(to):
			p.log.Errorf(l.word(l.start, l.end).Span, "a mapping is a line such as Colours => Next, then one such as red green -> green red, with as many words on each side")
		default:
			mapping.From, mapping.To = p.keys(from), p.keys(to)
			for i, key := range mapping.From {
				if !slices.Contains(p.fork.Tags[mapping.Tag], key) || slices.Index(mapping.From, key) != i {
					p.log.Errorf(from[i].Span, "%s must be a value of %s, and be mapped once", from[i].Text, mapping.Tag)
					return
				}
			}
			p.fork.Mappings[name] = mapping
		}
	}
}

var (
	numberedSound = regexp.MustCompile(`^sfx[0-9]+$`)
	// A seed may have a volume after it.
	forkSeed = regexp.MustCompile(`^([0-9]+)(:[0-9.]+)?$`)
)

func isAnimation(word diag.Word) bool { return strings.HasPrefix(Key(word), "afx:") }

func (p *parser) forkSound(l line) {
	words := l.words(l.start, len(l.code), "")
	var seeds []diag.Word
	for len(words) > 1 {
		last := words[len(words)-1]
		if parts := forkSeed.FindStringSubmatch(last.Text); parts != nil {
			p.fork.Marked = p.fork.Marked || parts[2] != "" || len(seeds) > 0
			seeds = append(seeds, diag.Word{Text: parts[1], Span: last.Span})
		} else if isAnimation(last) {
			p.ignore(diag.Word{Text: "afx", Span: last.Span})
		} else {
			break
		}
		words = words[:len(words)-1]
	}
	for _, seed := range slices.Backward(seeds) {
		if key := Key(words[0]); len(words) == 1 && (numberedSound.MatchString(key) || key == "pausescreen") {
			p.fork.Marked = p.fork.Marked || !slices.Contains(soundEvents, key)
			p.file.Sounds = append(p.file.Sounds, Sound{Subject: words[0], Seed: seed.Text})
		} else {
			p.soundOf(l, append(slices.Clip(words), seed))
		}
	}
}

var (
	divider = regexp.MustCompile(`^--([-|<>^v]?)([-|<>^v]?)`)
	// drawingOrders has those in which the two ways are at right angles.
	drawingOrders = strings.Fields(">v >^ <v <^ v> v< ^> ^<")
)

func (p *parser) forkLayer(whole line) {
	for _, l := range p.statements(whole) {
		text := l.word(l.start, len(l.code))
		if parts := divider.FindStringSubmatch(text.Text); parts != nil {
			order := strings.NewReplacer("-", ">", "|", "v").Replace((parts[1] + parts[2] + ">v"[len(parts[1]+parts[2]):]))
			if !slices.Contains(drawingOrders, order) {
				p.log.Errorf(text.Span, "a divider is -- alone, or with two ways at right angles, such as -->v")
			}
			p.mark()
			p.fork.Dividers = append(p.fork.Dividers, Divider{len(p.file.Layers), order})
			continue
		}
		if head, _, found := strings.Cut(text.Text, arrow); found {
			at := l.start + len([]rune(head))
			p.mark()
			p.fork.LayerTags[len(p.file.Layers)] = slices.DeleteFunc(p.keys(l.words(l.start, at, ",")), func(key string) bool { return key == "," })
			l.start = at + len(arrow)
		}
		p.layer(l)
	}
}

var levelCommand = regexp.MustCompile(`(?i)^(goto|level|link|message|section|title|input)`)

func (p *parser) forkLevelLine(l line) {
	verb := levelCommand.FindString(string(l.code[l.start:]))
	if verb == "" || strings.EqualFold(verb, message) {
		p.levelLine(l)
		if verb == "" {
			level := &p.file.Levels[len(p.file.Levels)-1]
			row := &level.Rows[len(level.Rows)-1]
			row.Text = strings.ReplaceAll(row.Text, " ", "")
			row.Length = len([]rune(row.Text))
			if len(level.Rows) == 1 {
				level.Title, p.nextTitle = p.nextTitle, ""
			}
		}
		return
	}
	p.mark()
	p.inLevel = false
	word := l.word(l.start, l.start+len(verb))
	text := line{number: l.number, code: l.typed}.word(after(word), len(l.typed))
	switch Key(word) {
	case "section":
		p.fork.Sections = append(p.fork.Sections, Section{text, len(p.file.Levels)})
	case "level":
		p.nextTitle = text.Text
	case "link":
		p.refuse(word, "links between levels")
	default:
		if Key(word) != "goto" || !p.goOnTo(text) {
			p.ignore(diag.Word{Text: Key(word) + " among the levels", Span: word.Span})
		}
	}
}

// goOnTo has the last level lead to a section, and reports whether there is such a level in this one.
func (p *parser) goOnTo(section diag.Word) bool {
	count, sections := len(p.file.Levels), p.fork.Sections
	if count == 0 || len(sections) > 0 && sections[len(sections)-1].Level == count || p.file.Levels[count-1].Goto.Text != "" {
		return false
	}
	last := &p.file.Levels[count-1]
	last.Goto, last.Closing, p.file.Closing = section, p.file.Closing, nil
	return true
}

// nameLevels gives each level its section, whose name it also takes if it has none of its own.
func (p *parser) nameLevels() {
	for i, section := range p.fork.Sections {
		end := len(p.file.Levels)
		if i+1 < len(p.fork.Sections) {
			end = p.fork.Sections[i+1].Level
		}
		if section.Name.Text == "__WIN__" { // The fork shows this one when all others are won.
			continue
		}
		for n := section.Level; n < end; n++ {
			level := &p.file.Levels[n]
			if end-section.Level > 1 {
				level.Section = section.Name.Text
			}
			if level.Title == "" && level.Section != "" {
				level.Title = section.Name.Text + " " + strconv.Itoa(n-section.Level+1)
			} else if level.Title == "" {
				level.Title = section.Name.Text
			}
		}
	}
}
