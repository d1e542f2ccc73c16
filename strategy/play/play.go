// Package play plays one leg between a person and bots, and keeps nothing between two calls.
//
// A game is its seed, its rules, its number of seats and every seat's moves. People keep games as
// links, so these must replay the same in every release. That is why the bots' moves are among them,
// and why the engine's deal and draws are pinned by a test here.
package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/story"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	// Version names the deal. A change in the cards that a seed brings needs a new one, beside this.
	Version = 1
	// MaxBots is the most opponents.
	MaxBots = 9
	// MaxMoves stops a leg that nobody finishes.
	MaxMoves = 2000
	// MaxNewMoves is the most that one call of [On] adds, besides a last call of UNO or a catch.
	MaxNewMoves = 200
	// Nobody is the winner of a leg that goes on, or was stopped.
	Nobody = engine.NoSeat
)

// person is the person's seat.
const person = 0

// Game is a leg so far. Only Bots is required.
type Game struct {
	// Version is that of the deal. 0 is 1.
	Version int
	Seed    uint64
	Rules   uno.Rules
	// Person is the id of seat 0. By default it is "You".
	Person string
	Bots   []Bot
	// Moves are every seat's. Only a wild and the naming of a colour need a Color.
	Moves []uno.Move
	// UnoCalls makes [uno.CallUno] and [uno.Catch] moves of the game. A seat that is left with one card
	// can be caught until it calls, or the next move is made.
	UnoCalls bool

	// Match, unless it is nil, is the standing before this leg, which the bots then play for.
	Match *strategy.Standing
	// LegsPlayed is how many came before. The first move passes clockwise from leg to leg, from the person on.
	LegsPlayed int
	// Reading is that of the Turn with which the leg before ended. Nil is a stranger's.
	Reading *float64

	// Model is what the bots have learned. Nil is the embedded one.
	Model *strategy.Model
	// Ceiling is that of a bot's [strategy.Budget] for a move.
	Ceiling int
}

// Bot is an opponent. The zero value plays at full strength, and is named by its seat.
type Bot struct {
	Name  string
	Skill int
	Style strategy.Style
}

// Turn is a game at the person's next choice, at its end, or after MaxNewMoves.
type Turn struct {
	// Moves are the game's, and those that followed.
	Moves []uno.Move
	// AskedAt are the indexes in Moves at which the person was asked, or caught a bot.
	AskedAt []int
	// Sights are the table after the game's moves, and after each new one that could be seen.
	Sights []Sight
	// Log shows the bots' cards only once the leg is Over.
	Log track.Log
	// Story is that of the Log. It has Hands only once the leg is Over.
	story.Story
	// Reading is the chance that the person is an expert, to the bot that moved last. It is nil until one has.
	Reading *float64

	// Legal are the person's moves, if the person is to choose. View is then the position.
	Legal []uno.Move
	View  uno.View

	Over bool
	// Blocked says that every seat in a row has neither laid nor drawn a card, and the person has none to lay.
	Blocked bool
	// Winner is a seat, or Nobody. It collects Points.
	Winner, Points int
	// Scores are those of a Match, with the Points. MatchOver says that the Winner has reached its target.
	Scores    []int
	MatchOver bool
}

// On replays a game's moves, and plays the bots on. Bad input gets a [*uno.FieldError].
func On(ctx context.Context, g *Game) (*Turn, error) {
	names, err := g.check()
	if err != nil {
		return nil, err
	}
	t := g.deal(names)
	for i, move := range g.Moves {
		if err := t.repeat(move); err != nil {
			return nil, uno.Invalid(fmt.Sprintf("moves[%d]", i), "%v", err)
		}
	}
	sights := []Sight{t.sight()}
	look := func() {
		if last := len(sights) - 1; sights[last].Entries == len(t.log.Entries) {
			sights = sights[:last]
		}
		sights = append(sights, t.sight())
	}
	shout := func() {
		if g.botsShout(t) {
			look()
		}
	}
	shout()
	for !t.ended() && !t.blocked() && !t.asksPerson() && len(t.moves) < len(g.Moves)+MaxNewMoves {
		m, err := g.choose(ctx, t)
		if err != nil {
			return nil, err
		}
		t.apply(m)
		look()
		shout()
	}
	turn, err := t.turn(sights)
	if err != nil {
		return nil, err
	}
	told, err := story.Tell(ctx, &turn.Log, g.Rules)
	if err != nil {
		return nil, err
	}
	if turn.Story = *told; !turn.Over {
		turn.Hands = nil
	}
	if t.botMovedAt != never {
		if turn.Reading, err = g.readPerson(ctx, names, t); err != nil {
			return nil, err
		}
	}
	if g.Match != nil {
		g.score(turn)
	}
	return turn, nil
}

