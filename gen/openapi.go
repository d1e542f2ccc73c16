// Package gen holds what is generated from proto/.
package gen

import _ "embed"

// OpenAPI describes the HTTP/JSON API.
//
//go:embed openapi.json
var OpenAPI string
