package uno

// Kind is what the cards of one rank are, and what they do.
type Kind struct {
	// Name is the rank's part of a card's code.
	Name string
	// Field is the one of rules.deck that counts them. The cards that only UNO Flip has have none.
	Field string
	// Wild cards have no colour, and play on anything.
	Wild bool
	// Copies is how many the classic deck has: of each colour, or of a wild in all.
	Copies int
	// Points is what one scores for the winner of a leg when it is left in another hand.
	Points int
	// Penalty is how many cards it makes the next player owe.
	Penalty int
	// Restricted cards are those that [Rules.WildDrawFour] bars, or lets be challenged.
	Restricted bool
	Turn       TurnEffect
	// Hands is what it can do to the hands. [Rules.HandEffect] says whether it does.
	Hands HandEffect
	// Sheds says that its player also discards every other card of its colour, to no effect.
	Sheds bool
	// Roulette says that the next player names the colour, takes cards face up until one has it, and
	// misses the turn.
	Roulette bool
	// DrawsToColor says that the first card of its Penalty stands for as many as it takes to draw one of the named colour.
	DrawsToColor bool
	// Flips says that both piles and every hand turn over.
	Flips bool
	// FlipCopies is how many each [Side] of UNO Flip has. FlipPoints, unless it is 0, is what one scores there.
	FlipCopies [2]int
	FlipPoints int
	// spelled has the ways to write the rank, as phrases of the grammar of spellings with commas between.
	spelled string
}

// TurnEffect is what a card does to the order of play.
type TurnEffect uint8

// The effects on the order of play.
const (
	PassesTurn   TurnEffect = iota
	SkipsNext               // the next player loses the turn
	ReversesPlay            // the direction changes
	SkipsAll                // its player moves again
)

// HandEffect is what a card does to the hands, unless it is its player's last.
type HandEffect uint8

// The effects on the hands.
const (
	LeavesHands   HandEffect = iota
	SwapsHands               // its player exchanges hands with a chosen seat
	RotatesHands             // every hand passes to the next seat in the direction of play
	ShufflesHands            // all hands are pooled, and dealt out again from the next seat
)

// kinds is the one table of the cards. The engine, and everything above it, is built from it.
// A new row goes last, since seeds deal the cards in the order of the rows.
var kinds = [...]Kind{
	NoRank:  {Name: "no rank"},
	Zero:    {Name: "0", Field: "zeros", Copies: 1, Hands: RotatesHands, spelled: "0|zero"},
	One:     {Name: "1", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 1, spelled: "1|one"},
	Two:     {Name: "2", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 2, spelled: "2|two"},
	Three:   {Name: "3", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 3, spelled: "3|three"},
	Four:    {Name: "4", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 4, spelled: "4|four"},
	Five:    {Name: "5", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 5, spelled: "5|five"},
	Six:     {Name: "6", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 6, spelled: "6|six"},
	Seven:   {Name: "7", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 7, Hands: SwapsHands, spelled: "7|seven"},
	Eight:   {Name: "8", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 8, spelled: "8|eight"},
	Nine:    {Name: "9", Field: "numbers", Copies: 2, FlipCopies: [2]int{2, 2}, Points: 9, spelled: "9|nine"},
	Skip:    {Name: "Skip", Field: "skips", Copies: 2, Points: 20, Turn: SkipsNext, FlipCopies: [2]int{Light: 2}, spelled: "skip|s|block|stop"},
	Reverse: {Name: "Reverse", Field: "reverses", Copies: 2, Points: 20, Turn: ReversesPlay, FlipCopies: [2]int{2, 2}, spelled: "reverse|r|switch"},
	DrawTwo: {Name: "Draw2", Field: "draw_twos", Copies: 2, Points: 20, Penalty: 2, spelled: "draw|d, PLUS 2|two, 2 +"},
	Wild: {
		Name: "Wild", Field: "wilds", Wild: true, Copies: 4, Points: 50, FlipCopies: [2]int{4, 4}, FlipPoints: 40,
		spelled: "WILD card?, WILD COLOR, COLOR chooser|changer|picker, WILD? choose|change|pick COLOR, change",
	},
	WildDrawFour: {
		Name: "Wild-Draw4", Field: "wild_draw_fours", Wild: true, Copies: 4, Points: 50, Penalty: 4, Restricted: true,
		spelled: "WILD 4|four, WILD PLUS 4|four, WILD 4 +",
	},
	WildSwap:    {Name: "Wild-Swap", Field: "swap_hands", Wild: true, Points: 40, Hands: SwapsHands, spelled: "WILD? swap hands?"},
	WildShuffle: {Name: "Wild-Shuffle", Field: "shuffle_hands", Wild: true, Points: 40, Hands: ShufflesHands, spelled: "WILD? shuffle hands?"},
	WildBlank:   {Name: "Wild-Blank", Field: "blanks", Wild: true, Points: 40, spelled: "WILD? blank|customizable|customisable"},
	DrawFour:    {Name: "Draw4", Field: "draw_fours", Points: 20, Penalty: 4, spelled: "PLUS 4|four, 4 +"},
	SkipAll: {
		Name: "SkipAll", Field: "skip_alls", Points: 20, Turn: SkipsAll, FlipCopies: [2]int{Dark: 2}, FlipPoints: 30,
		spelled: "skip all|everyone|everybody, again",
	},
	DiscardAll: {Name: "DiscardAll", Field: "discard_alls", Points: 20, Sheds: true, spelled: "discard all, discard all of? COLOR"},
	WildReverseFour: {
		Name: "Wild-Reverse4", Field: "wild_reverse_fours", Wild: true, Points: 50, Penalty: 4, Turn: ReversesPlay,
		spelled: "WILD reverse PLUS? 4|four, reverse PLUS 4|four, WILD PLUS? 4|four reverse, PLUS 4|four reverse",
	},
	WildDrawSix:  {Name: "Wild-Draw6", Field: "wild_draw_sixes", Wild: true, Points: 50, Penalty: 6, spelled: "WILD? PLUS 6|six, WILD 6|six"},
	WildDrawTen:  {Name: "Wild-Draw10", Field: "wild_draw_tens", Wild: true, Points: 50, Penalty: 10, spelled: "WILD? PLUS 10|ten, WILD 10|ten"},
	WildRoulette: {Name: "Wild-Roulette", Field: "wild_roulettes", Wild: true, Points: 50, Roulette: true, spelled: "WILD? COLOR? roulette"},
	DrawOne:      {Name: "Draw1", Points: 10, Penalty: 1, FlipCopies: [2]int{Light: 2}, spelled: "PLUS 1|one, 1 +"},
	DrawFive:     {Name: "Draw5", Points: 20, Penalty: 5, FlipCopies: [2]int{Dark: 2}, spelled: "PLUS 5|five, 5 +"},
	Flip:         {Name: "Flip", Points: 20, Flips: true, FlipCopies: [2]int{2, 2}, spelled: "flip"},
	WildDrawTwo: {
		Name: "Wild-Draw2", Wild: true, Points: 50, Penalty: 2, Restricted: true, FlipCopies: [2]int{Light: 4},
		spelled: "WILD PLUS 2|two, WILD 2 +",
	},
	WildDrawColor: {
		Name: "Wild-DrawColor", Wild: true, Points: 60, Penalty: 1, Restricted: true, DrawsToColor: true, FlipCopies: [2]int{Dark: 4},
		spelled: "WILD? PLUS COLOR, attack",
	},
}

