package syntax

import (
	"slices"
	"strings"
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
		p.log.Unknown(name, "setting", slices.Concat(valueSettings, switches))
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
