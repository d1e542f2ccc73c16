package wire

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// WarningProto returns a new message.
func WarningProto(w uno.Warning) *unov1.WarningDetail {
	return &unov1.WarningDetail{Code: unov1.WarningCode(w.Code), Field: w.Field, Current: w.Current}
}

// Doubts are the warnings about a state's spellings, which its view no longer shows. hand is as it was read.
func (r *Reader) Doubts(m *unov1.GameState, hand []uno.Card) []uno.Warning {
	doubts := handDoubts("state.hand", m.GetHand(), hand)
	if m.GetActiveColor() == 0 && m.GetColorChoice() == 0 && r.mayBeBlack(m.GetTopCard()) {
		doubts = append(doubts, blackOrBlue("state.top_card", "active_color"))
	}
	return doubts
}

// QuestionDoubts are the same for the hand and the now of a log, and [Reader.LogDoubts].
func (r *Reader) QuestionDoubts(m *unov1.GameLog, hand []uno.Card) []uno.Warning {
	doubts, now := handDoubts("log.hand", m.GetHand(), hand), m.GetNow()
	if now.GetActiveColor() == 0 && now.GetStage() != unov1.Stage_STAGE_COLOR && r.mayBeBlack(now.GetTopCard()) {
		return append(doubts, blackOrBlue("log.now.top_card", "active_color"))
	}
	for _, doubt := range r.LogDoubts(m.GetEntries()) {
		doubt.Current = doubt.Current && now.GetActiveColor() == 0 && now.GetTopCard() == nil
		doubts = append(doubts, doubt)
	}
	return doubts
}

// LogDoubts is the warning about the latest doubtful spelling in some entries. It is current if that card is on top.
func (r *Reader) LogDoubts(entries []*unov1.LogEntry) []uno.Warning {
	onTop, named := true, false
	for i := len(entries) - 1; i >= 0; i-- {
		switch e := entries[i]; {
		case e.GetType() != unov1.EventType_EVENT_TYPE_PLAY:
			named = named || e.GetType() == unov1.EventType_EVENT_TYPE_NAME_COLOR
		case !named && e.GetColor() == 0 && r.mayBeBlack(e.GetCard()):
			doubt := blackOrBlue(track.EntryField(i)+".card", "color")
			doubt.Current = onTop
			return []uno.Warning{doubt}
		default:
			onTop, named = false, false
		}
	}
	return nil
}

func (r *Reader) mayBeBlack(m *unov1.Card) bool {
	return m != nil && m.GetColor() == 0 && r.deck.MayMeanBlack(m.GetCode())
}

func blackOrBlue(field, remedy string) uno.Warning {
	return uno.Warn(uno.WarnCardGuessed, field, "B on a wild can mean black or blue; assuming blue. Set %s to be sure", remedy)
}

// handDoubts is the warning about the first card that is read as a wild, and was spelled like a coloured one.
func handDoubts(field string, spelled []*unov1.Card, hand []uno.Card) []uno.Warning {
	for i, card := range hand[:min(len(hand), len(spelled))] {
		if m := spelled[i]; card.IsWild() && card.Color != uno.NoColor && m.GetRank() == 0 && !uno.SaysWild(m.GetCode()) {
			return []uno.Warning{uno.Warn(uno.WarnCardGuessed, item(field, i),
				"has a colour, and is read as %v. If it is a coloured card, set the rules.preset or rules.deck that has it; if not, spell it with \"wild\"", card.Face())}
		}
	}
	return nil
}
