// Package train learns the models of package learned by self-play. It is never in the request path.
//
// The network values the table just after a move, as the mover sees it, and plays every expert. It
// learns two things at once. The level of a value moves towards the λ-return of the same player's
// later moves: Sarsa(λ). That alone leaves the moves that are never made to guesswork, and spends the
// network on what no move changes. So the gap between the move made and a close rival moves towards
// the gap that playing both out finds.
//
// A run is a function of its settings and its first weights alone: it gives the same weights on any
// CPU, however often it is resumed.
package train

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Settings fix a run.
type Settings struct {
	Kind  learned.Kind
	Seed  uint64
	Steps uint64 // of the optimizer, each on a batch of decisions
}

// BatchSize is the fewest decisions of a classic model's step. Its last game is played to the end.
const BatchSize = 8192

// pace is how a kind of model learns.
type pace struct {
	batch int
	rate  float32 // at its peak
	// points is how much an error of a point counts.
	points float32
}

// paceOf has the models of the other editions take smaller steps, since their games cost more. Their
// legs score several times the points.
func paceOf(kind learned.Kind) pace {
	return [...]pace{
		features.Classic: {BatchSize, 7e-4, 0.5 / learned.PointsUnit},
		features.Mercy:   {BatchSize / 2, 4e-4, 0.1 / learned.PointsUnit},
		features.Flip:    {BatchSize / 2, 7e-4, 0.15 / learned.PointsUnit},
	}[kind.Edition()]
}

const (
	lambda   float32 = 0.87
	clueRate float32 = 0.008
	// gapWeight is how much more an error in a gap counts than one in a level, between two players.
	gapWeight float32 = 8
	// roundsWeight is how much an error of a round counts.
	roundsWeight float32 = 0.15 / learned.RoundsUnit
)

const (
	warmUpSteps = 100
	// averageRate is how fast the weights that play follow those that learn.
	averageRate = 0.02
	// A run from random weights starts with players who would put a lost game off for ever by drawing.
	// So they must find a draw better by peakPatience, which fades over patientSteps.
	peakPatience = 0.2
	patientSteps = 1500
)

// state is all that a checkpoint holds.
type state struct {
	Settings    Settings
	Step, Games uint64
	Weights     weights
	// Average trails Weights. It is what plays: the noise of single steps is larger than the
	// difference between many moves, and would swing the whole style of play from batch to batch.
	Average   weights
	Adam      adam
	Evidence  belief.Evidence
	ClueAdam  clueAdam
	TraitAdam traitAdam
	// Parent is the checksum of the model that the run started from, or 0 for random weights.
	Parent uint32
}

// Trainer is a run in progress.
type Trainer struct {
	state
	model    *learned.Model
	student  *net.Net // Weights in integers
	gradient weights
	clues    perClue
	traits   perTrait
	game     game
}

// blank has room for every number, and all are 0.
func blank(kind learned.Kind) *Trainer {
	t := &Trainer{model: learned.NewModel(), student: &learned.NewModel().Net}
	for _, w := range append(t.stored(), &t.gradient) {
		w.Rows = make([]vector, kind.Edition().Count())
	}
	return t
}

// New starts a run from a model, or from random weights if that is nil.
func New(s Settings, parent *learned.Model) *Trainer {
	t := blank(s.Kind)
	t.Settings, t.Evidence = s, belief.NoEvidence()
	if rng := t.stream(0); parent == nil {
		t.Weights.randomize(&rng)
	} else {
		t.Weights.inherit(&parent.Net)
		t.Evidence, t.Parent = parent.Evidence, parent.Checksum
		t.Average.approach(&t.Weights, 1)
		t.publish()
		for _, unit := range t.idleUnits(&rng) {
			t.Weights.silence(unit)
		}
		t.Weights.wake(0, &rng)
	}
	t.Average.approach(&t.Weights, 1)
	t.publish()
	return t
}

// stream is the chance of one step, counted from 1.
func (t *Trainer) stream(step uint64) engine.Rand {
	kind := t.Settings.Kind
	return engine.NewRand(t.Settings.Seed, uint64(kind-kind.Classic())<<32|step<<1|uint64(kind.Classic()))
}

func (t *Trainer) publish() {
	t.Weights.quantize(t.student)
	t.Average.quantize(&t.model.Net)
	t.model.Evidence = t.Evidence
}

// Done reports whether all steps are made.
func (t *Trainer) Done() bool { return t.Step >= t.Settings.Steps }

