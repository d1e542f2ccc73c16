package client

import (
	"math"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Ratings has the latest rating of each player, by id. Make one, or fill it from your store. Like any map, it is not
// safe for concurrent use.
type Ratings map[string]*unov1.Rating

// For returns the ratings of a game's players, for the request to review it.
func (r Ratings) For(game *unov1.GameLog) (ratings []*unov1.Rating) {
	players := slices.Clone(game.GetPlayers())
	for _, e := range game.GetEntries() {
		if e.GetType() == unov1.EventType_EVENT_TYPE_JOIN && !slices.Contains(players, e.GetPlayer()) {
			players = append(players, e.GetPlayer())
		}
	}
	for _, player := range players {
		if rating := r[player]; rating != nil {
			ratings = append(ratings, rating)
		}
	}
	return ratings
}

// Note keeps the ratings that a review has brought up to date.
func (r Ratings) Note(review *unov1.ReviewGameResponse) {
	for _, p := range review.GetPlayers() {
		r[p.GetPlayer()] = p.GetRating()
	}
}

// EvenLevel is the skill level of the bot that gives a player even games. A stranger gets that of a usual casual player.
func (r Ratings) EvenLevel(player string) uint32 {
	const casual = 5
	if r[player].GetLegs() == 0 {
		return casual
	}
	return uint32(math.Round(r[player].GetLevel()))
}
