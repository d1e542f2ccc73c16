package train

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A game that goes nowhere ends after so many moves, and some more for each seat. Everybody loses it.
const (
	maxMoves     = 600
	movesPerSeat = 60
)

// moment is how many are playing, and how many rounds have passed.
type moment struct {
	playing int
	rounds  float32
}

// outlook is a seat's value at a moment.
type outlook struct {
	goal.Value
	moment
}

// from is the value as seen from an earlier moment. Where play goes on, those who have left since
// have finished ahead.
func (o outlook) from(earlier moment, playOn bool) goal.Value {
	if playOn && o.playing < earlier.playing {
		return o.Behind(o.playing, earlier.playing)
	}
	return o.After(o.rounds - earlier.rounds)
}

// decision is one move of a learner.
type decision struct {
	outlook
	inputs features.Inputs // none if the value was computed
	seat   int
	// waited says that another seat has moved since this one last did.
	waited bool
	// rival is the index of the branch that tried another move here, or -1.
	rival int
}

// line is a game as it stands.
type line struct {
	table  engine.Table
	memory belief.Memory
	// dice is the chance of the scripted players, and of the blur.
	dice   engine.Rand
	rounds float32
}

func (l *line) now() moment { return moment{l.table.Playing(), l.rounds} }

// game plays training games in storage of its own.
type game struct {
	lineup
	line
	model *learned.Model
	// patience is how much better than playing a learner must find drawing, to choose it.
	patience float32

	decisions []decision
	ends      [uno.MaxSeats]outlook
	branches  []branch

	aside  line // where a branch is played
	judge  learned.Judge
	sight  belief.Sight
	backs  belief.Backs
	moves  []engine.Move
	merits []float32
	chosen features.Inputs

	// What the lessons for the evidence need.
	drawn        [uno.MaxSeats]engine.Card
	evidenceRate float32
	noticed      []noticed
}

// play plays one game of the lineup, and fits the model's evidence to the true hands on the way.
func (g *game) play(rng *engine.Rand) {
	t := &g.table
	g.deal(rng)
	for n, previous := 0, engine.NoSeat; !t.Over() && n < maxMoves+movesPerSeat*g.seats; n++ {
		seat := t.Seat
		m, value := g.choose(&g.line, n == 0, true)
		if g.players[seat].script == learner && !g.drawsOn(rng) {
			g.note(m, decision{outlook: outlook{value, g.now()}, seat: seat, waited: seat != previous, rival: -1}, rng)
		}
		g.drawn[seat], previous = t.Drawn, seat
		if before := g.now(); g.apply(&g.line, m) {
			g.ends[seat] = outlook{goal.Value{Win: 1, Beaten: 1}, before}
		}
	}
	for seat := range g.seats {
		if t.Over() && g.ends[seat].playing == 0 {
			g.ends[seat] = outlook{learned.Outcome(t, g.players[seat].team), g.now()}
		}
	}
}

// drawsOn reports whether the mover must go on drawing, and that is not to be learned from. Where draws go on until
// a card plays, there would be more such decisions than real ones.
func (g *game) drawsOn(rng *engine.Rand) bool {
	return g.table.Drawn != engine.NoCard && g.moves[0].Action == uno.Draw && percent(rng, 85)
}

func (g *game) deal(rng *engine.Rand) {
	t := &g.table
	t.Logging = true
	t.Deal(g.rules, g.seats, g.opening, engine.Rand(rng.Uint64()))
	t.Log, t.Deck.Order, g.dice = t.Log[:0], engine.PerSeat, engine.Rand(rng.Uint64())
	t.Team, g.rounds = g.players[0].team, 0
	var sizes [uno.MaxSeats]int
	for seat := range t.Hands {
		sizes[seat] = t.Hands[seat].Size()
	}
	g.memory.Reset(&g.model.Evidence, &t.Turn, sizes[:g.seats])
	for seat := range g.seats {
		g.memory.Expect(seat, g.players[seat].repute)
	}
	g.memory.Lesson, g.memory.Noticed, g.noticed = nil, g.notice, g.noticed[:0]
	// Other decks have other odds, and a classic model has enough games in which no hand moves.
	if !t.NumbersMoveHands() && g.rules.Deck == (uno.Deck{}) && g.rules.KnockoutAt == 0 || g.rules == noMercy {
		g.memory.Lesson = g.learn
	}
	g.decisions, g.branches, g.ends = g.decisions[:0], g.branches[:0], [uno.MaxSeats]outlook{}
}

