package jsonread

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/prototest"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

const standard = `{
  "state": {"hand": [{"code": "R7"}], "topCard": {"code": "Wild"}, "activeColor": "COLOR_RED",
            "opponentHandSizes": [7], "direction": "DIRECTION_COUNTERCLOCKWISE"},
  "budget": {"maxNodes": "1000", "maxTime": "0.050s"}, "seed": "18446744073709551615",
  "dijkstra": {"wild": 0, "deadEnd": 2.5}, "rules": {"stacking": "STACKING_SAME_CARD", "sevenZero": true}
}`

func TestUnmarshalAsPeopleSaveIt(t *testing.T) {
	want := new(unov1.RankMovesRequest)
	if err := protojson.Unmarshal([]byte(standard), want); err != nil {
		t.Fatal(err)
	}
	casual := `{
	  "State": {"hand": "R7", "top_card": "Wild", "ACTIVE-COLOR": "red", "opponent_hand_sizes": 7.0,
	            "direction": "counter-clockwise", "history": null},
	  "budget": {"max_nodes": 1e3, "max_time": "50ms"}, "seed": 18446744073709551615,
	  "dijkstra": {"wild": "0", "dead_end": 25e-1}, "rules": {"stacking": 3, "seven_zero": "True"}
	}`
	for _, text := range []string{standard, casual, strings.ReplaceAll(standard, "\n", "\r\n")} {
		for _, e := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			data, err := e.NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			got := &unov1.RankMovesRequest{SkillLevel: 3}
			if err := Unmarshal(data, got); err != nil || !proto.Equal(got, want) {
				t.Errorf("%v of %s: got %v, %v", e, text, got, err)
			}
		}
	}
}

