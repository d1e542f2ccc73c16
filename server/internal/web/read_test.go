package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// BenchmarkRead is a usual link beside the costliest.
func BenchmarkRead(b *testing.B) {
	for name, hand := range map[string]string{"usual": "R7+G5+Wild", "largest": strings.Repeat("W+", 1000), "refused": strings.Repeat("W+", 4000)} {
		request := httptest.NewRequest(http.MethodGet, "/page/read.json?hand="+hand, nil)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(httptest.NewRecorder(), request)
			}
		})
	}
}
