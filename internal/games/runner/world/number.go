package world

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Decimal is a number of a course file, in thousandths.
type Decimal int64

// One is the number 1.
const One Decimal = 1000

// The units of time and length.
const (
	TicksPerSecond = 60
	// GrainsPerUnit makes every length, and every speed's travel in one tick, a
	// whole number of grains. All motion is reckoned in them.
	GrainsPerUnit = int64(One) * TicksPerSecond
)

var (
	errNotNumber = errors.New("must be a number such as 120 or 0.25")
	errPlaces    = errors.New("may have at most three decimal places")
)

// parseDecimal reads [sign] digits [. digits]. A number that is too large for
// any key comes out as one that still is, but cannot overflow.
func parseDecimal(text string) (Decimal, error) {
	const huge = 1 << 50
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	whole, places, _ := strings.Cut(digits, ".")
	if whole+places == "" || strings.Trim(whole+places, "0123456789") != "" {
		return 0, errNotNumber
	}
	if len(places) > 3 {
		return 0, errPlaces
	}
	var value Decimal
	for _, digit := range whole + (places + "000")[:3] {
		value = min(value*10+Decimal(digit-'0'), huge)
	}
	if negative {
		value = -value
	}
	return value, nil
}

func (d Decimal) String() string {
	if d < 0 {
		return "-" + (-d).String()
	}
	if d%One == 0 {
		return strconv.FormatInt(int64(d/One), 10)
	}
	return strings.TrimRight(fmt.Sprintf("%d.%03d", d/One, d%One), "0")
}

// Float is for people and for drawing, never for motion.
func (d Decimal) Float() float64 { return float64(d) / float64(One) }

// Grains converts a length.
func (d Decimal) Grains() int64 { return int64(d) * TicksPerSecond }

// PerTick converts a speed to grains a tick.
func (d Decimal) PerTick() int64 { return int64(d) }

// Units converts grains for people and for drawing.
func Units(grains int64) float64 { return float64(grains) / float64(GrainsPerUnit) }

// floorDiv and ceilDiv divide by a positive number.
func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

func ceilDiv(a, b int64) int64 { return -floorDiv(-a, b) }
