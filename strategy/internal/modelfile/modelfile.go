// Package modelfile reads and writes the files that training saves.
//
// A file is a line of text with its kind, its version and a header that describes its body, such as
// "unostrat model 3 duel width=256 ...", then the body's numbers, little-endian, then their CRC-32C.
package modelfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/internal/wholefile"
)

// Format is a kind of file, and the version of it that this build writes.
type Format struct {
	Name    string
	Version int
}

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	errDamaged = errors.New("the file is damaged: its size or checksum is wrong")
)

// Save writes parts, each of them what [binary.Append] takes, to path. The file is replaced whole or not at all.
func (f Format) Save(path, header string, parts []any) (err error) {
	file := fmt.Appendf(nil, "%s %d %s\n", f.Name, f.Version, header)
	start := len(file)
	for _, part := range parts {
		if file, err = binary.Append(file, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	file = binary.LittleEndian.AppendUint32(file, crc32.Checksum(file[start:], castagnoli))
	return wholefile.Write(path, file)
}

// File is one whose checksum was right.
type File struct {
	Version int
	Header  string
	body    []byte
}

// Open checks a file of this version or an earlier one.
func (f Format) Open(file []byte) (*File, error) {
	line, rest, _ := bytes.Cut(file, []byte("\n"))
	version, ok := strings.CutPrefix(string(line), f.Name+" ")
	if !ok {
		return nil, fmt.Errorf("not a file of kind %q", f.Name)
	}
	version, header, _ := strings.Cut(version, " ")
	n, err := strconv.Atoi(version)
	if err != nil || n < 1 || n > f.Version {
		return nil, fmt.Errorf("%s version %.20q, but this build reads up to version %d", f.Name, version, f.Version)
	}
	size := len(rest) - crc32.Size
	if size < 0 || crc32.Checksum(rest[:size], castagnoli) != binary.LittleEndian.Uint32(rest[size:]) {
		return nil, errDamaged
	}
	return &File{n, header, rest[:size]}, nil
}

// Fill reads the whole body into parts.
func (f *File) Fill(parts []any) error {
	b := f.body
	for _, part := range parts {
		n, err := binary.Decode(b, binary.LittleEndian, part)
		if err != nil {
			return errDamaged
		}
		b = b[n:]
	}
	if len(b) > 0 {
		return errDamaged
	}
	return nil
}