// Advance plays one batch of games and learns from it.
func (t *Trainer) Advance() {
	t.Step++
	rng, g := t.stream(t.Step), &t.game
	// The rates fall in a straight line, to almost nothing, so that the last steps average the noise out.
	left := max(1-float32(t.Step)/float32(t.Settings.Steps), 0.005)
	g.model, g.evidenceRate, g.patience = t.model, 0.0003+float32(0.003*left), 0
	if t.Parent == 0 {
		g.patience = peakPatience * max(1-float32(t.Step)/patientSteps, 0)
	}
	pace := paceOf(t.Settings.Kind)
	for decisions := 0; decisions < pace.batch; t.Games++ {
		g.draw(t.Settings.Kind, &rng)
		g.play(&rng)
		t.learn()
		t.clues.addGame(g)
		t.traits.addGame(g, &rng)
		decisions += len(g.decisions)
	}
	t.Adam.step(&t.Weights, &t.gradient, pace.rate*left*min(float32(t.Step)/warmUpSteps, 1))
	t.Average.approach(&t.Weights, max(averageRate, 8/float32(t.Step+8)))
	t.ClueAdam.step(&t.model.Evidence, &t.clues, float32(clueRate*left))
	t.TraitAdam.step(&t.model.Evidence, &t.traits, float32(clueRate*left))
	t.Evidence = t.model.Evidence
	t.publish()
}

// learn adds the gradient of the game just played, going back from its end.
func (t *Trainer) learn() {
	g := &t.game
	var returns [uno.MaxSeats]outlook
	copy(returns[:], g.ends[:g.seats])
	for i := len(g.decisions) - 1; i >= 0; i-- {
		d := &g.decisions[i]
		target := returns[d.seat].from(d.moment, g.playOn)
		if len(d.inputs.List()) > 0 {
			t.fit(i, target)
		}
		returns[d.seat] = outlook{d.Towards(target, lambda), d.moment}
	}
}

// fit adds the gradient of a decision's level, and of its gap to a rival if it has one.
func (t *Trainer) fit(i int, target goal.Value) {
	g := &t.game
	d := &g.decisions[i]
	aim := &g.players[d.seat].goal
	var layers, rivalLayers net.Layers
	guess := t.guess(&d.inputs, aim, &layers)
	miss := missOf(guess, target)
	if d.rival >= 0 {
		rival := &g.branches[d.rival]
		gapMiss := missOf(guess, g.outcomeOf(i)).Plus(missOf(t.guess(&rival.inputs, aim, &rivalLayers), rival.outcome), -1)
		// At a larger table the chances are smaller, and so is the noise in their gaps.
		weight := gapWeight * float32(math.Sqrt(float64(min(d.playing, 18))/2))
		miss = miss.Plus(gapMiss, weight)
		t.gradient.addGradient(&t.Weights, &rival.inputs, &rivalLayers, t.slopes(goal.Value{}.Plus(gapMiss, -weight), aim))
	}
	// In a crowd every chance is so small that its error would hardly count.
	miss = miss.Plus(missOf(guess, target), float32(max(d.playing-8, 0))/4)
	t.gradient.addGradient(&t.Weights, &d.inputs, &layers, t.slopes(miss, aim))
}

// missOf is a guess less its target. The rounds to a win are held against the target's chance of one, so that the
// luck in that chance is no part of their error.
func missOf(guess, target goal.Value) goal.Value {
	guess.Delay = float32(guess.Delay / guess.Win * target.Win)
	return guess.Plus(target, -1)
}

func (t *Trainer) guess(inputs *features.Inputs, aim *goal.Goal, layers *net.Layers) goal.Value {
	t.student.Forward(&learned.NoInputs, inputs.List(), layers)
	return learned.Read(t.student, layers, aim)
}

// slopes are those of the loss at each output, for the parts of a value that count for a goal.
// The loss is cross-entropy for a chance, and squared error for points and rounds.
func (t *Trainer) slopes(miss goal.Value, aim *goal.Goal) (slopes [net.Heads]float32) {
	pointsWeight := paceOf(t.Settings.Kind).points
	if slopes[learned.WinHead] = miss.Win; aim.Style == goal.Brisk {
		slopes[learned.RoundsHead] = roundsWeight * miss.Delay
	}
	switch aim.Objective {
	case goal.Points:
		slopes[learned.PointsHead], slopes[learned.LossHead] = pointsWeight*miss.Points, pointsWeight*miss.Loss
	case goal.Place:
		slopes[learned.WinHead] += float32(miss.Beaten / 2)
		slopes[learned.BeatenHead] = miss.Beaten
	}
	return slopes
}
