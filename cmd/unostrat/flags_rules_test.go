package main

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func TestEveryRuleHasAFlagOfItsName(t *testing.T) {
	fields := (&unov1.Rules{}).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		flag := "--" + strings.ReplaceAll(string(field.Name()), "_", "-")
		switch field.Kind() {
		case protoreflect.EnumKind:
			flag += "=" + string(field.Enum().Values().Get(2).Name())
		case protoreflect.Uint32Kind:
			flag += "=9"
		case protoreflect.StringKind:
			continue // the preset is --rules, which spells it out
		case protoreflect.MessageKind:
			flag = "--copies=wild-draw-fours=0"
		default:
		}
		var flags struct{ ruleFlags }
		if _, err := kong.Must(&flags, kong.Vars{"presets": "", "kinds": ""}).Parse([]string{flag}); err != nil {
			t.Fatal(err)
		}
		if rules, err := flags.rules(&unov1.Rules{}); err != nil || !rules.ProtoReflect().Has(field) {
			t.Errorf("%s gives %v, %v", flag, rules, err)
		}
	}
}

func TestPartyFlagsReachEveryCommand(t *testing.T) {
	for args, want := range map[string]string{
		"rank --hand B1,G4,Y9 --top R7 --opponents 6,1 --seven-swaps --swap-choice":                       "1  swap with seat 2",
		"analyze --hand R5,G5,B5 --top R2 --opponents 3,3 --rules multi-play":                             "Fewest turns   1",
		"solve endgame --hand R5,G5,B5 --top R2 --opponent-hand R1 --multi-play same-number":              "You win in 3 moves",
		"solve endgame --hand G1,G2 --top R7 --opponent-hand R1 --seven-swaps --swap-choice":              "you       swap hands",
		"solve endgame --hand swap,G2,G3 --top R7 --opponent-hand R1 --copies swap-hands=1 --forced-play": "Wild-Swap as red swapping hands",
	} {
		if got := succeed(t, "", strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in\n%s", args, want, got)
		}
	}
	for args, reason := range map[string]string{
		"--copies jokers=2": "--copies", "--copies wilds": "--copies", "--copies wilds=65": "rules.deck.wilds",
		"--knockout-at 7": "rules.knockout_at", "--continuing": "state.continuing",
	} {
		refuse(t, reason, "", strings.Fields("rank --hand R1 --top R5 --opponents 3 "+args)...)
	}
}

func TestABOnAWildOnTopDrawsAWarning(t *testing.T) {
	for _, command := range []string{"rank", "analyze"} {
		for top, warns := range map[string]bool{"BW": true, "BW --color blue": false, "blue-wild": false, "B5": false} {
			got := run(t, "", strings.Fields(command+" --hand B1,R2 --opponents 3 --top "+top)...)
			if got.code != 0 || strings.Contains(got.stderr, "black or blue") != warns {
				t.Errorf("%s --top %s: %+v", command, top, got)
			}
		}
	}
}

func TestTheHelpListsEveryKindThatADeckCounts(t *testing.T) {
	help, fields := strings.Join(strings.Fields(succeed(t, "", "rank", "--help")), " "), new(unov1.Deck).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		kind := strings.ReplaceAll(string(fields.Get(i).Name()), "_", "-")
		if strings.Count(help, " "+kind+",")+strings.Count(help, " "+kind+".") != 1 {
			t.Errorf("the help does not list %s once", kind)
		}
		succeed(t, "", "rank", "--hand", "R7", "--top", "R5", "--opponents", "7", "--copies", kind+"=1")
	}
}
