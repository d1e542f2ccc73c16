package uno

// Kind is what the cards of one rank are, and what they do.
type Kind struct {
	// Name is the rank's part of a card's code.
	Name string
	// Wild cards have no colour, play on anything, and name the colour to follow.
	Wild bool
	// Copies is how many the classic deck has: of each colour, or of a wild in all.
	Copies int
	// Points is what one scores for the winner of a leg when it is left in another hand.
	Points int
	// Penalty is how many cards it makes the next player owe.
	Penalty int
	Turn    TurnEffect
	// Hands is what it can do to the hands. [Rules.HandEffect] says whether it does.
	Hands HandEffect
}

// TurnEffect is what a card does to the order of play.
type TurnEffect uint8

// The effects on the order of play.
const (
	PassesTurn   TurnEffect = iota
	SkipsNext               // the next player loses the turn
	ReversesPlay            // the direction changes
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
var kinds = [...]Kind{
	NoRank:       {Name: "no rank"},
	Zero:         {Name: "0", Copies: 1, Hands: RotatesHands},
	One:          {Name: "1", Copies: 2, Points: 1},
	Two:          {Name: "2", Copies: 2, Points: 2},
	Three:        {Name: "3", Copies: 2, Points: 3},
	Four:         {Name: "4", Copies: 2, Points: 4},
	Five:         {Name: "5", Copies: 2, Points: 5},
	Six:          {Name: "6", Copies: 2, Points: 6},
	Seven:        {Name: "7", Copies: 2, Points: 7, Hands: SwapsHands},
	Eight:        {Name: "8", Copies: 2, Points: 8},
	Nine:         {Name: "9", Copies: 2, Points: 9},
	Skip:         {Name: "Skip", Copies: 2, Points: 20, Turn: SkipsNext},
	Reverse:      {Name: "Reverse", Copies: 2, Points: 20, Turn: ReversesPlay},
	DrawTwo:      {Name: "Draw2", Copies: 2, Points: 20, Penalty: 2},
	Wild:         {Name: "Wild", Wild: true, Copies: 4, Points: 50},
	WildDrawFour: {Name: "Wild-Draw4", Wild: true, Copies: 4, Points: 50, Penalty: 4},
	WildSwap:     {Name: "Wild-Swap", Wild: true, Points: 40, Hands: SwapsHands},
	WildShuffle:  {Name: "Wild-Shuffle", Wild: true, Points: 40, Hands: ShufflesHands},
	WildBlank:    {Name: "Wild-Blank", Wild: true, Points: 40},
}

// LastRank is the highest rank that there is. It grows when a kind of card is added.
const LastRank = Rank(len(kinds) - 1)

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
