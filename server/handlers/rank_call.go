package handlers

import (
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/internal/codec"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/track"
)

// rankCall is the storage of one ranking, from the request's message to the response's. It is used again, and
// is the admission.Loan of its response.
type rankCall struct {
	read    *wire.Reader
	request strategy.Request
	ranking strategy.Ranking
	reply   *rankReply
	table   track.Table
	witness strategy.Witness
	drawn   int // a log's track.Table.DrawnIndex
	decoded codec.Storage
	lists   wire.Storage
}

var rankCalls = sync.Pool{New: func() any { return &rankCall{reply: new(rankReply)} }}

func newRankCall() *rankCall { return rankCalls.Get().(*rankCall) }

func (c *rankCall) Reply() proto.Message { return &c.reply.response }

// Release lets go of the request, and drops storage that an unusual one has made large.
func (c *rankCall) Release() {
	const mostSteps = 1024
	steps := 0
	for i := range c.ranking.Moves {
		steps += len(c.ranking.Moves[i].Plan)
	}
	if steps > mostSteps {
		return
	}
	c.request = strategy.Request{}
	c.witness.Watch(nil, 0)
	c.table.Clear()
	c.decoded.Clear()
	c.lists.Clear()
	rankCalls.Put(c)
}
