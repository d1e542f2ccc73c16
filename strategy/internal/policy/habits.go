package policy

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Habits are one casual player's. Each is a piece of the usual advice, or a common lapse, held to some
// degree. The weights are in about the worth of one more card in the colour that is left in force.
type Habits struct {
	loyalty float32 // for each card held in that colour
	inertia float32 // for leaving the colour as it is
	thrift  float32 // against spending a wild
	reserve float32 // against spending a +4, on top of that, and more for a higher draw card
	zeal    float32 // for an action card
	tempo   float32 // for a card that keeps the turn, if another can follow it
	dumping float32 // for 10 points shed
	attack  float32 // for stopping a next player who has no more than alarm cards
	alarm   int
	wary    float32 // against a colour that such a player chose
	recall  float32 // for a colour that the next player drew on, and more for what its backs show
	noise   float32

	// These are chances.
	fishes     float32 // draws sooner than spend a wild
	pockets    float32 // keeps a wild that it has just drawn
	overlooks  float32 // misses the cards that play, if none is of the colour
	bluffs     float32 // lays a +4 that a challenge would catch, when it would like to
	challenges float32
	dozes      float32 // lets a chance to stack, to go on or to jump in pass
}

// How often the population as a whole bluffs and challenges, when it can. A test holds them to it.
const (
	BluffRate     = 0.05
	ChallengeRate = 0.2
)

// Draw makes h a player from the population. No two are alike, and a few play any card that plays.
func (h *Habits) Draw(rng *engine.Rand) {
	between := func(least, most float32) float32 { return least + float32((most-least)*rng.Float32()) }
	some := func(percent int, most float32) float32 {
		if rng.Intn(100) >= percent {
			return 0
		}
		return between(most/5, most)
	}
	if rng.Intn(100) < 10 {
		*h = Habits{noise: 1, bluffs: 1, challenges: between(0, 0.5)}
		return
	}
	*h = Habits{
		loyalty: some(88, 1.6), inertia: some(55, 4), thrift: between(5, 16), reserve: between(-2, 4),
		zeal: between(-3, 3), tempo: some(55, 5), dumping: some(45, 3),
		attack: some(80, 20), alarm: 1 + rng.Intn(3), wary: some(45, 6), recall: some(40, 4), noise: between(0.3, 2.5),
		fishes: some(18, 0.8), pockets: some(30, 1), overlooks: some(25, 0.12),
		bluffs: some(50, 1), challenges: some(55, 0.6), dozes: some(40, 0.3),
	}
	if rng.Intn(100) < 22 { // wilds are fun, and cost 50 points if the leg is lost
		h.thrift, h.fishes, h.pockets = between(-3, 4), 0, 0
	}
}

// DrawLike is Draw among the players who would have acted as one with some leanings has.
func (h *Habits) DrawLike(leanings *belief.Leanings, rng *engine.Rand) {
	const attempts = 24
	for range attempts {
		h.Draw(rng)
		fit := float32(1)
		for trait, has := range h.Traits() {
			if odds := leanings[trait]; has {
				fit *= min(odds, 1)
			} else if odds > 1 {
				fit /= odds
			}
		}
		if rng.Float32() < fit {
			return
		}
	}
}

// Traits says which of them the player has.
func (h *Habits) Traits() [belief.Traits]bool {
	return [...]bool{
		belief.SpendsWilds: h.thrift < 4.5, belief.HoldsWilds: h.fishes+h.pockets > 0,
		belief.LikesActions: h.zeal+float32(h.tempo/2) > 0.75, belief.KeepsColor: h.inertia > h.loyalty,
	}
}

// Move is the player's. It looks at no hidden card.
func (h *Habits) Move(t *engine.Table, memory *belief.Memory, rng *engine.Rand) engine.Move {
	var buffer [64]engine.Move
	moves := t.Moves(buffer[:0])
	last := moves[len(moves)-1]
	if len(moves) == 1 || (last.Action == uno.Draw || last.Action == uno.Pass) && moves[0].Action == uno.Play && h.declines(t, rng) {
		return last
	}
	if t.CanChallenge() && moves[0].Action != uno.Play {
		if rng.Float32() < h.challenges {
			return t.Plain(uno.Challenge)
		}
		return last
	}
	honest := t.Rules.WildDrawFour == uno.WildDrawFourChallenge && rng.Float32() >= h.bluffs
	best, highest, card, jitter := last, float32(-1e9), engine.NoCard, float32(0)
	for _, m := range moves {
		if m.Action == uno.Draw || m.Action == uno.Pass || m.Action == uno.Challenge || honest && t.IsBluff(m, t.Hand()) {
			continue
		}
		if m.Card != card { // once a card, so that a wild's four colours are not four chances
			card, jitter = m.Card, rng.Float32()-rng.Float32()
		}
		if score := h.rate(t, &memory.Hands[t.After(t.Seat, 1)], m) + float32(h.noise*(jitter+float32(rng.Float32()/4))); score > highest {
			best, highest = m, score
		}
	}
	return best
}

// declines reports whether the player leaves all the cards that play where they are.
func (h *Habits) declines(t *engine.Table, rng *engine.Rand) bool {
	hand := t.Hand()
	var chance float32
	switch plays := t.Playable(hand); {
	case hand.Size() == 1:
	case t.Debt > 0 || t.Stage != engine.InTurn:
		chance = h.dozes
	case plays.Meets(engine.Colored):
		if !plays.Meets(t.Color.Set()) {
			chance = h.overlooks
		}
	case h.alarmed(t):
	case t.Drawn != engine.NoCard:
		chance = h.pockets
	case hand.Size() > 2:
		chance = h.fishes
	}
	return chance > 0 && rng.Float32() < chance
}

func (h *Habits) alarmed(t *engine.Table) bool { return t.Hands[t.After(t.Seat, 1)].Size() <= h.alarm }

func (h *Habits) rate(t *engine.Table, next *belief.Hidden, m engine.Move) (score float32) {
	hand := t.Hand()
	if m.Action == uno.Swap {
		return -float32(t.Hands[t.TargetOf(m)].Size())
	}
	held, alarmed := heldOf(hand, m), h.alarmed(t)
	if m.Action == uno.NameColor || m.Card.IsWild() {
		score = float32(min(held, 5)) // everybody names a colour that they hold
	} else {
		score = float32(h.loyalty * float32(min(held-1, 5)))
	}
	switch {
	case m.Color == engine.NoColor:
	case next.DrewOn(m.Color):
		score += h.recall
	case alarmed && next.Chose(m.Color):
		score -= h.wary
	}
	if h.recall > 0 && t.Rules.Deck.Flip {
		score += float32(3 * h.recall * readBacks(t, m))
	}
	if m.Action == uno.NameColor {
		return score
	}
	e := t.Foresee(m, hand)
	switch {
	case m.Card.IsWild():
		score -= 2 + h.thrift + float32(h.reserve*(float32(m.Card.Penalty())/4))
	case engine.Actions.Has(m.Card):
		score += h.zeal
	default:
		score += float32(h.dumping * float32(m.Card.Points()) / 10)
	}
	if m.Color == t.Color && !m.Card.IsWild() {
		score += h.inertia
	}
	if e.Next == t.Seat && e.Debt == 0 && hand.Set().Without(m.Card.Set()).And(engine.Follows(m.Card, m.Color)).Meets(engine.Colored) {
		score += h.tempo
	}
	if alarmed && stopsNext(t, &e) || threatensKnockout(t, &e) {
		score += h.attack
	}
	return score + float32(2*cardsSaved(t, m, &e))
}
