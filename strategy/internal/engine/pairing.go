package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Pair is a card of UNO Flip, by its face on each side. A face that is not known is NoCard.
type Pair [2]Card

// NoPair is a card of which nothing is known.
var NoPair = Pair{NoCard, NoCard}

// PackPair takes a card whose face is on a side. Either face may be left out.
func PackPair(card uno.Card, side uno.Side) (p Pair) {
	p[side], p[side.Other()] = PackCard(card), PackCard(card.Turned())
	return p
}

// On is the inverse of PackPair.
func (p Pair) On(side uno.Side) uno.Card {
	return p[side].On(side).Backed(p[side.Other()].On(side.Other()))
}

// Whole reports whether both faces are known.
func (p Pair) Whole() bool { return p[uno.Light] != NoCard && p[uno.Dark] != NoCard }

// Compare orders pairs by their light faces, and then by their dark ones.
func (p Pair) Compare(other Pair) int { return slices.Compare(p[:], other[:]) }

// darkBacks has the dark faces behind the copies of each light one. Mattel does not publish them: see docs/flip.md for
// where they come from.
var darkBacks = map[string]string{
	"R1": "Pink-3 Purple-2", "Y1": "Pink-SkipAll Wild", "G1": "Orange-5 Orange-Flip", "B1": "Purple-SkipAll Purple-SkipAll",
	"R2": "Orange-Reverse Purple-Draw5", "Y2": "Teal-1 Teal-8", "G2": "Teal-Draw5 Teal-SkipAll", "B2": "Orange-8 Pink-6",
	"R3": "Pink-7 Wild-DrawColor", "Y3": "Pink-Draw5 Purple-1", "G3": "Pink-Flip Purple-2", "B3": "Purple-8 Teal-2",
	"R4": "Orange-Flip Purple-Draw5", "Y4": "Pink-Draw5 Purple-Flip", "G4": "Pink-8 Teal-9", "B4": "Purple-1 Teal-Draw5",
	"R5": "Pink-2 Teal-5", "Y5": "Purple-9 Teal-8", "G5": "Orange-7 Teal-4", "B5": "Orange-Reverse Pink-9",
	"R6": "Orange-9 Pink-SkipAll", "Y6": "Orange-SkipAll Wild-DrawColor", "G6": "Pink-5 Wild-DrawColor", "B6": "Purple-Reverse Teal-SkipAll",
	"R7": "Orange-1 Purple-5", "Y7": "Orange-2 Purple-6", "G7": "Orange-6 Teal-2", "B7": "Orange-3 Orange-SkipAll",
	"R8": "Purple-Reverse Teal-7", "Y8": "Orange-2 Pink-1", "G8": "Pink-Reverse Teal-9", "B8": "Teal-4 Teal-Reverse",
	"R9": "Purple-5 Teal-Reverse", "Y9": "Purple-4 Teal-5", "G9": "Orange-Draw5 Pink-Reverse", "B9": "Orange-5 Purple-Flip",
	"R-Draw1": "Pink-3 Pink-4", "Y-Draw1": "Pink-1 Purple-8", "G-Draw1": "Orange-6 Teal-6", "B-Draw1": "Pink-6 Teal-6",
	"R-Skip": "Orange-Draw5 Wild", "Y-Skip": "Orange-3 Teal-Flip", "G-Skip": "Orange-9 Purple-4", "B-Skip": "Pink-9 Teal-1",
	"R-Reverse": "Purple-3 Teal-7", "Y-Reverse": "Teal-Flip Wild", "G-Reverse": "Orange-1 Pink-7", "B-Reverse": "Orange-4 Wild",
	"R-Flip": "Pink-8 Purple-3", "Y-Flip": "Orange-8 Pink-4", "G-Flip": "Teal-3 Wild-DrawColor", "B-Flip": "Purple-6 Purple-7",
	"Wild":       "Pink-5 Pink-Flip Purple-7 Teal-3",
	"Wild-Draw2": "Orange-4 Orange-7 Pink-2 Purple-9",
}

// Pairing is the cards of the boxed game, in order. Nobody may change it.
var Pairing = func() (pairs []Pair) {
	for code, backs := range darkBacks {
		for back := range strings.FieldsSeq(backs) {
			light, lightErr := uno.ParseCard(code)
			dark, darkErr := uno.ParseCard(back)
			if err := cmp.Or(lightErr, darkErr); err != nil {
				panic(err)
			}
			pairs = append(pairs, Pair{PackCard(light), PackCard(dark)})
		}
	}
	slices.SortFunc(pairs, Pair.Compare)
	return pairs
}()

// Behind lists the faces that the Pairing has behind the copies of a face on a side. Nobody may change them.
func Behind(face Card, side uno.Side) []Card { return behind[side&1][face%Faces] }

var behind = func() (faces [2][Faces][]Card) {
	for _, pair := range Pairing {
		for side, face := range pair {
			faces[side][face] = append(faces[side][face], pair[1-side])
		}
	}
	return faces
}()

// Boxed reports whether the Pairing has a card with such faces, as far as they are known.
func (p Pair) Boxed() bool {
	return !p.Whole() || slices.Contains(Behind(p[uno.Light], uno.Light), p[uno.Dark])
}
