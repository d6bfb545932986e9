package syntax

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

var (
	valueSettings = strings.Fields(`title author homepage background_color text_color color_palette key_repeat_interval
		again_interval realtime_interval flickscreen zoomscreen youtube`)
	switches = strings.Fields(`run_rules_on_level_start require_player_movement noaction norepeat_action noundo norestart
		throttle_movement scanline debug verbose_logging`)
)

func (p *parser) setting(l line) {
	name := l.leadingName()
	key, value := Key(name), l.word(after(name), l.end)
	takesValue := slices.Contains(valueSettings, key)
	switch {
	case name.Text == "":
		p.log.Errorf(value.Span, "expected a setting, such as title, or the heading OBJECTS")
		return
	case !takesValue && !slices.Contains(switches, key):
		Unknown(p.log, name, "setting", slices.Concat(valueSettings, switches))
		return
	case takesValue && after(name) == l.end:
		p.log.Errorf(name.Span, "%s needs a value after it", key)
	case !takesValue && value.Text != "":
		p.log.Warnf(value.Span, "%s takes no value: writing it at all turns it on", key)
		value.Text = ""
	}
	if earlier, repeated := p.file.Prelude[key]; repeated && takesValue {
		p.log.Warnf(name.Span, "this replaces the %s on line %d", key, earlier.Line)
	}
	p.file.Prelude[key] = value
}

// forks has words that only other dialects know, by the first dialect to have them.
var forks = []struct {
	name  string
	words []string
}{
	{"PuzzleScript Plus", strings.Fields(`case_sensitive sprite_size level_select level_select_lock level_select_solve_symbol level_select_unlocked_ahead
		level_select_unlocked_rollover continue_is_level_select skip_title_screen mouse_left mouse_drag mouse_up mouse_right mouse_rdrag
		mouse_rup smoothscreen smoothscreen_debug tween_length tween_easing tween_snap local_radius runtime_metadata_twiddling
		runtime_metadata_twiddling_debug custom_font font_size message_text_align text_controls text_message_continue nokeyboard
		title_color author_color keyhint_color status_line sitelock_origin_whitelist sitelock_hostname_whitelist
		global goto section nosave quit undo status`)},
	{"Pattern:Script", strings.Fields(`tags mappings`)},
	{"PuzzleScript Next", strings.Fields(`once gosub subroutine link log mouse_clicks debug_switch export_options allow_undo_level enable_pause
		game_uri show_level_title_in_menu level_title_style`)},
}

func forkOf(word diag.Word) string {
	for _, fork := range forks {
		if slices.Contains(fork.words, Key(word)) {
			return fork.name
		}
	}
	return ""
}

// IsOfFork reports whether a word is a keyword of another dialect.
func IsOfFork(word diag.Word) bool { return forkOf(word) != "" }

// Unknown logs a word that is none of the choices, naming the fork that it is from if it is.
func Unknown(log *diag.Log, word diag.Word, kind string, choices []string) {
	if IsOfFork(word) {
		log.Errorf(word.Span, "%q belongs to %s, a fork of PuzzleScript that Playproof does not play", word.Text, forkOf(word))
	} else {
		log.Unknown(word, kind, choices)
	}
}
