package arena

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
)

// startTracking starts the replay of the leg that has just been dealt, if anybody needs one.
func (t *table) startTracking() (err error) {
	if t.names == nil {
		return nil
	}
	log := record.NewLog(t.names, t.TopCard(), t.AllHands())
	if t.replay, err = track.Open(&log, t.Rules); err == nil {
		t.replay.Recall(0)
	}
	return err
}

// apply makes a move, and tells the replay of it. The step is empty unless the table is Logging.
func (t *table) apply(m engine.Move) (record.Step, error) {
	if !t.Logging {
		t.Apply(m)
		return record.Step{}, nil
	}
	logged := len(t.Log)
	step := record.Make(&t.Table, m)
	if t.memory != nil {
		for _, e := range t.Log[logged:] {
			t.memory.Observe(&e)
		}
	}
	if t.replay == nil {
		return step, nil
	}
	t.entries = step.Record(t.entries[:0], t.names)
	return step, t.replay.Follow(t.entries)
}