// check returns the ids by seat.
func (g *Game) check() ([]string, error) {
	switch {
	case g.Version < 0 || g.Version > Version:
		return nil, uno.Invalid("version", "%d needs a later release of unostrat; this one reads up to %d", g.Version, Version)
	case len(g.Bots) < 1 || len(g.Bots) > MaxBots:
		return nil, uno.Invalid("bots", "want 1 to %d, got %d", MaxBots, len(g.Bots))
	case len(g.Moves) > MaxMoves:
		return nil, uno.Invalid("moves", "%d are more than the limit of %d", len(g.Moves), MaxMoves)
	case len(g.Person) > track.MaxIDBytes:
		return nil, uno.Invalid("player", "is longer than %d bytes", track.MaxIDBytes)
	case g.LegsPlayed < 0:
		return nil, uno.Invalid("legs_played", "%d is negative", g.LegsPlayed)
	case g.Reading != nil && !(*g.Reading >= 0 && *g.Reading <= 1):
		return nil, uno.Invalid("reading", "%v is not between 0 and 1", *g.Reading)
	case g.Match != nil:
		if err := g.Match.Validate(1+len(g.Bots), &g.Rules); err != nil {
			return nil, err
		}
	}
	names := []string{cmp.Or(g.Person, "You")}
	for i, bot := range g.Bots {
		field, name := fmt.Sprintf("bots[%d].", i), cmp.Or(bot.Name, "Bot "+strconv.Itoa(i+1))
		switch {
		case len(name) > track.MaxIDBytes:
			return nil, uno.Invalid(field+"name", "is longer than %d bytes", track.MaxIDBytes)
		case slices.Contains(names, name):
			return nil, uno.Invalid(field+"name", "%q is at the table already", name)
		case bot.Skill < 0 || bot.Skill > strategy.MaxSkill:
			return nil, uno.Invalid(field+"skill_level", "%d is not between 1 and %d", bot.Skill, strategy.MaxSkill)
		case bot.Style > strategy.Natural:
			return nil, uno.Invalid(field+"style", "unknown value %d", bot.Style)
		}
		names = append(names, name)
	}
	return names, g.Rules.Validate()
}

// choose is a bot's move, or one about which the person is not asked.
func (g *Game) choose(ctx context.Context, t *table) (engine.Move, error) {
	if len(t.legal) == 1 {
		return t.legal[0], ctx.Err()
	}
	if t.asksAgain() {
		return t.find(uno.Move{Action: uno.Pass})
	}
	request, err := g.request(t)
	if err != nil {
		return engine.Move{}, err
	}
	ranking, err := strategy.Rank(ctx, request)
	if err != nil {
		return engine.Move{}, err
	}
	return t.find(ranking.Moves[0].Move)
}

// request is that of the bot who is to move.
func (g *Game) request(t *table) (*strategy.Request, error) {
	bot, rng := g.Bots[t.Seat-1], engine.NewRand(g.Seed, uint64(len(t.moves)))
	request := &strategy.Request{
		Rules: g.Rules, Skill: bot.Skill, Style: bot.Style, Seed: new(rng.Uint64()), MaxMoves: 1,
		Model: g.Model, Budget: strategy.Budget{Ceiling: g.Ceiling},
	}
	if g.Match != nil {
		request.Objective, request.Match = strategy.Match, g.standingOf(t.Seat)
	}
	if g.Reading != nil {
		request.Readings = []strategy.Reading{{Seat: g.personFrom(t.Seat), Expert: *g.Reading}}
	}
	if err := t.look(&request.View, 0); err != nil {
		return nil, err
	}
	request.Witness = t.witness()
	return request, nil
}
