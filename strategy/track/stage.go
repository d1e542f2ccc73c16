package track

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	stageField = "log.now.stage"
	debtField  = "log.now.pending_draw"
	drawnField = "log.drawn_card"
)

// decide writes what the asker is to decide: what now says, and else what the entries give.
func (t *Table) decide(v *uno.View, asker int, q *Question, now *Now, told *account) error {
	p, d := &t.open, told.Decision
	if q.Now != nil && !told.agrees && d.Stage != uno.StageColor {
		d = engine.Decision{Stage: uno.StageTurn}
	}
	spins := engine.Roulettes.Has(p.Top) && d.Stage != uno.StageColor
	switch decreed := t.previous != nil && t.previous.Type == SetDebt; {
	case d.Stage == uno.StageColor:
		if now.Debt != nil && d.Choice == uno.ColorChoiceAfterPlay && *now.Debt != d.Debt+p.Top.Penalty() {
			d.Debt = *now.Debt // what lay on the asker, unless the backend has added the wild's
		}
	case now.Debt != nil:
		d = t.statedDebt(asker, *now.Debt, cmp.Or(now.DebtCard, p.Top.Unpack()), d, told)
	case q.Now == nil || spins:
	case told.Debt > 0 && told.sameTop && (told.unpaid || decreed):
		d = told.Decision
	case d.Debt > 0:
		d = engine.Decision{Stage: uno.StageTurn}
	}
	var err error
	if now.Stage != 0 {
		d, err = t.statedStage(d, v, q, now)
	} else {
		d, err = t.settleDrawn(d, v, q)
	}
	if err != nil {
		return err
	}
	if d.Stage == uno.StageTurn && d.Debt > 0 && !p.PassesDebt(p.Top) {
		d.Stage = uno.StageDrawOn
	}
	if p.Rules.KnockoutAfterDebt && p.KnocksOut(len(v.Hand)) && now.Stage == 0 && !t.ownRules { // so the asker would else be out
		d = engine.Decision{Stage: uno.StageDrawOn, Debt: max(d.Debt, 1)}
	}
	if t.describeDecision(v, asker, d); d.Stage == uno.StageTurn && d.Debt > 0 {
		t.settleAnswers(v, asker, q, now, told)
	}
	if q.Now != nil && !t.ownRules && d.Stage != uno.StageColor {
		t.warnOfGuesses(v, asker, q, told)
	}
	return nil
}

// statedDebt puts so many cards, which a card last raised, in the place of the debt of d.
func (t *Table) statedDebt(asker, cards int, raiser uno.Card, d engine.Decision, told *account) engine.Decision {
	if engine.Roulettes.Has(t.open.Top) && told.Stage == uno.StageDrawOn && cards == 0 {
		return d // a Roulette is no debt to most backends
	}
	if t.open.Top.DrawsToColor() && cards > 0 { // any count says the same
		if cards = 1; told.sameTop && told.Stage == uno.StageDrawOn { // a lost challenge adds to it
			cards = max(told.Debt, 1)
		}
	}
	if cards != told.Debt && told.sameTop {
		t.overruled(debtField, "the entries leave %q a debt of %d", t.id(asker), told.Debt)
	}
	switch {
	case cards == 0 && d.Debt == 0:
		return d
	case cards == told.Debt && told.sameTop && cards > 0:
		return told.Decision
	case cards > 0 && (cards < raiser.Rank.Kind().Penalty || d.Stage == uno.StageDrawOn):
		return engine.Decision{Stage: uno.StageDrawOn, Debt: cards}
	default:
		return engine.Decision{Stage: uno.StageTurn, Debt: cards}
	}
}

// statedStage puts the stage of now in the place of d's, and refuses one that the table cannot have.
func (t *Table) statedStage(d engine.Decision, v *uno.View, q *Question, now *Now) (engine.Decision, error) {
	p, owes, spins := &t.open, now.Debt != nil && *now.Debt > 0, engine.Roulettes.Has(t.open.Top)
	if q.Drawn.Valid() {
		t.drawn = unnamed(q.Drawn)
	} else if t.previous == nil || t.previous.Type != Draw || t.previous.Player != q.Player {
		t.drawn = uno.Card{}
	}
	var fault string
	switch now.Stage {
	case uno.StageColor:
		return d, nil
	case uno.StageTurn:
		if spins && !owes {
			d.Debt = 0
		}
		return engine.Decision{Stage: uno.StageTurn, Debt: d.Debt}, nil
	case uno.StageDrawOn:
		if d.Debt == 0 && !spins && (now.Debt != nil || !p.PassesDebt(p.Top)) && !t.ownRules {
			return d, uno.Invalid(stageField, "STAGE_DRAW_ON needs a pending_draw, or a Roulette on top")
		}
		return engine.Decision{Stage: uno.StageDrawOn, Debt: max(d.Debt, 1)}, nil
	case uno.StageDrawn:
		if !holds(v.Hand, t.drawn) && !q.Drawn.Valid() {
			fault = "STAGE_DRAWN needs log.drawn_card, unless the latest entry is the asker's draw of a card of the hand"
		}
	case uno.StageRun:
		if p.RunFollowers(p.Top).Empty() && !t.ownRules {
			fault = "STAGE_RUN needs rules.multi_play, and a number on top"
		}
	default:
		if p.HandEffect(p.Top) != uno.SwapsHands && !t.ownRules {
			fault = "STAGE_SWAP needs a card on top that swaps hands under these rules"
		}
	}
	if owes {
		fault = "cannot go with a pending_draw, unless it is STAGE_TURN, STAGE_DRAW_ON or STAGE_COLOR"
	}
	if fault != "" {
		return d, uno.Invalid(stageField, "%s", fault)
	}
	return engine.Decision{Stage: now.Stage}, nil
}

