package wire

import (
	"math"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Enum refuses a number that is not between 0 and the enumeration's last value.
func Enum[E ~int32](field string, value, last E) error {
	if within(value, last) {
		return nil
	}
	return uno.Invalid(field, "unknown value %d", int32(value))
}

func within[E ~int32](value, last E) bool { return uint32(value) <= uint32(last) }

// Int converts a count, and saturates where it does not fit an int.
func Int[N uint32 | uint64](n N) int { return int(min(uint64(n), math.MaxInt)) }

// Duration reads the length of time at field, which may not be negative. A nil message is 0.
func Duration(field string, m *durationpb.Duration) (time.Duration, error) {
	switch {
	case m == nil:
		return 0, nil
	case !m.IsValid():
		return 0, uno.Invalid(field, "%d seconds and %d nanoseconds is not a duration", m.GetSeconds(), m.GetNanos())
	case m.AsDuration() < 0:
		return 0, uno.Invalid(field, "%v is negative", m.AsDuration())
	default:
		return m.AsDuration(), nil
	}
}

func count(n int) uint32 { return uint32(min(uint64(max(n, 0)), math.MaxUint32)) }
