package combined

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

// challengeGame is a +4 under the challenge rule, as a zero-sum game. Its player bluffs or refrains
// when holding the colour, and always plays the card otherwise; its victim challenges or accepts,
// without knowing which. The payoffs are the player's.
type challengeGame struct {
	holds                                 float64 // the chance, to the victim, that the player holds the colour
	accepted, caught, vindicated, refrain float64
	// bluffs and challenges are how seldom and how often each side may turn out to do so.
	bluffs, challenges span
}

// span is the least and the most.
type span [2]float64

// free is the span of a side that plays as it likes.
var free = span{0, 1}

// readSpan is that of a side that is free if it is an expert, and otherwise keeps to the usual rate.
func readSpan(r belief.Reading, usual float64) span {
	return span{between(usual, 0, float64(r)), between(usual, 1, float64(r))}
}

func (s span) at(share float64) float64 { return between(s[0], s[1], share) }

// solve returns how often to bluff and to challenge, so that neither side gains by reading the other, as far
// as it is free to.
func (g *challengeGame) solve() (bluff, challenge float64) {
	const certain = 0.999
	payoff := func(bluff, challenge float64) float64 {
		holding := between(g.refrain, between(g.accepted, g.caught, challenge), bluff)
		return between(between(g.accepted, g.vindicated, challenge), holding, g.holds)
	}
	if most := g.challenges[1]; g.holds > certain && g.caught < g.accepted { // a challenge risks nothing
		if payoff(1, most) > payoff(0, most) {
			return g.bluffs[1], most
		}
		return g.bluffs[0], most
	}
	_, bluff, challenge = solve.TwoByTwo([2][2]float64{
		{payoff(g.bluffs[1], g.challenges[1]), payoff(g.bluffs[1], g.challenges[0])},
		{payoff(g.bluffs[0], g.challenges[1]), payoff(g.bluffs[0], g.challenges[0])},
	})
	return g.bluffs.at(bluff), g.challenges.at(challenge)
}

func between(from, to, share float64) float64 { return from + float64(share*(to-from)) }

// mix is a choice by lot between a bold move and a safe one.
type mix struct {
	bold, safe       *note // safe is nil where the best of the other moves is the safe one
	chance           float64
	bluff, challenge float64
}

// mixChallenge finds the equilibrium, if the asker can bluff or challenge.
func (c *Evaluator) mixChallenge() {
	var bluff, other, challenge, take *note
	better := func(n, than *note) bool { return than == nil || n.Merit > than.Merit }
	for i, m := range c.Moves {
		switch n := &c.notes[i]; {
		case c.Turn.IsBluff(m, &c.Hand):
			if better(n, bluff) {
				bluff = n
			}
		case m.Action == uno.Challenge && c.Turn.CanJudgeChallenge():
			challenge = n
		case m.Action == uno.Draw && c.Turn.Debt > 0:
			take = n
		case !n.shunned && better(n, other):
			other = n
		}
	}
	switch {
	case bluff != nil && other != nil:
		c.mixAsPlayer(bluff, other)
	case challenge != nil && take != nil:
		c.mixAsVictim(challenge, take)
	}
}

// answered values a +4 after its victim has answered: by accepting, by catching it, or by a wrong challenge.
func (c *Evaluator) answered(m engine.Move) (accepted, caught, vindicated goal.Value) {
	turn, e := &c.Turn, c.Turn.EffectOf(m)
	suppose := func(e engine.Effect) goal.Value { return c.judge.Suppose(&features.Prospect{Move: m, Effect: e}) }
	return suppose(turn.Taken(e)), suppose(turn.Caught(e, turn.Seat)), suppose(turn.Vindicated(e))
}

