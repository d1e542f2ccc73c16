package wire

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// LogVersion is the version of the logs that are written, and the latest that is read. It goes up
// only when a field changes its meaning, and [Reader.Log] must then still read the older ones as they were meant.
const LogVersion = 1

// Log reads the game of a request's log field.
func (r *Reader) Log(m *unov1.GameLog) (*track.Log, error) {
	switch {
	case m == nil:
		return nil, uno.Invalid("log", "is required")
	case m.GetVersion() > LogVersion:
		return nil, uno.Invalid("log.version", "%d needs a later release of unostrat; this one reads up to %d", m.GetVersion(), LogVersion)
	}
	if err := track.CheckSize(len(m.GetDealt()), len(m.GetEntries())); err != nil {
		return nil, err
	}
	top, err := r.Card("log.first_card", m.GetFirstCard())
	if err := uno.FirstError(err, Enum("log.direction", m.GetDirection(), unov1.Direction_DIRECTION_COUNTERCLOCKWISE)); err != nil {
		return nil, err
	}
	log := &track.Log{
		Players: m.GetPlayers(), Top: top, HandSize: Int(m.GetDealSize()), Teams: mapped(m.GetTeams(), (*unov1.Team).GetPlayers),
		Counterclockwise: m.GetDirection() == unov1.Direction_DIRECTION_COUNTERCLOCKWISE,
		Dealt:            make([]track.Dealt, len(m.GetDealt())), Entries: take(&r.spare.entries, len(m.GetEntries())),
	}
	for i, hand := range m.GetDealt() {
		log.Dealt[i].Player = hand.GetPlayer()
		if log.Dealt[i].Cards, err = r.Cards("cards", hand.GetCards()); err != nil {
			return nil, Within(item("log.dealt", i), err)
		}
	}
	for i := range log.Entries {
		if err := r.entry(&log.Entries[i], m.GetEntries()[i]); err != nil {
			return nil, Within(track.EntryField(i), err)
		}
	}
	return log, nil
}

func (r *Reader) entry(e *track.Entry, m *unov1.LogEntry) error {
	e.Type, e.Color, e.Direction = track.EntryType(m.GetType()), uno.Color(m.GetColor()), track.Direction(m.GetDirection())
	e.Player, e.Target, e.Viewer, e.After = m.GetPlayer(), m.GetTargetPlayer(), m.GetViewer(), m.GetAfterPlayer()
	e.Count, e.Forced, e.CalledUno = Int(m.GetCount()), m.GetForced(), m.GetCalledUno()
	var cardErr, cardsErr error
	e.Card, cardErr = r.Card("card", m.GetCard())
	e.Cards, cardsErr = r.Cards("cards", m.GetCards())
	return uno.FirstError(
		Enum("type", m.GetType(), unov1.EventType_EVENT_TYPE_SET_TURN), Enum("color", m.GetColor(), unov1.Color_COLOR_PURPLE),
		Enum("direction", m.GetDirection(), unov1.Direction_DIRECTION_COUNTERCLOCKWISE), cardErr, cardsErr,
	)
}

// Question reads who asks at the end of a log.
func (r *Reader) Question(m *unov1.GameLog) (*track.Question, error) {
	hand, handErr := r.Cards("log.hand", m.GetHand())
	drawn, drawnErr := r.Card("log.drawn_card", m.GetDrawnCard())
	now, nowErr := r.tableNow(m.GetNow())
	return &track.Question{Player: m.GetPlayer(), Hand: hand, Drawn: drawn, ToMove: m.GetPlayerToMove(), Now: now},
		uno.FirstError(handErr, drawnErr, Within("log.now", nowErr))
}

func (r *Reader) tableNow(m *unov1.TableNow) (*track.Now, error) {
	if m == nil {
		return nil, nil
	}
	now := &track.Now{
		Direction: track.Direction(m.GetDirection()), PreviousColor: uno.Color(m.GetPreviousColor()),
		Stage: uno.Stage(m.GetStage()), Color: uno.Color(m.GetActiveColor()), Dark: m.GetDark(),
		HandSizes: mapped(m.GetHandSizes(), func(size *unov1.HandSize) track.HandSize {
			return track.HandSize{Player: size.GetPlayer(), Count: Int(size.GetCount())}
		}),
	}
	if m.PendingDraw != nil {
		now.Debt = new(Int(m.GetPendingDraw()))
	}
	for i, hand := range m.GetBacks() {
		cards, err := r.backs(hand.GetCodes())
		if err != nil {
			return nil, Within(item("backs", i), err)
		}
		now.Backs = append(now.Backs, track.PlayerBacks{Player: hand.GetPlayer(), Cards: cards})
	}
	var topErr, debtErr, deckErr error
	now.DeckBack, deckErr = r.back("deck_back", m.GetDeckBack())
	now.Top, topErr = r.Card("top_card", m.GetTopCard())
	now.DebtCard, debtErr = r.Card("debt_card", m.GetDebtCard())
	return now, uno.FirstError(topErr, debtErr, deckErr,
		Enum("direction", m.GetDirection(), unov1.Direction_DIRECTION_COUNTERCLOCKWISE),
		Enum("stage", m.GetStage(), unov1.Stage_STAGE_DRAW_ON), Enum("active_color", m.GetActiveColor(), unov1.Color_COLOR_PURPLE),
		Enum("previous_color", m.GetPreviousColor(), unov1.Color_COLOR_PURPLE))
}

// LogProto returns a new message. Its cards have only their codes, as a person would write them.
func LogProto(log *track.Log) *unov1.GameLog {
	m := &unov1.GameLog{
		Version: LogVersion, Players: append([]string(nil), log.Players...), FirstCard: codeProto(log.Top), DealSize: count(log.HandSize),
		Teams: mapped(log.Teams, func(team []string) *unov1.Team { return &unov1.Team{Players: append([]string(nil), team...)} }),
		Dealt: mapped(log.Dealt, func(d track.Dealt) *unov1.PlayerCards {
			return &unov1.PlayerCards{Player: d.Player, Cards: mapped(d.Cards, codeProto)}
		}),
		Entries: mapped(log.Entries, func(e track.Entry) *unov1.LogEntry {
			return &unov1.LogEntry{
				Player: e.Player, Type: unov1.EventType(e.Type), Card: codeProto(e.Card), Color: unov1.Color(e.Color), Count: count(e.Count),
				Cards: mapped(e.Cards, codeProto), TargetPlayer: e.Target, Viewer: e.Viewer, AfterPlayer: e.After,
				Direction: unov1.Direction(e.Direction), Forced: e.Forced, CalledUno: e.CalledUno,
			}
		}),
	}
	if log.Counterclockwise {
		m.Direction = unov1.Direction_DIRECTION_COUNTERCLOCKWISE
	}
	return m
}

func codeProto(card uno.Card) *unov1.Card {
	m := CardProto(card)
	if m != nil {
		if m.Rank = 0; !card.IsWild() {
			m.Color = 0
		}
	}
	return m
}
