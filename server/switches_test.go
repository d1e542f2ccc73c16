package server

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestAPresetsSwitchIsTurnedOff(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for rules, want := range map[string][]string{
		`"party"`: {"R7@1", "R7@2", "draw"},
		`{"preset": "party", "seven_zero": false}`:   {"R7", "draw"},
		`{"preset": "party", "off": ["seven_zero"]}`: {"R7", "draw"},
		// This writer spells out every default.
		`{"preset": "party", "seven_zero": false, "stacking": "STACKING_UNSPECIFIED"}`: {"R7@1", "R7@2", "draw"},
	} {
		request := `{"state": {"hand": ["R7", "G1"], "top_card": "R5", "opponent_hand_sizes": [3, 3]}, "rules": ` + rules + `}`
		response, err := service.RankMoves(t.Context(), lenient(t, &unov1.RankMovesRequest{}, request))
		if got := slices.Sorted(slices.Values(moveNames(response))); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", rules, got, err)
		}
	}
	_, err := service.RankMoves(t.Context(), lenient(t, &unov1.RankMovesRequest{},
		`{"state": {"hand": "R7", "top_card": "R5", "opponent_hand_sizes": 3}, "rules": {"preset": "party", "off": "stacking"}}`))
	wantRefusal(t, err, "rules.off[0]")
}

func TestEverySwitchOfEveryPresetCanBeTurnedOff(t *testing.T) {
	for _, preset := range uno.PresetNames() {
		whole, _ := uno.Preset(preset)
		wire.RulesProto(whole).ProtoReflect().Range(func(field protoreflect.FieldDescriptor, _ protoreflect.Value) bool {
			off, isSwitch := map[protoreflect.Kind]string{protoreflect.BoolKind: "false", protoreflect.Uint32Kind: "0"}[field.Kind()]
			if !isSwitch {
				return true
			}
			rules, err := wire.Rules(lenient(t, &unov1.Rules{}, fmt.Sprintf(`{"preset": %q, %q: %s}`, preset, field.Name(), off)))
			if err = uno.FirstError(err, rules.Validate()); err != nil || wire.RulesProto(rules).ProtoReflect().Has(field) || rules == whole {
				t.Errorf("%s without %s: got %+v, %v", preset, field.Name(), rules, err)
			}
			return true
		})
	}
}