func (c *Evaluator) mixAsPlayer(bluff, other *note) {
	accepted, caught, vindicated := c.answered(bluff.Move)
	game := challengeGame{
		holds:    1 - float64(c.judge.Estimate(0).Lacks[c.Turn.Color]),
		accepted: c.merit(accepted), caught: c.merit(caught), vindicated: c.merit(vindicated), refrain: other.Merit,
		bluffs: free, challenges: readSpan(c.Sight.Reading(c.Turn.EffectOf(bluff.Move).Next), policy.ChallengeRate),
	}
	c.mix = mix{bold: bluff}
	c.mix.bluff, c.mix.challenge = game.solve()
	c.mix.chance = c.mix.bluff
	for i, m := range c.Moves {
		if c.Turn.IsBluff(m, &c.Hand) {
			accepted, caught, _ := c.answered(m)
			c.set(&c.notes[i], accepted.Towards(caught, float32(c.mix.challenge)))
			c.notes[i].mixed = true
		}
	}
}

func (c *Evaluator) mixAsVictim(challenge, take *note) {
	accused := c.Turn.Accused()
	im := &c.imagined
	im.start(c)
	im.turn.Debt = c.Turn.Vindicated(c.Turn.Standing()).Penalty
	wrong := im.value(c, append(im.moves[:0], c.Turn.Plain(uno.Draw)))

	im.turn.Debt, im.turn.Previous = 0, engine.NoColor
	im.memory.Reveal(0, accused, c.Turn.Top.Set()) // had it not been played, it would still be there
	refrained := im.value(c, im.turn.MovesOf(&c.Hand, im.moves[:0]))

	im.memory.CopyFrom(&c.Memory)
	im.memory.Observe(&engine.Event{Type: uno.EventPenalty, Seat: uint8(accused), Count: uint16(c.Turn.Debt)})
	right := im.value(c, im.turn.MovesOf(&c.Hand, im.moves[:0]))

	game := challengeGame{
		holds:    1 - float64(c.judge.Estimate(accused).Lacks[c.Turn.Previous]),
		accepted: -take.Merit, caught: -c.merit(right), vindicated: -c.merit(wrong), refrain: -c.merit(refrained),
		bluffs: readSpan(c.Sight.Reading(accused), policy.BluffRate), challenges: free,
	}
	c.mix = mix{bold: challenge, safe: take}
	c.mix.bluff, c.mix.challenge = game.solve()
	c.mix.chance = c.mix.challenge
	// The +4 was played, so a player who must hold the colour has bluffed, however unwisely.
	bluffs := float64(game.holds * max(c.mix.bluff, 0.01))
	c.set(challenge, wrong.Towards(right, float32(bluffs/(bluffs+1-game.holds))))
	challenge.mixed, take.mixed = true, true
}

// imagined is a position that differs from the task's in its turn and its memory.
type imagined struct {
	turn   engine.Turn
	memory belief.Memory
	sight  belief.Sight
	judge  learned.Judge
	moves  []engine.Move
}

func (im *imagined) start(c *Evaluator) {
	im.turn, im.sight = c.Turn, c.Sight
	im.memory.CopyFrom(&c.Memory)
	im.sight.Turn, im.sight.Memory = &im.turn, &im.memory
}

// value is that of the best of some moves.
func (im *imagined) value(c *Evaluator, moves []engine.Move) goal.Value {
	im.moves = moves
	im.judge.Look(&c.Model.Net, &im.sight, &c.Goal)
	_, best := im.judge.Best(moves)
	return best
}

// drawLot lets the seed pick from the mix. At an equilibrium the two moves are worth the same, so
// putting the pick just ahead changes the scores little.
func (c *Evaluator) drawLot() {
	if c.mix.bold == nil {
		return
	}
	rng := engine.NewRand(c.Seed, 1)
	bold := float64(rng.Float32()) < c.mix.chance
	picked, rest := c.mix.bold, c.mix.safe
	switch {
	case rest == nil && bold:
		c.raise(picked)
		return
	case rest == nil:
		c.raise(c.bestUnmixed())
		return
	case !bold:
		picked, rest = rest, picked
	}
	// A stacked card may be better than either, so the pick passes only the other.
	if picked.Merit <= rest.Merit {
		picked.Merit, rest.Merit = rest.Merit, picked.Merit-tieBreak
		picked.Win, rest.Win = rest.Win, picked.Win
	}
}

func (c *Evaluator) bestUnmixed() (best *note) {
	for i := range c.notes {
		if n := &c.notes[i]; !n.mixed && !n.shunned && (best == nil || n.Merit > best.Merit) {
			best = n
		}
	}
	return best
}
