package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// keeping is how a player's way of choosing has sifted the coloured cards that are left in the hand. The
// numbers here are fits to the true hands.
type keeping struct {
	// actions is how much likelier an action card is than a number, beside their shares of the unseen cards.
	actions float32
	// declined is what is left of the chance of a rank that the player did not match.
	declined float32
}

// keptBy is that of an expert or of a casual player.
//
// Between two an action card is worth a turn. So an expert saves them up, and then goes out with them in one run,
// while a casual player spends them as they come. A short hand has few either way.
func (h *Hidden) keptBy(expert bool, size, seats int, p *prior) keeping {
	k, short := keeping{actions: 1, declined: stillHeld}, min(size, 4)-1
	if !expert { // who draws only when nothing plays, or seems to
		k.declined = 0.03
	}
	if seats == 2 && expert {
		k.actions = min(max(1+float32(5*(h.ActionShare-p.actionShare)), 1), 2.3) * [...]float32{0.3, 0.55, 0.75, 1}[short]
	} else if seats == 2 {
		k.actions = [...]float32{0.65, 0.7, 0.75, 0.82}[short]
	}
	return k
}

// suits is how likely a coloured card is to be in a hand, where the likeliest have 1.
func (k keeping) suits(hand *Hidden, card engine.Card) float32 {
	matched := (hand.ranks[card.Rank()] - stillHeld) / (1 - stillHeld)
	chance := k.declined + float32(matched*(1-k.declined))
	if engine.Numbers.Has(card) {
		return chance / max(k.actions, 1)
	}
	return chance * min(k.actions, 1)
}
