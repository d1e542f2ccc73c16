package main

import (
	"fmt"
	"path/filepath"
	"strings"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wholefile"
)

// pictureFile is the value of a flag that names a file to draw into. Its extension picks the format.
type pictureFile string

var pictureFormats = map[string]unov1.PictureFormat{
	".svg": unov1.PictureFormat_PICTURE_FORMAT_SVG,
	".dot": unov1.PictureFormat_PICTURE_FORMAT_DOT,
	".gv":  unov1.PictureFormat_PICTURE_FORMAT_DOT,
}

// format is unspecified when the flag is not given.
func (f pictureFile) format() unov1.PictureFormat {
	return pictureFormats[strings.ToLower(filepath.Ext(string(f)))]
}

// Validate is called by kong.
func (f pictureFile) Validate() error {
	if f != "" && f.format() == unov1.PictureFormat_PICTURE_FORMAT_UNSPECIFIED {
		return fmt.Errorf("%q must end in .svg or .dot", string(f))
	}
	return nil
}

// save does nothing when the flag is not given.
func (f pictureFile) save(picture *unov1.Picture) error {
	if f == "" {
		return nil
	}
	return wholefile.Write(string(f), []byte(picture.GetContent()))
}
