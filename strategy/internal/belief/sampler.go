package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// Known is a card that the mover has seen in another hand.
type Known struct {
	Seat int
	Card engine.Card
}

// Sampler deals tables that agree with a sight.
type Sampler struct {
	sight     *Sight
	known     []Known
	discards  []engine.Card
	unseen    Unseen
	stock     stock
	strata    strata
	box, left box
}

// maxRefill bounds the discards that a sample keeps for refilling its deck.
const maxRefill = 128

// Reset prepares for a sight in which the hands fit the decks.
func (s *Sampler) Reset(sight *Sight, known []Known, discards []engine.Card, seed uint64) {
	*s = Sampler{sight: sight, known: known, discards: discards[max(len(discards)-maxRefill, 0):], box: s.box[:0], left: s.left}
	if s.strata.start(seed); sight.Backs != nil {
		s.resetPairs()
		return
	}
	s.unseen.Count(sight)
	for card := range sight.Deck().Set().All {
		s.stock.change(card, int32(s.unseen.Copies(card)))
	}
	for _, k := range known {
		s.stock.change(k.Card, -1)
	}
}

// Cost is the work of one Deal in nodes, so that a budget covers tables of any size.
func (s *Sampler) Cost(deckCards int) int {
	const cardsPerNode = 24
	return 1 + (deckCards+s.sight.Cards())/cardsPerNode
}

// Deal makes t one table that the sight allows, with a shuffled, TwoEnded deck of at most
// deckCards cards: as many as the caller's look-ahead can draw. In UNO Flip it has all the rest, in order. It returns a bit for each seat
// that is an expert on this deal, as each is as often as its reading says.
func (s *Sampler) Deal(t *engine.Table, deckCards int, rng *engine.Rand) (experts uint64) {
	sight, left, prior := s.sight, s.stock, s.sight.Memory.prior
	t.Reset(sight.Turn)
	t.Team = sight.Team
	*t.Hand() = *sight.Hand
	for _, k := range s.known {
		t.Hands[k.Seat].Add(k.Card)
	}
	all := s.strata.next()
	firsts, manners, lots := all[:2], all[2:4], all[4:]
	experts = 1 << t.Seat
	for n, seat := 1, t.Seat; n < t.Seats; n++ {
		seat = t.After(seat, 1)
		hand, hidden := &t.Hands[seat], sight.Hidden(seat)
		// The seats that are experts on this deal are those that may have drawn on purpose.
		honesty := share(manners.take(rng))
		expert := honesty < float32(sight.Reading(seat))
		if expert {
			experts |= 1 << seat
		}
		if sight.Backs != nil {
			continue
		}
		kept := hidden.keptBy(expert, max(sight.Size(seat), 1), t.Seats, prior)
		for i := range sight.Size(seat) - hand.Size() {
			like := hidden.given(min(i, tracked-1), honesty, prior)
			hand.Add(left.takeLike(prior, hidden, &like, kept, lots.take(rng), rng))
		}
	}
	if sight.Backs != nil {
		s.dealPairs(t, rng)
		return experts
	}
	for range min(deckCards, int(left.total)) {
		t.Deck.Cards = append(t.Deck.Cards, left.takeAny(firsts.take(rng)))
	}
	if last := len(t.Deck.Cards) - 1; last > 1 { // the second lot is for the others' first draw
		t.Deck.Cards[1], t.Deck.Cards[last] = t.Deck.Cards[last], t.Deck.Cards[1]
	}
	t.Deck.Discards = append(t.Deck.Discards, s.discards...)
	t.Deck.Order, t.Deck.Rand = engine.TwoEnded, engine.Rand(rng.Uint64())
	return experts
}

// given is the chances of a card, once a lot has settled how honest its holder was.
//
// Whether a player who left a colour unplayed holds it all the same is one question, and not one for each
// card. So a card's small chance of it becomes none on most deals, and a fresh card's on the others.
func (h *Hidden) given(i int, honesty float32, p *prior) chances {
	like := h.cards[i]
	for class, fresh := range p.fresh {
		if chance := like[class]; chance < fresh && h.declined(class) {
			if like[class] = 0; float32(honesty*fresh) < chance {
				like[class] = fresh
			}
		}
	}
	return like
}

func (h *Hidden) declined(class int) bool {
	return class == WildClass || h.Marks[class] == drewOn || h.Marks[class] == escaped || h.Marks[class] == switchedFrom
}

// stock is the cards that are still to be dealt.
type stock struct {
	cards   [engine.Faces]int32
	classes [Classes]int32
	total   int32
}

func (s *stock) change(c engine.Card, n int32) {
	s.cards[c%engine.Faces] += n
	s.classes[ClassOf(c)] += n
	s.total += n
}

// nth is a class's card number n, counting every copy.
func (s *stock) nth(class int, n int32) engine.Card {
	for card := range classCards(class).All {
		if n -= s.cards[card%engine.Faces]; n < 0 {
			return card
		}
	}
	return engine.NoCard
}

func (s *stock) takeAny(lot uint32) engine.Card {
	class, n := 0, int32(uint64(lot)*uint64(s.total)>>32)
	for ; n >= s.classes[class]; class++ {
		n -= s.classes[class]
	}
	card := s.nth(class, n)
	s.change(card, -1)
	return card
}

// takeLike picks a class by a hidden card's chances, then a card of it that suits the hand's ranks and its holder.
func (s *stock) takeLike(p *prior, hand *Hidden, like *chances, kept keeping, lot uint32, rng *engine.Rand) engine.Card {
	var weights chances
	var sum float32
	for class, n := range s.classes {
		weights[class] = float32(like[class]*float32(n)) / float32(max(p.classSizes[class], 1))
		sum += weights[class]
	}
	if sum <= 0 {
		return s.takeAny(lot)
	}
	class, point := 0, float32(share(lot)*sum)
	for c, weight := range weights {
		if weight > 0 {
			class = c
			if point -= weight; point < 0 {
				break
			}
		}
	}
	const attempts = 8
	var card engine.Card
	for range attempts {
		card = s.nth(class, int32(rng.Intn(int(s.classes[class]))))
		if card.IsWild() {
			break
		}
		if suits := kept.suits(hand, card); suits >= 1 || rng.Float32() < suits {
			break
		}
	}
	s.change(card, -1)
	return card
}
