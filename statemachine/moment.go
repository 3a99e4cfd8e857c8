package statemachine

import (
	"fmt"
	"time"
)

// ParseMoment reads a time with its zone, or a duration that is counted from now: forward for a sign of 1,
// and back for -1.
func ParseMoment(text string, now time.Time, sign int) (Time, error) {
	if d, err := ParseDuration(text); err == nil {
		return TimeOf(now.Add(time.Duration(sign) * d)), nil
	}
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return 0, fmt.Errorf("write a duration such as 30m or 3d, or a time with its zone such as %s", now.UTC().Format(time.RFC3339))
	}
	return TimeOf(t), nil
}
