version: v2
plugins:
  - local: .ci/bin/protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: .ci/bin/protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
  - local: .ci/bin/protoc-gen-openapiv2
    out: gen
    strategy: all
    opt:
      - allow_merge=true
      - merge_file_name=openapi
      - grpc_api_configuration=proto/http.yaml
      - openapi_configuration=proto/openapi.yaml
