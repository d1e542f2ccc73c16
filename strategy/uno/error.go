package uno

import "fmt"

// FieldError is a refusal of bad input.
type FieldError struct {
	// Field is the path of the input in the uno.v1 request, such as state.hand[1].
	Field  string
	Reason string
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Reason }

// Invalid returns a [*FieldError] with a formatted reason.
func Invalid(field, format string, args ...any) error {
	return &FieldError{Field: field, Reason: fmt.Sprintf(format, args...)}
}

// FirstError is the first that is not nil. It is [cmp.Or] without the comparison of interfaces, which a ranking would feel.
func FirstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