func holds(hand []uno.Card, card uno.Card) bool {
	return card.Valid() && faces(hand).Has(engine.PackCard(card))
}

// settleDrawn holds the question's drawn card against d.
func (t *Table) settleDrawn(d engine.Decision, v *uno.View, q *Question) (engine.Decision, error) {
	told, drew := q.Drawn != uno.Card{}, d.Stage == uno.StageDrawn
	switch {
	case d.Stage == uno.StageDrawOn || d.Stage == uno.StageColor && !t.strict: // it was one of the debt's
	case told && !t.strict && d.Debt > 0 && t.evidence:
		d.Stage = uno.StageDrawOn
	case told && !t.strict:
		d, t.drawn = engine.Decision{Stage: uno.StageDrawn}, unnamed(q.Drawn)
	case told && !drew:
		return d, uno.Invalid(drawnField, "the log does not end in a draw by %q", q.Player)
	case !drew:
	case t.evidence && !holds(v.Hand, t.drawn):
		d.Stage = uno.StageTurn
		t.suspect()
	case !told && !t.drawn.Valid():
		return d, uno.Invalid(drawnField, "is required, since the log ends in a draw by %q that shows no card", q.Player)
	case told && t.drawn.Valid() && t.drawn.Face() != q.Drawn.Face():
		return d, uno.Invalid(drawnField, "is %v, but the last draw of the log is %v", q.Drawn, t.drawn)
	case told && (!t.drawn.Valid() || q.Drawn.Back != uno.Back{}):
		t.drawn = unnamed(q.Drawn)
	}
	return d, nil
}

// settleAnswers settles what the debt of a view can be answered with.
func (t *Table) settleAnswers(v *uno.View, asker int, q *Question, now *Now, told *account) {
	p := &t.open
	if !engine.DrawCards.Has(p.Top) {
		v.DebtCard = cmp.Or(now.DebtCard, v.DebtCard)
	}
	trusted := told.agrees && !t.doubted() && !t.tail && told.Debt == v.Debt
	if !trusted && q.Now != nil {
		if v.PreviousColor = uno.NoColor; t.doubted() || !told.agrees || p.Layer == asker {
			p.Layer = nobody // a play may have been lost
		}
	}
	if v.PreviousColor == uno.NoColor && !q.Challenges && (trusted || q.Now == nil || !p.OpenToChallenge(v.Debt)) {
		return
	}
	if v.PreviousColor = cmp.Or(now.PreviousColor, p.Under.On(p.Side)); v.PreviousColor == uno.NoColor {
		v.PreviousColor = (v.Color%uno.Blue + uno.Red).On(p.Side)
		t.warn(uno.WarnBluffUnknown, "log.now.previous_color", "is needed to judge a challenge, since the entries do not show it; assuming %v", v.PreviousColor)
	}
}

// warnOfGuesses names the fields of now that the legal moves depend on, and that nothing has settled. Only a whole
// and flawless log that agrees with now shows that no entry is lost. Any other shows no more than that a debt was drawn.
func (t *Table) warnOfGuesses(v *uno.View, asker int, q *Question, told *account) {
	p, now, sound := &t.open, q.Now, told.agrees && !t.doubted()
	if sound && !t.tail && t.mismatched == 0 {
		return
	}
	drawnFor := sound && p.Layer != nobody && t.mover != nobody && t.mover != t.ring[asker] && told.Debt == 0 &&
		!p.Rules.JumpIn && (!p.Top.Reverses() || p.Playing() > 2) && // or one lost play of its twin could have made another,
		(!t.tail || t.previous.Type != Draw) // as it could after a draw, where no size would show that
	decreed := sound && t.previous != nil && t.previous.Type == SetDebt
	const lead = "is not set, and the entries do not settle it; assuming "
	if now.Top.IsWild() && now.color() == uno.NoColor {
		t.warn(uno.WarnCardGuessed, "log.now.active_color", lead+"%v", v.Color)
	}
	if now.Debt == nil && (now.Stage == 0 || now.Stage == uno.StageTurn || now.Stage == uno.StageDrawOn) &&
		!engine.Roulettes.Has(p.Top) && (v.Debt > 0 || p.PassesDebt(p.Top) && !drawnFor) && !decreed {
		t.warn(uno.WarnDebtGuessed, debtField, lead+"%d", v.Debt)
	}
	laid := v.Debt == 0 && (faces(v.Hand).Meets(p.RunFollowers(p.Top)) || p.HandEffect(p.Top) == uno.SwapsHands || v.Continuing)
	switch spins := engine.Roulettes.Has(p.Top) && !drawnFor && (now.Debt == nil || *now.Debt == 0); {
	case now.Stage != 0:
	case spins, !q.Drawn.Valid() && (laid || told.Stage == uno.StageDrawn && v.Debt == 0),
		told.Stage == uno.StageDrawOn && v.Debt > 0 && p.PassesDebt(p.Top) && now.Debt != nil && *now.Debt >= p.Top.Penalty():
		t.warn(uno.WarnStageGuessed, stageField, lead+"%s", stageOf(v))
	}
}

func stageOf(v *uno.View) string {
	switch {
	case v.Drawn.Valid():
		return "STAGE_DRAWN"
	case v.Continuing:
		return "STAGE_RUN"
	case v.SwapChoice:
		return "STAGE_SWAP"
	case v.MustDraw:
		return "STAGE_DRAW_ON"
	default:
		return "STAGE_TURN"
	}
}
