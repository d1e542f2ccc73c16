// Package record reads and writes the files that training saves.
//
// A file is a line of text with its kind and version, such as "unostrat model 1", then one struct of
// fixed size, little-endian, then the CRC-32C of that struct.
package record

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
)

// Format is a kind of file, and the version of it that this build writes.
type Format struct {
	Name    string
	Version int
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func (f Format) header() string { return fmt.Sprintf("%s %d\n", f.Name, f.Version) }

// Save writes body to path. The file is replaced whole or not at all.
func Save[T any](path string, f Format, body *T) error {
	file, err := binary.Append([]byte(f.header()), binary.LittleEndian, body)
	if err != nil {
		return err
	}
	file = binary.LittleEndian.AppendUint32(file, crc32.Checksum(file[len(f.header()):], castagnoli))
	if err := os.WriteFile(path+".tmp", file, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}

// Read fills body from a file of format f.
func Read[T any](r io.Reader, f Format, body *T) error {
	in := bufio.NewReader(r)
	header, _ := in.ReadSlice('\n') // a header that is cut off fails the comparison
	if string(header) != f.header() {
		if version, ok := strings.CutPrefix(string(header), f.Name+" "); ok {
			return fmt.Errorf("%s version %q, but this build reads version %d", f.Name, strings.TrimSuffix(version, "\n"), f.Version)
		}
		return fmt.Errorf("not a file of kind %q", f.Name)
	}
	size := binary.Size(body)
	data, err := io.ReadAll(io.LimitReader(in, int64(size)+crc32.Size+1))
	if err != nil {
		return err
	}
	if len(data) != size+crc32.Size || crc32.Checksum(data[:size], castagnoli) != binary.LittleEndian.Uint32(data[size:]) {
		return errors.New("the file is damaged: its size or checksum is wrong")
	}
	_, err = binary.Decode(data, binary.LittleEndian, body)
	return err
}
