package server

import (
	"strings"
	"testing"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func TestAnExplanationComesAsASentenceAndAsFactors(t *testing.T) {
	request := client.NewRequest([]string{"B0", "B6", "Y3"}, "B9", 1)
	request.State.KnownCards = []*unov1.KnownCard{{Seat: 1, Card: &unov1.Card{Code: "R0"}}}
	request.Explain, request.Language = true, "gl"
	reply, err := unov1.NewStrategyServiceClient(connect(t)).RankMoves(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	worst := reply.GetMoves()[2]
	factors := worst.GetFactors()
	if len(factors) != 2 || factors[0].GetKind() != unov1.FactorKind_FACTOR_KIND_LEADS || factors[0].GetOther().GetCard().GetCode() != "B0" ||
		factors[1].GetKind() != unov1.FactorKind_FACTOR_KIND_HANDS_OVER || factors[1].GetSeat() != 1 || factors[1].GetCard().GetCode() != "R0" ||
		!strings.HasSuffix(worst.GetComparison(), "B0 lets seat 1 go out with R0.") {
		t.Errorf("got %v", worst)
	}
	if want := "Mejor juega tu 6 azul: si no, tu rival puede ganar con el 0 rojo."; worst.GetHint() != want ||
		len(reply.GetWarnings()) != 1 || !strings.HasPrefix(reply.GetWarnings()[0], "language: ") {
		t.Errorf("got %q, with the warnings %q", worst.GetHint(), reply.GetWarnings())
	}
}
