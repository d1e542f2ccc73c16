package arena

import (
	"cmp"
	"context"
	"strconv"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Nobody is the winner of a leg or a game that was stopped at a tie.
const Nobody = engine.NoSeat

// table is where one worker plays its games, one after another in the same storage.
type table struct {
	match    *Match
	opening  engine.Opening
	maxTurns int

	engine.Table
	// dealt is the first leg of the deal in play, before any move.
	dealt engine.Table
	// order is the players as they sit in the deal's first game.
	order []int
	// players has an entry for each of the match's, and seats points to them for the leg in play.
	players []player
	seats   []*player
	// dice is the random players' chance in the leg in play.
	dice engine.Rand
	// replay follows the leg in play, if an evaluator is at the table. Its players are the seats.
	replay  *track.Table
	names   []string      // of the seats, for the replay; nil without an evaluator
	entries []track.Entry // of the latest move

	// memory is what the amateurs have seen of the leg in play, if there are any.
	memory *belief.Memory

	tally *tally
	// game, if set, receives every move, and steps counts them.
	game   *Game
	steps  int
	before engine.Table // the move that is being recorded
}

func newTable(m *Match) *table {
	n := len(m.Players)
	t := &table{
		match: m, maxTurns: n * cmp.Or(m.MaxRounds, DefaultMaxRounds),
		order: make([]int, n), players: make([]player, n), seats: make([]*player, n),
	}
	if m.AnyOpening {
		t.opening = engine.OnAnyCard
	}
	for i, p := range m.Players {
		t.players[i] = newPlayer(p, i, m)
		t.Logging = t.Logging || p.script == noScript
		if p.script == amateurScript {
			t.memory = new(belief.Memory)
		}
	}
	if t.Logging {
		for seat := range n {
			t.names = append(t.names, "in seat "+strconv.Itoa(seat))
		}
	}
	t.Logging = t.Logging || t.memory != nil
	return t
}

// playGames plays a run of the match's games, which starts with the first of a deal.
func (t *table) playGames(ctx context.Context, first, games int) (*tally, error) {
	t.tally = newTally(t.match)
	for deal := first / len(t.seats); games > 0; deal++ {
		seed := t.startDeal(deal)
		rotations := min(games, len(t.seats))
		for rotation := range rotations {
			winner, err := t.playGame(ctx, seed, rotation)
			if err != nil {
				return nil, err
			}
			t.tally.endGame(winner)
		}
		t.tally.endDeal(rotations)
		games -= rotations
	}
	return t.tally, nil
}

// startDeal seats the players and deals. It returns the seed of everything else in the deal.
func (t *table) startDeal(deal int) uint64 {
	rng := engine.NewRand(t.match.Seed, uint64(deal))
	// Rotation alone would keep everyone's neighbours, and it pays to sit beside a weak player.
	for i := range t.order {
		j := i
		if deal > 0 {
			j = rng.Intn(i + 1)
		}
		t.order[i] = t.order[j]
		t.order[j] = i
	}
	seed := rng.Uint64()
	t.deal(&t.dealt, seed)
	return seed
}

func (t *table) deal(into *engine.Table, seed uint64) {
	into.Logging = t.Logging
	into.Deal(t.match.Rules, len(t.seats), t.opening, engine.Rand(engine.Mix(seed)))
	if len(t.seats) == 2 {
		// Each seat then draws the same cards in both games of the deal, whenever it draws them.
		into.Deck.ShuffleTwoEnded()
	}
}

// playGame returns the player who won, or Nobody.
func (t *table) playGame(ctx context.Context, seed uint64, rotation int) (winner int, err error) {
	for i := range t.players {
		t.players[i].score = 0
	}
	t.CopyFrom(&t.dealt)
	t.Log = append(t.Log, t.dealt.Log...)
	for leg := 1; ; leg++ {
		if t.seat(seed, rotation+leg-1); t.memory != nil {
			t.seatAmateurs(leg == 1)
		}
		if err := t.playLeg(ctx); err != nil {
			return Nobody, err
		}
		winner := t.scoreLeg()
		if t.match.PlayOn {
			if err := t.playForPlaces(ctx); err != nil {
				return Nobody, err
			}
		}
		switch target := t.match.TargetScore; {
		case target == 0 || winner != Nobody && t.players[winner].score >= target:
			return winner, nil
		case leg == maxLegs:
			return soleLeast(len(t.players), func(i int) int { return -t.players[i].score }), nil
		}
		seed = engine.Mix(seed + 1)
		t.deal(&t.Table, seed)
	}
}

// seat starts a leg in which the player so many places along the order has seat 0.
//
// A player's chance belongs to its seat, so that players who are alike repeat each other's games and
// the luck cancels. Random players have no likeness to measure, so their games all differ.
func (t *table) seat(seed uint64, shift int) {
	t.dice = engine.NewRand(seed, uint64(uno.MaxSeats+shift))
	next := shift % len(t.seats)
	for seat := range t.seats {
		p := &t.players[t.order[next]]
		p.request.Witness = nil
		if t.seats[seat] = p; p.script != randomScript {
			p.rng = engine.NewRand(seed, uint64(seat))
		}
		if next++; next == len(t.seats) {
			next = 0
		}
	}
}

// unread is the evidence of the amateurs, who notice what a player did but weigh nothing.
var unread = sync.OnceValue(func() *belief.Evidence { return new(belief.NoEvidence()) })

// seatAmateurs starts their memory of a leg. They keep their habits for a whole game.
func (t *table) seatAmateurs(newGame bool) {
	var sizes [uno.MaxSeats]int
	for seat, p := range t.seats {
		if sizes[seat] = t.Hands[seat].Size(); newGame && p.script == amateurScript {
			p.habits.Draw(&p.rng)
		}
	}
	t.memory.Reset(unread(), &t.Turn, sizes[:len(t.seats)])
	t.memory.Settled = true
}

// playLeg plays until somebody goes out or the turns do.
func (t *table) playLeg(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if t.game != nil {
		t.recordDeal()
	}
	if err := t.startTracking(); err != nil {
		return err
	}
	for _, p := range t.seats {
		p.largestHand = 0
	}
	turns, err := t.playTurns(ctx)
	t.tally.turns.add(turns, 1)
	for _, p := range t.seats {
		t.tally.players[p.index].largestHands.add(p.largestHand, 1)
	}
	return err
}

func (t *table) playTurns(ctx context.Context) (turns int, err error) {
	for !t.Over() && turns < t.maxTurns {
		for seat, p := range t.seats {
			p.largestHand = max(p.largestHand, t.Hands[seat].Size())
		}
		var m engine.Move
		switch p := t.seats[t.Seat]; p.script {
		case randomScript:
			m = policy.RandomMove(&t.Table, &t.dice)
		case thumbScript:
			m = policy.ThumbMove(&t.Table, &p.rng)
		case amateurScript:
			m = p.habits.Move(&t.Table, t.memory, &p.rng)
		default:
			if m, err = p.ask(ctx, t); err != nil {
				return turns, err
			}
		}
		declined := t.Stage == engine.Jumping && m.Action == uno.Pass
		if t.game != nil {
			err = t.applyAndRecord(m, turns)
		} else {
			_, err = t.apply(m)
		}
		if err != nil {
			return turns, err
		}
		if !declined && t.Drawn == engine.NoCard && t.Stage != engine.Running && t.Stage != engine.Swapping {
			turns++
		}
	}
	return turns, nil
}

// scoreLeg counts the leg that has ended, and returns the player who won it, or Nobody.
func (t *table) scoreLeg() (winner int) {
	won := t.Winner
	t.tally.legs++
	if !t.Over() {
		t.tally.stopped++
		won = soleLeast(len(t.Hands), t.cardsLeft)
	}
	winner, points := Nobody, 0
	for seat, p := range t.seats {
		sums := &t.tally.players[p.index]
		sums.cards += t.cardsLeft(seat)
		if p.script == noScript {
			p.settleForecasts(sums, seat == won)
		}
		if won != Nobody && seat != won {
			lost := t.Points(seat)
			sums.lost += lost
			points += lost
		}
	}
	if won != Nobody {
		winner = t.seats[won].index
		t.players[winner].score += points
		t.tally.players[winner].points += points
	}
	if t.game != nil {
		t.recordEnd(winner, points)
	}
	return winner
}

// cardsLeft counts a seat that is out with the cards that knocked it out.
func (t *table) cardsLeft(seat int) int {
	if t.IsOut(seat) {
		return t.Rules.KnockoutAt
	}
	return t.Hands[seat].Size()
}

// soleLeast is the one index below n with the least value, or Nobody if several share it.
func soleLeast(n int, value func(int) int) int {
	at, least := 0, value(0)
	for i := 1; i < n; i++ {
		if v := value(i); v < least {
			at, least = i, v
		} else if v == least {
			at = Nobody
		}
	}
	return at
}
