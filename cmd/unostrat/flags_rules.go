package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// ruleFlags choose the house rules: presets first, then single switches.
type ruleFlags struct {
	Rules                   []string `group:"Rules" help:"Presets to combine: ${presets}." placeholder:"PRESET"`
	Stacking                string   `group:"Rules" help:"What passes a debt on: none, draw-two-only, same-card, same-or-higher, any, any-color, by-value." placeholder:"KIND"`
	ReverseDeflects         *bool    `group:"Rules" help:"A Reverse sends a debt back."`
	SkipDeflects            *bool    `group:"Rules" help:"A Skip sends a debt on."`
	DeflectNeedsMatch       *bool    `group:"Rules" help:"Only a card that plays on the top card deflects."`
	DeflectionEndsStacking  *bool    `group:"Rules" help:"Only a further deflection answers a deflected debt."`
	VictimKeepsTurn         *bool    `group:"Rules" help:"Who takes a debt then plays."`
	WildDrawFour            string   `group:"Rules" help:"When a +4 plays: restricted, any-time, last-resort, challenge." placeholder:"MODE"`
	ChallengeStacked        *bool    `group:"Rules" help:"A stacked +4 may be challenged too, for the whole debt."`
	AfterDraw               string   `group:"Rules" help:"What follows a draw: may-play, must-play, play-any, turn-ends." placeholder:"MODE"`
	DrawUntilPlayable       *bool    `group:"Rules" help:"Who draws goes on until a card plays."`
	ForcedPlay              *bool    `group:"Rules" help:"Who can play must."`
	HandLimit               *uint32  `group:"Rules" help:"Draws and debts stop at so many cards." placeholder:"N"`
	KnockoutAt              *uint32  `group:"Rules" help:"Who reaches so many cards is out." placeholder:"N"`
	KnockoutSetsAside       *bool    `group:"Rules" help:"That hand stays out of play until the next reshuffle."`
	KnockoutAfterDebt       *bool    `group:"Rules" help:"That player first draws the whole debt."`
	KnockoutPoints          *uint32  `group:"Rules" help:"That player scores so much for the winner, in place of the cards." placeholder:"N"`
	MultiPlay               string   `group:"Rules" help:"Which number cards make a run in one turn: none, identical, same-number." placeholder:"KIND"`
	JumpIn                  *bool    `group:"Rules" help:"The twin of the top card plays out of turn."`
	ReverseNeverSkips       *bool    `group:"Rules" help:"A Reverse hands the turn over, even between two."`
	ReverseFourHitsOpponent *bool    `group:"Rules" help:"Between two, a Wild Reverse +4 goes to the opponent."`
	SevenZero               *bool    `group:"Rules" help:"A 7 swaps hands, and a 0 passes them along."`
	SevenSwaps              *bool    `group:"Rules" help:"A 7 swaps hands."`
	ZeroRotates             *bool    `group:"Rules" help:"A 0 passes the hands along."`
	OptionalSwap            *bool    `group:"Rules" help:"A card that swaps hands may be laid without a swap."`
	LastZeroRotates         *bool    `group:"Rules" help:"A last 0 passes the empty hand on, and the next player wins."`
	FinishCancelsDebt       *bool    `group:"Rules" help:"Nobody draws for a last card."`
	NoWildOnWild            *bool    `group:"Rules" help:"No wild plays on a wild."`
	NoWildFinish            *bool    `group:"Rules" help:"Nobody goes out on a wild."`
	NoActionFinish          *bool    `group:"Rules" help:"Nobody goes out on a coloured card that is no number."`
	NoDrawFinish            *bool    `group:"Rules" help:"Nobody goes out on a draw card."`
	Flip                    *bool    `group:"Rules" help:"The game is UNO Flip, as with --rules flip."`
	HiddenBacks             *bool    `group:"Rules" help:"In UNO Flip, no backs of other hands or of the draw pile are shown."`
	Decks                   *uint32  `group:"Rules" help:"How many decks; by default the fewest that fit." placeholder:"N"`
	Copies                  []string `group:"Rules" help:"Copies in one deck, such as wilds=16. ${kinds}" placeholder:"KIND=N"`
}

