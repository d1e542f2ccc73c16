package client_test

import (
	"errors"
	"testing"

	"github.com/unostrat/unostrat/client"
)

func TestHealthCountsOnlyWhereTheTargetNamesReplicas(t *testing.T) {
	stopping := startReplica(t, succeed)
	stopping.health.Shutdown()
	if err := rank(t, connect(t, stopping.addr)); err != nil {
		t.Errorf("a plain address, which may be a proxy's: %v", err)
	}
	if err := rank(t, connect(t, "dns:///"+stopping.addr)); !errors.Is(err, client.ErrUnavailable) {
		t.Errorf("a name for the replicas: got %v, want ErrUnavailable", err)
	}
}
