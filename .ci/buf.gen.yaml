version: v2
plugins:
  - local: .ci/bin/protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: .ci/bin/protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
  # The gateway has a package of its own, so that the SDK does not link it.
  - local: .ci/bin/protoc-gen-grpc-gateway
    out: internal/gateway
    opt:
      - module=github.com/unostrat/unostrat/gen/uno/v1
      - standalone=true
      - grpc_api_configuration=proto/http.yaml
  - local: .ci/bin/protoc-gen-openapiv2
    out: docs
    strategy: all
    opt:
      - allow_merge=true
      - merge_file_name=openapi
      - grpc_api_configuration=proto/http.yaml
      - openapi_configuration=proto/openapi.yaml