// rules returns what the flags make of a request file's rules, which may be nil. Presets replace those.
func (f *ruleFlags) rules(m *unov1.Rules) (*unov1.Rules, error) {
	if m == nil || len(f.Rules) > 0 {
		preset, err := uno.Preset(f.Rules...)
		if err != nil {
			return nil, fmt.Errorf("--rules: %w", err)
		}
		m = wire.RulesProto(preset)
	} else if m.GetPreset() != "" { // spelled out, so that a flag can turn one of its switches off
		rules, err := wire.Rules(m)
		if err != nil {
			return nil, err
		}
		m = wire.RulesProto(rules)
	}
	set(&m.ReverseDeflects, f.ReverseDeflects)
	set(&m.SkipDeflects, f.SkipDeflects)
	set(&m.DeflectNeedsMatch, f.DeflectNeedsMatch)
	set(&m.DeflectionEndsStacking, f.DeflectionEndsStacking)
	set(&m.ReverseFourHitsOpponent, f.ReverseFourHitsOpponent)
	set(&m.VictimKeepsTurn, f.VictimKeepsTurn)
	set(&m.ChallengeStacked, f.ChallengeStacked)
	set(&m.DrawUntilPlayable, f.DrawUntilPlayable)
	set(&m.ForcedPlay, f.ForcedPlay)
	set(&m.HandLimit, f.HandLimit)
	set(&m.KnockoutAt, f.KnockoutAt)
	set(&m.JumpIn, f.JumpIn)
	set(&m.ReverseNeverSkips, f.ReverseNeverSkips)
	set(&m.SevenZero, f.SevenZero)
	set(&m.SevenSwaps, f.SevenSwaps)
	set(&m.ZeroRotates, f.ZeroRotates)
	set(&m.NoWildOnWild, f.NoWildOnWild)
	set(&m.NoWildFinish, f.NoWildFinish)
	set(&m.NoActionFinish, f.NoActionFinish)
	set(&m.NoDrawFinish, f.NoDrawFinish)
	set(&m.KnockoutSetsAside, f.KnockoutSetsAside)
	set(&m.KnockoutAfterDebt, f.KnockoutAfterDebt)
	set(&m.KnockoutPoints, f.KnockoutPoints)
	set(&m.OptionalSwap, f.OptionalSwap)
	set(&m.LastZeroRotates, f.LastZeroRotates)
	set(&m.FinishCancelsDebt, f.FinishCancelsDebt)
	set(&m.Flip, f.Flip)
	set(&m.HiddenBacks, f.HiddenBacks)
	set(&m.Decks, f.Decks)
	return m, cmp.Or(
		setEnum(&m.Stacking, "--stacking", f.Stacking),
		setEnum(&m.WildDrawFour, "--wild-draw-four", f.WildDrawFour),
		setEnum(&m.AfterDraw, "--after-draw", f.AfterDraw),
		setEnum(&m.MultiPlay, "--multi-play", f.MultiPlay),
		f.setCopies(m),
	)
}

// kindsHelp lists what --copies takes.
func kindsHelp() string {
	names := map[bool][]string{}
	for _, rank := range uno.DeckFields() {
		kind := rank.Kind()
		names[kind.Wild] = append(names[kind.Wild], strings.ReplaceAll(kind.Field, "_", "-"))
	}
	return fmt.Sprintf("In each colour: %s. In all: %s.", strings.Join(names[false], ", "), strings.Join(names[true], ", "))
}

// setCopies takes the kinds of card by the names of the deck's fields.
func (f *ruleFlags) setCopies(m *unov1.Rules) error {
	for _, item := range f.Copies {
		m.Deck = cmp.Or(m.GetDeck(), &unov1.Deck{})
		deck := m.GetDeck().ProtoReflect()
		kind, number, _ := strings.Cut(strings.ToLower(item), "=")
		field := deck.Descriptor().Fields().ByName(protoreflect.Name(strings.ReplaceAll(strings.TrimSpace(kind), "-", "_")))
		copies, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32)
		if field == nil || err != nil {
			return fmt.Errorf("--copies: want KIND=N, such as wilds=16, got %q; --help lists the kinds", item)
		}
		deck.Set(field, protoreflect.ValueOfUint32(uint32(copies)))
	}
	return nil
}