// LastRank is the highest rank that there is. It grows when a kind of card is added.
const LastRank = Rank(len(kinds) - 1)

// LastClassicRank is the highest rank that boxes of the classic game hold.
const LastClassicRank = WildBlank

// LastCountedRank is the highest rank of which a [Deck] can have any number. Those above are only for UNO Flip.
const LastCountedRank = WildRoulette

// Ranks is a set of them.
type Ranks uint64

// Has reports whether a rank is in the set.
func (s Ranks) Has(rank Rank) bool { return s>>rank&1 != 0 }

const (
	allRanks     Ranks = 2<<LastRank - 1<<Zero
	classicRanks Ranks = 2<<LastClassicRank - 1<<Zero
	countedRanks Ranks = 2<<LastCountedRank - 1<<Zero
)

var (
	wildRanks       = ranksThat(func(k Kind) bool { return k.Wild })
	restrictedRanks = ranksThat(func(k Kind) bool { return k.Restricted })
	// sideRanks are those on each side of UNO Flip.
	sideRanks = [...]Ranks{
		Light: ranksThat(func(k Kind) bool { return k.FlipCopies[Light] > 0 }),
		Dark:  ranksThat(func(k Kind) bool { return k.FlipCopies[Dark] > 0 }),
	}
	// printed are the ranks that some deck has in each colour, or lets name it.
	printed = func() (ranks [Purple + 1]Ranks) {
		for color := Red; color <= Blue; color++ {
			ranks[color], ranks[color.On(Dark)] = countedRanks|sideRanks[Light]|wildRanks, sideRanks[Dark]|wildRanks
		}
		ranks[NoColor] = wildRanks
		return ranks
	}()
)

func ranksThat(test func(Kind) bool) (ranks Ranks) {
	for rank, kind := range kinds {
		if test(kind) {
			ranks |= 1 << rank
		}
	}
	return ranks
}

// DeckFields returns the first rank that each field of rules.deck counts, the coloured ones first.
func DeckFields() (ranks []Rank) {
	for _, wild := range []bool{false, true} {
		for rank := Zero; rank <= LastCountedRank; rank++ {
			if kinds[rank].Wild == wild && kinds[rank].Field != kinds[rank-1].Field {
				ranks = append(ranks, rank)
			}
		}
	}
	return ranks
}

// Kind describes the cards of rank r. For what is no rank, only its Name means anything.
func (r Rank) Kind() Kind { return *r.kind() }

func (r Rank) kind() *Kind {
	if r > LastRank {
		r = NoRank
	}
	return &kinds[r]
}

// IsNumber reports whether r is one of 0 to 9.
func (r Rank) IsNumber() bool { return r >= Zero && r <= Nine }

// HandEffect is what a rank does to the hands under these rules.
func (r Rules) HandEffect(rank Rank) HandEffect {
	if rank == Seven && !r.SevenSwaps || rank == Zero && !r.ZeroRotates {
		return LeavesHands
	}
	return rank.kind().Hands
}