func TestUnmarshalDropsNothing(t *testing.T) {
	for text, want := range map[string]string{
		`{"state": {"top_crad": "R5"}}`:               "state.top_crad: unknown field; GameState has hand, top_card,",
		`{"state": {"hand": [{}, {"colour": null}]}}`: "state.hand[1].colour: unknown field",
		`{"a\nb": 1}`:                                          `"a\nb": unknown field`,
		`{"skill_level": 1, "skillLevel": 2}`:                  "skill_level: is given twice",
		`{"state": {"active_color": "grey"}}`:                  `state.active_color: unknown value "grey": want red, yellow, green, blue`,
		`{"evaluator": 99}`:                                    "evaluator: unknown value 99",
		`{"state": {"top_card": {"color": "red", "rank": 5}}}`: "state.top_card.rank: 5 could be",
		`{"state": {"top_card": {"code": 5}}}`:                 "state.top_card.code: want a string, got 5",
		`{"state": {"opponent_hand_sizes": [7, -1]}}`:          "state.opponent_hand_sizes[1]: want a whole number",
		`{"state": {"pending_draw": 1.5}}`:                     "state.pending_draw: want a whole number",
		`{"state": {"pending_draw": 4294967296}}`:              "state.pending_draw: want a whole number",
		`{"state": {"pending_draw": "0x1p1"}}`:                 "state.pending_draw: want a whole number",
		`{"seed": 1.0000000000000000001}`:                      "seed: want a whole number",
		`{"evaluator": 1.0000000000000000001}`:                 "evaluator: unknown value",
		`{"dijkstra": {"wild": "0x1p1"}}`:                      "dijkstra.wild: want a number",
		`{"dijkstra": {"wild": "1_0"}}`:                        "dijkstra.wild: want a number",
		`{"budget": {"max_nodes": 2e19}}`:                      "budget.max_nodes: want a whole number",
		`{"state": {"top_card": {"rank": 5, "color": "R"}}}`:   "state.top_card.rank: 5 could be",
		`{"state": {"top_card": "\ud800"}}`:                    "bad JSON at line 1, column 25: invalid surrogate pair",
		`{"state": {"top_card": {"code": "\udc00a"}}}`:         "bad JSON at line 1, column 34: invalid surrogate pair",
		`{"\ud800": 1}`:                                        "bad JSON at line 1, column 3: invalid surrogate pair",
		"{\x00}\x00":                                           "the JSON is neither UTF-8, nor UTF-16 with a byte-order mark",
		`{"rules": "stacking,stacked"}`:                        `rules: unknown preset "stacked": want classic,`,
		`{"rules": 7}`:                                         "rules: want an object, got 7",
		`{"state": {"hand": [null]}}`:                          "state.hand[0]: want an object, got null",
		`{"state": [{}]}`:                                      "state: want an object, got a list",
		`{"rules": {"seven_zero": 1}}`:                         "rules.seven_zero: want true or false",
		`{"budget": {"max_time": 50}}`:                         "budget.max_time: want a duration",
		"{\n  \"seed\": 1,\n}":                                 "bad JSON at line 3, column 1",
		`{} {}`:                                                "bad JSON at line 1, column 4",
		`[{}]`:                                                 "want a JSON object, got a list",
		" \n":                                                  "want a JSON object, got nothing",
		"{\"seed\": \"\xe9\"}":                                 "the JSON is neither UTF-8, nor UTF-16 with a byte-order mark",
	} {
		if err := Unmarshal([]byte(text), new(unov1.RankMovesRequest)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if err := Unmarshal([]byte(`{"response": {}, "error": {}}`), new(unov1.BatchResult)); err == nil {
		t.Error("two members of a oneof were taken")
	}
}

// A field of a kind that the reader lacks must not enter the API unnoticed.
func TestUnmarshalReadsEveryFieldOfTheAPI(t *testing.T) {
	protoregistry.GlobalTypes.RangeMessages(func(kind protoreflect.MessageType) bool {
		if kind.Descriptor().ParentFile().Package() != "uno.v1" {
			return true
		}
		for i := range kind.Descriptor().Fields().Len() {
			want, got, field := kind.New(), kind.New().Interface(), kind.Descriptor().Fields().Get(i)
			if field.IsList() {
				list := want.Mutable(field).List()
				list.Append(list.NewElement())
			} else {
				want.Set(field, want.NewField(field))
			}
			text, err := protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(want.Interface())
			if err == nil {
				err = Unmarshal(text, got)
			}
			if err != nil || !proto.Equal(got, want.Interface()) {
				t.Errorf("%s: %s became %v, %v", field.FullName(), text, got, err)
			}
		}
		return true
	})
}

func TestUnmarshalTakesPresetsAndInitials(t *testing.T) {
	rules, err := uno.Preset("stacking", "seven-zero")
	if err != nil {
		t.Fatal(err)
	}
	got, want := new(unov1.RankMovesRequest), &unov1.RankMovesRequest{
		Rules: wire.RulesProto(rules),
		State: &unov1.GameState{ActiveColor: unov1.Color_COLOR_GREEN, TopCard: &unov1.Card{Color: unov1.Color_COLOR_BLUE}},
	}
	err = Unmarshal([]byte(`{"rules": "stacking, Seven_Zero", "state": {"active_color": "G", "top_card": {"color": "b"}}}`), got)
	if err != nil || !proto.Equal(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

// unusual is standard protobuf JSON that few programs write.
var unusual = []string{
	standard,
	`{"seed": 1e18, "skill_level": 7.000, "budget": {"max_nodes": "1.8446744073709551615e19", "max_time": "315576000000s"}}`,
	`{"seed": -0, "skillLevel": "70E-1", "evaluator": 1.0, "dijkstra": {"wild": "-Infinity", "dead_end": -1.5e+3}}`,
	`{"state": {"hand": [{"color": "COLOR_RED", "rank": 8}, {"c\u006fde": "\ud83c\udccf\"\/\\\ufffd"}], "history": [], "top_card": null}}`,
	"\t{\r\n\"state\"\n:{\"opponent_hand_sizes\":[ 300 , \"0\" ] } , \"rules\" : { \"forced_play\" : false } } ",
}

func TestUnmarshalTakesWhatProtojsonDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, text := range unusual {
		if err := protojson.Unmarshal([]byte(text), new(unov1.RankMovesRequest)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		compareWithLibraries(t, []byte(text))
		for range 5000 {
			const pieces = `{}[],:"\ 0-.e1tn` + "\n\x01"
			at, piece := rng.IntN(len(text)), rng.IntN(len(pieces))
			compareWithLibraries(t, []byte(text[:at]+pieces[piece:piece+rng.IntN(2)]+text[at+rng.IntN(2):]))
		}
	}
}

func FuzzUnmarshalAgreesWithProtojson(f *testing.F) {
	for _, text := range unusual {
		f.Add([]byte(text))
	}
	f.Fuzz(compareWithLibraries)
}

// compareWithLibraries lets encoding/json judge the syntax, and protojson the meaning. An enum's
// unknown number is the one standard form that is refused.
func compareWithLibraries(t *testing.T, data []byte) {
	var got, want unov1.RankMovesRequest
	err := Unmarshal(data, &got)
	if text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil && !json.Valid(text) {
		t.Fatalf("%q was taken", data)
	}
	if !json.Valid(data) || protojson.Unmarshal(data, &want) != nil || err != nil && strings.Contains(err.Error(), "unknown value") {
		return
	}
	if err != nil || !proto.Equal(&got, &want) {
		t.Fatalf("%s: got %v, %v, want %v", data, &got, err, &want)
	}
}

func BenchmarkToWire(b *testing.B) {
	request := prototest.Ranking(60)
	data, err := protojson.Marshal(request)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := ToWire(data, request.ProtoReflect().Descriptor()); err != nil {
			b.Fatal(err)
		}
	}
}
