package rules

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
)

var (
	tooManyDigits    = new(big.Int).Exp(big.NewInt(10), big.NewInt(maxDigits), nil)
	errTooManyDigits = fmt.Errorf("this number is too long to keep exact: the limit is %d digits", maxDigits)
	errNotANumber    = errors.New("write a number as 12 or 0.5")
)

// parseDecimal reads digits with at most one point. It leaves big.Rat no other
// form to guess at: 0x10 is no number, and 1e999999999 takes no time.
func parseDecimal(text string) (*big.Rat, error) {
	digits := strings.Replace(text, ".", "", 1)
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return nil, errNotANumber
	}
	if len(digits) > maxDigits {
		return nil, errTooManyDigits
	}
	number, _ := new(big.Rat).SetString(text)
	return number, nil
}

func fits(number *big.Rat) bool {
	return number.Num().CmpAbs(tooManyDigits) < 0 && number.Denom().Cmp(tooManyDigits) <= 0
}

// wholeNumber converts a number that could count or index an array.
func wholeNumber(number *big.Rat) (int, bool) {
	if !number.IsInt() || number.Num().BitLen() > 30 {
		return 0, false
	}
	return int(number.Num().Int64()), true
}

func checkCount(path string, count *big.Rat) error {
	if tooMany(count) {
		return fmt.Errorf("%s would have %s elements: the limit is %s", path, Value{Number: count}, diag.Number(maxArrayCount))
	}
	if whole, isWhole := wholeNumber(count); !isWhole || whole < 0 {
		return fmt.Errorf("%s cannot have %s elements: a count is a whole number, 0 or more", path, Value{Number: count})
	}
	return nil
}

func tooMany(count *big.Rat) bool { return count.Cmp(big.NewRat(maxArrayCount, 1)) > 0 }

// calculate applies an arithmetic operator. It is nil for a division by 0.
func calculate(op Op, args []*big.Rat) *big.Rat {
	x, result := args[0], new(big.Rat)
	switch op {
	case Negate:
		return result.Neg(x)
	case Abs:
		return result.Abs(x)
	case Add:
		return result.Add(x, args[1])
	case Subtract:
		return result.Sub(x, args[1])
	case Multiply:
		return result.Mul(x, args[1])
	case Divide:
		if args[1].Sign() == 0 {
			return nil
		}
		return result.Quo(x, args[1])
	case Floor:
		return result.SetInt(new(big.Int).Div(x.Num(), x.Denom()))
	case Ceil:
		return result.Neg(calculate(Floor, []*big.Rat{new(big.Rat).Neg(x)}))
	case Clamp:
		return calculate(Min, []*big.Rat{calculate(Max, args[:2]), args[2]})
	}
	for _, other := range args[1:] {
		if order := other.Cmp(x); op == Min && order < 0 || op == Max && order > 0 {
			x = other
		}
	}
	return x
}

// Value is an exact number or, if Number is nil, a truth.
type Value struct {
	Number *big.Rat
	Truth  bool
}

// ParseValue reads true, false, a decimal or a fraction such as -1/3.
func ParseValue(text string) (Value, error) {
	text = fold(strings.TrimSpace(text))
	if text == string(True) || text == string(False) {
		return Value{Truth: text == string(True)}, nil
	}
	unsigned, negative := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	above, below, isFraction := strings.Cut(unsigned, "/")
	if !isFraction {
		below = "1"
	}
	var parts []*big.Rat
	for _, part := range []string{above, below} {
		number, err := parseDecimal(strings.TrimSpace(part))
		if errors.Is(err, errNotANumber) {
			return Value{}, fmt.Errorf("%q is not a value: write one as 12, -0.5, 1/3, true or false", text)
		} else if err != nil {
			return Value{}, err
		}
		parts = append(parts, number)
	}
	number := calculate(Divide, parts)
	switch {
	case number == nil:
		return Value{}, fmt.Errorf("%s divides by 0", text)
	case !fits(number):
		return Value{}, errTooManyDigits
	case negative:
		number.Neg(number)
	}
	return Value{Number: number}, nil
}

// Plain is the value as a bool or the nearest float64.
func (v Value) Plain() any {
	if v.Number == nil {
		return v.Truth
	}
	nearest, _ := v.Number.Float64()
	return nearest
}

// String is exact: a fraction that no decimal equals stays a fraction.
func (v Value) String() string {
	if v.Number == nil {
		return strconv.FormatBool(v.Truth)
	}
	if places, exact := v.Number.FloatPrec(); exact {
		return v.Number.FloatString(places)
	}
	return fmt.Sprintf("%s (about %.6g)", v.Number, v.Plain())
}
