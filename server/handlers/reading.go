package handlers

import (
	"fmt"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func readOpposition(o unov1.Opposition) (strategy.Opposition, error) {
	switch o {
	case unov1.Opposition_OPPOSITION_EXPERT:
		return strategy.Expert, nil
	case unov1.Opposition_OPPOSITION_CASUAL:
		return strategy.Casual, nil
	default:
		return strategy.Observed, wire.Enum("opposition", o, unov1.Opposition_OPPOSITION_OBSERVED)
	}
}

// readReadings takes the players by seat, if there is a log. A player's id then counts over the seat,
// which may be that of an earlier leg.
func readReadings(list []*unov1.Reading, names []string) (readings []strategy.Reading, err error) {
	if len(list) >= uno.MaxSeats {
		return nil, uno.Invalid("readings", "%d are more than a table has other seats", len(list))
	}
	for i, m := range list {
		field, seat := fmt.Sprintf("readings[%d].", i), wire.Int(m.GetSeat())
		switch {
		case m == nil || m.Expert == nil:
			return nil, uno.Invalid(field+"expert", "is required")
		case m.GetPlayer() == "":
		case len(names) > 0:
			if seat = slices.Index(names, m.GetPlayer()); seat < 1 {
				return nil, uno.Invalid(field+"player", "is not another of the log's players")
			}
		case seat == 0:
			return nil, uno.Invalid(field+"player", "needs a log; with a state, give seat")
		}
		readings = append(readings, strategy.Reading{Seat: seat, Expert: m.GetExpert()})
	}
	return readings, nil
}

func readingsProto(readings []strategy.Reading, names []string) (list []*unov1.Reading) {
	for _, r := range readings {
		m := &unov1.Reading{Seat: uint32(r.Seat), Expert: &r.Expert}
		if len(names) > 0 {
			m.Player = names[r.Seat]
		}
		list = append(list, m)
	}
	return list
}