// apply makes a move, and reports whether the mover went out with it and the others play on.
func (g *game) apply(l *line, m engine.Move) (left bool) {
	t := &l.table
	l.rounds += 1 / float32(t.Playing())
	if t.Apply(m); t.Over() {
		left = g.playOn && t.PlayOn()
	}
	if t.Over() {
		return left
	}
	if l.memory.Follow(t); g.glimpses && t.Seat != g.host && t.Drawn == engine.NoCard && percent(&l.dice, 20) {
		l.memory.Reveal(g.host, t.Seat, t.Hand().Set().Pick(uint32(l.dice.Uint64())).Set())
	}
	return left
}

// choose is the mover's move. A learner's is valued if it has a choice or a value is wanted; the
// game's moves and merits are then that decision's.
func (g *game) choose(l *line, opening, valued bool) (choice engine.Move, value goal.Value) {
	t := &l.table
	p := &g.players[t.Seat]
	dice := engine.Rand(l.dice.Uint64())
	if p.byThumb {
		return policy.ThumbMove(t, &dice), value
	}
	if p.script == casual {
		return p.habits.Move(t, &l.memory, &dice), value
	}
	g.sight = belief.Sight{Turn: &t.Turn, Hand: t.Hand(), Memory: &l.memory, Recall: p.recall, Team: p.team, Forgetful: p.forgetful}
	if opening { // an empty history looks like none
		g.sight.Recall = belief.Nothing
	}
	g.moves, g.merits = t.Moves(g.moves[:0]), g.merits[:0]
	options := p.goal.Options(&g.sight, g.moves)
	if len(options) == 1 && (!valued || p.script != learner) {
		return options[0], value
	}
	g.sight.Watch(t, &g.backs, p.insight)
	g.judge.Look(&g.model.Net, &g.sight, &p.goal)
	spread, highest := 2*p.blur/float32(t.Playing()), float32(0)
	for i, m := range options {
		v := g.judge.Value(m)
		g.merits = append(g.merits, p.goal.Merit(v))
		blurred := g.merits[i] + float32(spread*(dice.Float32()-dice.Float32()))
		if goal.Declines(&t.Turn, m) {
			if blurred -= g.patience; t.Playable(t.Hand()).Meets(engine.Colored) {
				blurred -= p.reluctance
			}
		}
		if i == 0 || blurred > highest {
			choice, highest, value = m, blurred, v
			if l == &g.line {
				g.judge.Inputs(&g.chosen)
			}
		}
	}
	return choice, value
}

// note keeps the decision that choose has just made in the main line, and may try another move beside it.
func (g *game) note(m engine.Move, d decision, rng *engine.Rand) {
	if d.inputs = g.chosen; len(d.inputs.List()) > 0 {
		if rival, ok := g.pickRival(m, rng); ok && g.branch(rival) {
			d.rival = len(g.branches) - 1
		}
	}
	g.decisions = append(g.decisions, d)
}

// learn holds a sign against the cards that it was about.
func (g *game) learn(lesson belief.Lesson) {
	if lesson.Seat == g.host { // it plays to exploit, which is not what experts are expected to do
		return
	}
	t := &g.table
	if g.rules == noMercy && slices.ContainsFunc(t.Log, func(e engine.Event) bool { return e.Moved != uno.LeavesHands || e.Out || e.Shown != engine.NotShown }) {
		return // the true hands have changed since the sign
	}
	var truth engine.Hand
	if lesson.NewestOnly {
		if g.drawn[lesson.Seat] == engine.NoCard {
			return
		}
		truth.Add(g.drawn[lesson.Seat])
	} else if truth = t.Hands[lesson.Seat]; t.Seat == lesson.Seat && t.Drawn != engine.NoCard {
		truth.Remove(t.Drawn)
	}
	lesson.Learn(&truth, g.evidenceRate)
}
