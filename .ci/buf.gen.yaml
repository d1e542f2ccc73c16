version: v2
plugins:
  - local: .ci/bin/protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: .ci/bin/protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
