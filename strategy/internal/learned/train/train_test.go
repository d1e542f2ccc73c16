package train

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
)

func TestAssemblyEqualsItsPlainTwin(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("this CPU has no AVX2")
	}
	rng, trainer := engine.NewRand(1, 0), New(Settings{Seed: 1}, nil)
	fast, plain := &trainer.Weights, &trainer.Average
	for i := range net.Narrow - 1 {
		factor, inputs := rng.Float32()-0.5, []uint16{0, uint16(rng.Intn(len(fast.Rows))), uint16(len(fast.Rows) - 1)}
		addScaled(&fast.Mix[i+1], &fast.Mix[i], factor)
		addScaledPlain(&plain.Mix[i+1], &plain.Mix[i], factor)
		addToRows(fast.Rows, inputs[:i%4], &fast.Mix[i])
		addToRowsPlain(plain.Rows, inputs[:i%4], &plain.Mix[i])
	}
	if !reflect.DeepEqual(fast, plain) {
		t.Error("the assembly and plain Go differ")
	}
}

func TestStepsBringALevelAndAGapToTheirTargets(t *testing.T) {
	trainer, rng := New(Settings{Seed: 1, Steps: 1}, nil), engine.NewRand(1, 0)
	g := &trainer.game
	g.model = trainer.model
	g.draw(learned.Duel, &rng)
	g.players[0].script, g.players[1].script = learner, learner
	g.play(&rng)
	i := slices.IndexFunc(g.decisions, func(d decision) bool { return d.rival >= 0 })
	d, target := &g.decisions[i], goal.Value{Win: 0.7, Points: 40, Loss: 10, Delay: 0.7 * 12}
	rival := &g.branches[d.rival]
	rival.outcome, g.players[d.seat].goal.Objective = g.outcomeOf(i).Plus(goal.Value{Win: 0.2}, -1), goal.Points
	g.players[d.seat].goal.Style = goal.Brisk
	rival.outcome.Delay = 12*rival.outcome.Win + g.outcomeOf(i).Delay - 12*g.outcomeOf(i).Win
	for range 300 {
		trainer.fit(i, target)
		trainer.Adam.step(&trainer.Weights, &trainer.gradient, 0.0005)
		trainer.Weights.quantize(trainer.student)
	}
	var layers net.Layers
	made, other := trainer.guess(&d.inputs, &g.players[d.seat].goal, &layers), trainer.guess(&rival.inputs, &g.players[d.seat].goal, &layers)
	near := func(got, want, within float32) bool { return max(got-want, want-got) < within }
	if !near(made.Win, 0.7, 0.03) || !near(other.Win, 0.5, 0.03) || !near(made.Points, 40, 10) || !near(made.Loss, 10, 10) || !near(made.Delay/made.Win, 12, 2) {
		t.Errorf("came to %+v and %+v", made, other)
	}
}

// Both are played by the same code, so a branch of the very move that was made must end as the game did.
func TestABranchOfTheMoveMadeRepeatsTheGame(t *testing.T) {
	rng, g := engine.NewRand(2, 0), &game{model: new(*learned.Shipped().For(4, new(profile.Profile)))}
	for range 60 {
		g.draw(learned.Table, &rng)
		if g.players[0].script != learner || g.rules.KnockoutAt > 0 || g.opening != engine.OnNumber {
			continue
		}
		start := rng
		g.deal(&rng)
		g.memory.Lesson = nil
		first, _ := g.choose(&g.line, true, true)
		aside := g.playOut(&g.line, first)
		rng = start
		if g.play(&rng); g.outcomeOf(0) != aside {
			t.Fatalf("%+v: the game gives %+v, and the branch %+v", g.rules, g.outcomeOf(0), aside)
		}
	}
}

func TestARunFromAModelStartsWithItsAnswers(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/model1/duel.model")
	if err != nil {
		t.Fatal(err)
	}
	parent, err := learned.DecodeModel(file, learned.Duel)
	if err != nil {
		t.Fatal(err)
	}
	trainer := New(Settings{Seed: 1, Steps: 1}, parent)
	child, inputs := trainer.model, trainer.game.decisions[0].inputs.List()
	var was, is net.Layers
	parent.Net.Forward(&learned.NoInputs, inputs, &was)
	child.Net.Forward(&learned.NoInputs, inputs, &is)
	if was.Narrow != is.Narrow || is.Wide[net.Width-1] == 0 {
		t.Errorf("the layers were %v, and are %v", was, is)
	}
	if idle := trainer.idleUnits(new(engine.NewRand(2, 0))); len(idle) > 8 {
		t.Errorf("the units %v are still idle", idle)
	}
}

