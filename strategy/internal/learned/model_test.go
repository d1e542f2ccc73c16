package learned

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/learned/features"
)

func TestAFileMayHaveItsGroupsInAnyOrder(t *testing.T) {
	groups, layout, want := features.Classic.Groups(), OwnLayout(Duel), Shipped().Of[Table]
	header, _, _ := strings.Cut(OwnHeader(Table), groups[0])
	slices.Reverse(groups)
	layout.Inputs, _ = features.Classic.InputsOf(groups)
	path := filepath.Join(t.TempDir(), "reversed")
	if err := modelFormat.Save(path, header+strings.Join(groups, " "), want.parts(layout)); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got, err := DecodeModel(file, Table)
	if err != nil || layout.Inputs[0] == 0 || !reflect.DeepEqual(got.Net, want.Net) {
		t.Errorf("the network differs; %v", err)
	}
}
