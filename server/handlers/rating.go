package handlers

import (
	"fmt"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/uno"
)

func readRatings(messages []*unov1.Rating) ([]review.Rating, error) {
	if err := review.CheckRatingCount(len(messages)); err != nil {
		return nil, err
	}
	ratings := make([]review.Rating, len(messages))
	for i, m := range messages {
		if len(m.GetLeads()) != review.Levels || len(m.GetVariances()) != review.Levels {
			return nil, uno.Invalid(fmt.Sprintf("ratings[%d]", i), "lacks its evidence: send it back whole, with its %d leads and variances", review.Levels)
		}
		ratings[i] = review.Rating{
			Player: m.GetPlayer(), Legs: wire.Int(m.GetLegs()), FirstLeg: m.GetFirstLeg(), LastLeg: m.GetLastLeg(),
			Evidence: review.Evidence{Leads: [review.Levels]float64(m.GetLeads()), Variances: [review.Levels]float64(m.GetVariances())},
		}
	}
	return ratings, nil
}

func ratingProto(r *review.Rating) *unov1.Rating {
	return &unov1.Rating{
		Player: r.Player, Level: r.Level, Margin: r.Margin, Legs: uint32(r.Legs), FirstLeg: r.FirstLeg, LastLeg: r.LastLeg,
		Leads: r.Leads[:], Variances: r.Variances[:],
	}
}
