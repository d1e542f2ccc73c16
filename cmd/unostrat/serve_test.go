package main

import (
	"bufio"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/alecthomas/kong"
)

func TestEveryServeFlagHasAVariableAndIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../docs/operations.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range kong.Must(&serveCmd{}, kong.NoDefaultHelp()).Model.Flags {
		want := "UNOSTRAT_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if len(flag.Envs) == 0 || flag.Envs[0] != want {
			t.Errorf("--%s has the variables %v, want %s", flag.Name, flag.Envs, want)
		}
		if !strings.Contains(string(manual), "| `--"+flag.Name+"`") {
			t.Errorf("--%s is in no table of docs/operations.md", flag.Name)
		}
	}
}

func TestServeRefusesBadSettings(t *testing.T) {
	t.Setenv("UNOSTRAT_ADDR", "127.0.0.1:0")
	refuse(t, "workers must be", "", "serve", "--workers=-1")
	refuse(t, "--log-level", "", "serve", "--log-level=loud")
	refuse(t, "pprof needs http-addr", "", "serve", "--pprof")
	refuse(t, "duel.model", "", "serve", "--model", t.TempDir())
	t.Setenv("UNOSTRAT_DRAIN_TIMEOUT", "soon")
	refuse(t, "UNOSTRAT_DRAIN_TIMEOUT", "", "serve")
}

func TestServeDrainsOnSIGTERM(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	cmd := exec.CommandContext(t.Context(), binary, "serve")
	cmd.Env = []string{"UNOSTRAT_ADDR=127.0.0.1:0", "UNOSTRAT_HTTP_ADDR=127.0.0.1:0", "UNOSTRAT_LOG_FORMAT=json", "UNOSTRAT_PPROF=true"}
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var line struct {
		Msg      string
		HTTPAddr string `json:"http_addr"`
	}
	log := bufio.NewScanner(stderr)
	wantLine := func(message string) {
		if !log.Scan() || json.Unmarshal(log.Bytes(), &line) != nil || line.Msg != message {
			t.Fatalf("logged %q, want %q", log.Text(), message)
		}
	}
	wantPage := func(path string, code int) {
		response, err := http.Get("http://" + line.HTTPAddr + path)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != code {
			t.Errorf("%s: %s, want %d", path, response.Status, code)
		}
	}
	wantLine("serving")
	wantPage("/healthz", http.StatusOK)
	wantPage("/debug/pprof/goroutine", http.StatusOK)
	if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	wantLine("draining")
	wantPage("/healthz", http.StatusServiceUnavailable)
	if err := cmd.Wait(); err != nil {
		t.Errorf("want exit 0: %v", err)
	}
}

func TestAJSONLogHoldsOpenTelemetrysMessagesToo(t *testing.T) {
	collector := httptest.NewServer(http.NotFoundHandler())
	defer collector.Close()
	cmd := exec.CommandContext(t.Context(), binary, "serve", "--addr=127.0.0.1:0", "--log-format=json")
	cmd.Env = []string{"OTEL_EXPORTER_OTLP_ENDPOINT=" + collector.URL, "OTEL_EXPORTER_OTLP_TIMEOUT=soon", "OTEL_EXPORTER_OTLP_COMPRESSION=zip"}
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by then
	var warned string
	for log := bufio.NewScanner(stderr); log.Scan() && !strings.Contains(log.Text(), `"serving"`); warned += log.Text() {
		if !json.Valid(log.Bytes()) {
			t.Errorf("logged %s", log.Text())
		}
	}
	if !strings.Contains(warned, "TIMEOUT") || !strings.Contains(warned, "COMPRESSION") {
		t.Errorf("logged only %s", warned)
	}
}

func TestVersion(t *testing.T) {
	if got := succeed(t, "", "version"); !strings.HasPrefix(got, "unostrat ") || !strings.Contains(got, runtime.GOOS+"/"+runtime.GOARCH) {
		t.Errorf("got %q", got)
	}
}

func TestSoftLimitFollowsTheContainer(t *testing.T) {
	none := func() (uint64, error) { return 0, memlimit.ErrNoLimit }
	got := [...]int64{softLimit(16, memlimit.Limit(512<<20)), softLimit(2, memlimit.Limit(64<<30)), softLimit(16, none)}
	if want := [...]int64{384 << 20, 384 << 20, 1280 << 20}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
