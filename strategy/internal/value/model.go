package value

import (
	"bytes"
	_ "embed"
	"fmt"
	"hash/crc32"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/record"
)

// Model is all that was learned for one size of table.
type Model struct {
	Net      Net
	Evidence belief.Evidence
}

// ModelFormat is the format of a model file. Its version changes with the inputs, the shape of the
// network, and the signs.
var ModelFormat = record.Format{Name: "unostrat model", Version: 1}

var (
	//go:embed weights/duel.model
	duelFile []byte
	//go:embed weights/table.model
	tableFile []byte

	duel  = sync.OnceValue(func() *Model { return mustRead(duelFile) })
	table = sync.OnceValue(func() *Model { return mustRead(tableFile) })
)

func mustRead(file []byte) *Model {
	m := new(Model)
	if err := record.Read(bytes.NewReader(file), ModelFormat, m); err != nil {
		panic("value: the embedded weights do not fit this build: " + err.Error())
	}
	return m
}

// Shipped is the embedded model for a number of seats, which must not be changed. Two players have
// one of their own, since a Skip, a Reverse or a penalty gives them another turn.
func Shipped(seats int) *Model {
	if seats == 2 {
		return duel()
	}
	return table()
}

// Version names the embedded models, by their format and a checksum.
var Version = sync.OnceValue(func() string {
	sum := crc32.Update(crc32.ChecksumIEEE(duelFile), crc32.IEEETable, tableFile)
	return fmt.Sprintf("%d-%08x", ModelFormat.Version, sum)
})
