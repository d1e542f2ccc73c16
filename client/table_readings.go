package client

import (
	"maps"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// NoteReadings keeps what a response to asker's request makes of the other players. Only a request that
// says Explain gets readings, and that of a bot's latest turn is enough. They are for the next leg: the
// requests of this one bring the history that they came from.
func (t *Table[ID]) NoteReadings(asker ID, response *unov1.RankMovesResponse) error {
	noted := t.Readings()
	for _, r := range response.GetReadings() {
		id, err := t.PlayerAt(asker, int(r.GetSeat()))
		if err != nil {
			return err
		}
		noted[id] = r.GetExpert()
	}
	t.noted = noted
	return nil
}

// Readings returns the latest chance of each player to be an expert, as it was set up or noted. A backend
// that stores them, and gives them to a later [Setup], has bots that know its regulars.
func (t *Table[ID]) Readings() map[ID]float64 {
	readings := make(map[ID]float64, len(t.noted))
	maps.Copy(readings, t.noted)
	return readings
}

// NextLeg starts to follow the next leg of a match, with the readings that this one ends with. Those of
// setup count over them.
func (t *Table[ID]) NextLeg(setup Setup[ID]) (*Table[ID], error) {
	readings := t.Readings()
	maps.Copy(readings, setup.Readings)
	setup.Readings = readings
	return NewTable(setup)
}

// seatReadings lists those that the leg started with, by the seats of a player's request.
func (t *Table[ID]) seatReadings(player int) (list []*unov1.Reading, err error) {
	for seat := 1; seat < len(t.ids) && len(t.expected) > 0; seat++ {
		other, err := t.game.PlayerAt(player, seat)
		if err != nil {
			return nil, err
		}
		if expert, ok := t.expected[t.ids[other]]; ok {
			list = append(list, &unov1.Reading{Seat: uint32(seat), Expert: &expert})
		}
	}
	return list, nil
}
