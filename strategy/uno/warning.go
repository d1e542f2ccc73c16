package uno

import "fmt"

// Warning is something wrong with a request that did not stop it, and what was assumed instead.
type Warning struct {
	Code WarningCode
	// Field is the path of the input in the uno.v1 request, as in a [FieldError].
	Field string
	Text  string
	// Current says that the moves offered may be wrong because of it.
	Current bool
}

// Warn returns a warning with a formatted text. It is current if its code is that of a guess.
func Warn(code WarningCode, field, format string, args ...any) Warning {
	guess := code == WarnStageGuessed || code == WarnDebtGuessed || code == WarnCardGuessed
	return Warning{Code: code, Field: field, Text: fmt.Sprintf(format, args...), Current: guess}
}

func (w Warning) String() string { return w.Field + ": " + w.Text }

// Sentences words each of some warnings.
func Sentences(warnings []Warning) (texts []string) {
	for _, w := range warnings {
		texts = append(texts, w.String())
	}
	return texts
}

// WarningCode is the kind of a [Warning].
type WarningCode uint8

// The kinds of warning.
const (
	WarnStageGuessed  WarningCode = iota + 1 // what the asker is to decide
	WarnDebtGuessed                          // whether the asker owes cards, or what answers them
	WarnCardGuessed                          // which card or colour a spelling means
	WarnMismatch                             // entries or events that do not add up
	WarnOverruled                            // one part of the request counts over another that differs
	WarnBluffUnknown                         // the colour under a card that can be challenged
	WarnDeckTooSmall                         // more cards, or other kinds, than the decks hold
	WarnLegWon                               // there is nothing left to win
	WarnCutToLimit                           // a part of a list does not count
	WarnOptionIgnored                        // a setting has no effect here, or a near one stands in for it
	WarnBudgetLowered                        // by the server
)
