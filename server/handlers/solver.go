package handlers

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/picture"
	"github.com/unostrat/unostrat/internal/wire"
)

// solverService has the handlers of uno.v1.SolverService, a file for each.
type solverService struct {
	unov1.UnimplementedSolverServiceServer
}

// SolverService returns the handlers of uno.v1.SolverService, to call in process like those of
// [StrategyService]. Only the solvers' own limits apply.
func SolverService() unov1.SolverServiceServer { return &solverService{} }

// drawn is the picture that a request asks for, or nil if it asks for none.
func drawn(format unov1.PictureFormat, draw func(picture.Format) (string, error)) (*unov1.Picture, error) {
	if err := wire.Enum("picture", format, unov1.PictureFormat_PICTURE_FORMAT_DOT); err != nil {
		return nil, err
	}
	if format == unov1.PictureFormat_PICTURE_FORMAT_UNSPECIFIED {
		return nil, nil
	}
	content, err := draw(picture.Format(format))
	return &unov1.Picture{Format: format, Content: content}, err
}
