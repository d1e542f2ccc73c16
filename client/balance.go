package client

import (
	"strings"

	_ "google.golang.org/grpc/health" // lets the balancer watch each replica's health
)

// retries is the client's only retry mechanism. The service keeps no state, so any call may be
// repeated. The empty name stands for every method, and so cannot be misspelt.
const retries = `"methodConfig": [{
	"name": [{}],
	"retryPolicy": {
		"maxAttempts": 5,
		"initialBackoff": "0.01s",
		"maxBackoff": "0.25s",
		"backoffMultiplier": 3,
		"retryableStatusCodes": ["UNAVAILABLE"]
	}
}]`

// serviceConfig watches health only where the target names the replicas themselves. A plain address
// may be a proxy's, through which one stopping replica would seem to speak for all.
func serviceConfig(target string) string {
	config := `{"loadBalancingConfig": [{"round_robin": {}}], ` + retries
	if strings.Contains(target, ",") || strings.Contains(target, "://") {
		config += `, "healthCheckConfig": {"serviceName": ""}`
	}
	return config + "}"
}
