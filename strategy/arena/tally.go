package arena

import (
	"maps"
	"slices"
	"time"
)

// tally sums what happened in some deals. It holds integers, whose sums are the same however the
// deals are split up.
type tally struct {
	deals, games, legs, stopped int
	turns                       histogram // of each leg
	gameSquares                 int       // of each deal's games
	players                     []playerTally
	duel                        duel
}

type playerTally struct {
	wins     int
	dealWins int // in the deal in play
	// Over the deals: the player's wins squared, and times the deal's games.
	winSquares, winProducts int

	cards, points, lost int       // at the ends of legs
	halfPlaces          int       // twice the places, since some are shared
	largestHands        histogram // of each leg
	decisions           int
	thinking            time.Duration
	forecasts           forecasts
}

func newTally(m *Match) *tally {
	return &tally{players: make([]playerTally, len(m.Players)), duel: newDuel(m)}
}

func (t *tally) endGame(winner int) {
	t.games++
	if winner != Nobody {
		t.players[winner].dealWins++
	}
}

// endDeal takes fewer games than seats only for a match's last deal.
func (t *tally) endDeal(games int) {
	t.deals++
	t.gameSquares += games * games
	if games == len(t.players) {
		t.duel.note(t.players)
	}
	for i := range t.players {
		p := &t.players[i]
		p.wins += p.dealWins
		p.winSquares += p.dealWins * p.dealWins
		p.winProducts += p.dealWins * games
		p.dealWins = 0
	}
}

func (t *tally) add(more *tally) {
	t.deals += more.deals
	t.games += more.games
	t.legs += more.legs
	t.stopped += more.stopped
	t.turns.merge(more.turns)
	t.gameSquares += more.gameSquares
	t.duel.add(&more.duel)
	for i := range t.players {
		p, q := &t.players[i], &more.players[i]
		p.wins += q.wins
		p.winSquares += q.winSquares
		p.winProducts += q.winProducts
		p.cards += q.cards
		p.points += q.points
		p.lost += q.lost
		p.halfPlaces += q.halfPlaces
		p.largestHands.merge(q.largestHands)
		p.decisions += q.decisions
		p.thinking += q.thinking
		p.forecasts.add(&q.forecasts)
	}
}

// histogram has how often each number came up.
type histogram map[int]int

func (h *histogram) add(number, times int) {
	if *h == nil {
		*h = histogram{}
	}
	(*h)[number] += times
}

func (h *histogram) merge(more histogram) {
	for number, times := range more {
		h.add(number, times)
	}
}

func (h *histogram) sum() (sum int) {
	for number, times := range *h {
		sum += number * times
	}
	return sum
}

// p99 is the least number that no more than a hundredth of all n exceed.
func (h *histogram) p99(n int) (number int) {
	above := n
	for _, number = range slices.Sorted(maps.Keys(*h)) {
		if above -= (*h)[number]; 100*above <= n {
			break
		}
	}
	return number
}

// forecasts counts win probabilities by the tenth that they fall in.
type forecasts [10]struct {
	made, won int
	sum       int64 // in millionths
}

const million = 1e6

func (f *forecasts) note(probability float64) {
	tenth := &f[min(int(probability*10), len(f)-1)]
	tenth.made++
	tenth.sum += int64(probability * million)
}

func (f *forecasts) add(more *forecasts) {
	for i := range f {
		f[i].made += more[i].made
		f[i].won += more[i].won
		f[i].sum += more[i].sum
	}
}
