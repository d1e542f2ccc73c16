package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wholefile"
)

// ratingsFile is the value of a flag that names where ratings are kept from one review to the next. The file is a
// review's request with nothing but its ratings.
type ratingsFile string

// read gives no ratings if the flag is not given, or the file is not there yet.
func (f ratingsFile) read(ctx context.Context) (client.Ratings, error) {
	if f == "-" {
		return nil, errors.New("--ratings: name a file, since it is written again")
	}
	stored, ratings := &unov1.ReviewGameRequest{}, client.Ratings{}
	if err := (&requestFlag{string(f)}).read(ctx, stored); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if !proto.Equal(stored, &unov1.ReviewGameRequest{Ratings: stored.GetRatings()}) {
		return nil, fmt.Errorf("--ratings: %s holds more than ratings, and would be overwritten", f)
	}
	for _, rating := range stored.GetRatings() {
		if known := ratings[rating.GetPlayer()]; known == nil || rating.GetLegs() > known.GetLegs() {
			ratings[rating.GetPlayer()] = rating
		}
	}
	return ratings, nil
}

// save does nothing when the flag is not given.
func (f ratingsFile) save(ratings client.Ratings) error {
	if f == "" {
		return nil
	}
	stored := &unov1.ReviewGameRequest{}
	for _, player := range slices.Sorted(maps.Keys(ratings)) {
		stored.Ratings = append(stored.Ratings, ratings[player])
	}
	text, err := formatJSON(stored)
	if err != nil {
		return err
	}
	return wholefile.Write(string(f), text)
}
