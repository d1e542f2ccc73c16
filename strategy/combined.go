package strategy

import "github.com/unostrat/unostrat/strategy/internal/value"

func init() { evaluators[Combined] = rankCombined }

func rankCombined(j *job) error {
	var judge value.Judge
	points := j.request.Objective == Points
	judge.Look(&j.model().Net, &j.sight, points)
	for i := range j.verdicts {
		v := &j.verdicts[i]
		worth := judge.Value(v.move)
		v.score, v.win, v.hasWin = float64(worth.For(points)), float64(worth.Win), true
		j.explain(v, "By the learned evaluation.")
	}
	j.meter.Spend(len(j.verdicts))
	j.stats.ModelVersion = value.Version()
	return nil
}