func TestAResumedRunEqualsAnUnbrokenOne(t *testing.T) {
	settings, dir := Settings{Kind: learned.Table, Seed: 3, Steps: 2}, t.TempDir()
	unbroken := New(settings, nil)
	var resumed *Trainer
	for !unbroken.Done() {
		unbroken.Advance()
		var err error
		if resumed, err = Resume(dir, settings, nil); err != nil {
			t.Fatal(err)
		}
		resumed.Advance()
		if err := resumed.Save(dir); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(resumed.state, unbroken.state) || !reflect.DeepEqual(resumed.model, unbroken.model) {
		t.Error("the runs differ")
	}
	settings.Seed++
	if _, err := Resume(dir, settings, nil); err == nil || !strings.Contains(err.Error(), "seed 3 and 2 steps") {
		t.Errorf("resuming with another seed: %v", err)
	}
}

// firstWeights and firstState spell out version 1 of the checkpoint, apart from the code that reads it.
type firstWeights struct {
	Rows    [2102][128]float32
	Mix     [32][128]float32
	MixBias [32]float32
	Out     [2][32]float32
	OutBias [2]float32
}

type firstState struct {
	Kind                           uint8
	Seed, Steps, Step, Games       uint64
	Weights, Average, Mean, Square firstWeights
	Evidence                       [16][6][2][3]float32
}

func TestACheckpointOfVersion1Opens(t *testing.T) {
	old := &firstState{Kind: 1, Seed: 7, Steps: 900, Step: 500, Games: 12345}
	old.Weights.Rows[2101][127], old.Average.Mix[31][5], old.Mean.Out[1][31], old.Square.OutBias[1] = 1, 2, 3, 4
	old.Evidence[15][5][1][2] = 5
	r, err := Resume(checkpointFolder(t, "table", "unostrat checkpoint 1", old), Settings{Kind: learned.Table, Seed: 7, Steps: 900}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := [...]float32{r.Weights.Rows[lastOf(t, "hoard:32")][127], r.Average.Mix[31][5], r.Adam.Mean.Out[1][31], r.Adam.Square.OutBias[1], r.Evidence.Signs[belief.Tiers-1][15][5][1][2]}
	if r.Step != 500 || r.Games != 12345 || got != [...]float32{1, 2, 3, 4, 5} {
		t.Errorf("step %d, %d games, and %v", r.Step, r.Games, got)
	}
}

func TestACheckpointOfVersion2Opens(t *testing.T) {
	old := &struct {
		Kind                           uint8
		Seed, Steps, Step, Games       uint64
		Weights, Average, Mean, Square struct {
			Rows    [2834][256]float32
			Mix     [32][256]float32
			MixBias [32]float32
			Out     [4][32]float32
			OutBias [4]float32
		}
		Evidence [16][6][2][3]float32
		Parent   uint32
	}{Kind: 1, Seed: 7, Steps: 900, Step: 500, Parent: 99}
	old.Weights.Rows[2833][255], old.Square.OutBias[3] = 1, 2
	const header = "unostrat checkpoint 2 inputs=2834 width=256 narrow=32 heads=4 layout=4a719d05"
	settings := Settings{Kind: learned.Table, Seed: 7, Steps: 900}
	r, err := Resume(checkpointFolder(t, "table", header, old), settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := [...]float32{r.Weights.Rows[lastOf(t, "heavy:10")][255], r.Adam.Square.OutBias[3]}; r.Step != 500 || r.Parent != 99 || got != [...]float32{1, 2} {
		t.Errorf("step %d, parent %d, and %v", r.Step, r.Parent, got)
	}
	settings.Kind = learned.Duel
	if _, err := Resume(checkpointFolder(t, "duel", header, old), settings, nil); err == nil || !strings.Contains(err.Error(), "wrong name") {
		t.Errorf("under the other model's name: %v", err)
	}
}

func TestACheckpointOfVersion3Opens(t *testing.T) {
	const clues = 1910
	old := &struct {
		Kind                           uint8
		Seed, Steps, Step, Games       uint64
		Weights, Average, Mean, Square struct {
			Rows    [56 + 16][256]float32
			Mix     [32][256]float32
			MixBias [32]float32
			Out     [4][32]float32
			OutBias [4]float32
		}
		ClueMean, ClueSquare [clues]float32
		Signs                [5][16][6][2][3]float32
		Clues                [clues]float32
		Parent               uint32
	}{Kind: 1, Seed: 7, Steps: 900, Step: 500, Parent: 99}
	old.Weights.Rows[71][255], old.Square.OutBias[3], old.ClueSquare[clues-1], old.Clues[clues-1] = 1, 2, 3, 4
	const header = "unostrat checkpoint 3 table width=256 narrow=32 heads=4 phase:56 shown:16"
	r, err := Resume(checkpointFolder(t, "table", header, old), Settings{Kind: learned.Table, Seed: 7, Steps: 900}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := [...]float32{r.Weights.Rows[lastOf(t, "shown:16")][255], r.Adam.Square.OutBias[3], r.ClueAdam.Square[clues-1], r.Evidence.Clues[clues-1]}
	if r.Step != 500 || r.Parent != 99 || got != [...]float32{1, 2, 3, 4} || r.Evidence.Traits[clues-1] != belief.NoLeanings {
		t.Errorf("step %d, parent %d, and %v", r.Step, r.Parent, got)
	}
}

func checkpointFolder(t *testing.T, kind, header string, numbers any) string {
	body, err := binary.Append(nil, binary.LittleEndian, numbers)
	if err != nil {
		t.Fatal(err)
	}
	sum, dir := crc32.Checksum(body, crc32.MakeTable(crc32.Castagnoli)), t.TempDir()
	file := binary.LittleEndian.AppendUint32(append([]byte(header+"\n"), body...), sum)
	if err := os.WriteFile(filepath.Join(dir, kind+".checkpoint"), file, 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

// lastOf is the last input of a group.
func lastOf(t *testing.T, group string) int {
	inputs, err := features.Classic.InputsOf([]string{group})
	if err != nil {
		t.Fatal(err)
	}
	return inputs[len(inputs)-1]
}
