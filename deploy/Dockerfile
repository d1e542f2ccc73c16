# From the root of the checkout:
#   docker build -f deploy/Dockerfile --build-arg VERSION=$(git describe --always --dirty) -t unostrat .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-s -w -X github.com/unostrat/unostrat/internal/version.release=$VERSION" \
    -o /unostrat ./cmd/unostrat

FROM scratch
# For a trace collector behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /unostrat /unostrat
USER 65532:65532
# A container's loopback is out of reach from outside it.
ENV UNOSTRAT_ADDR=:50051 UNOSTRAT_HTTP_ADDR=:8080 UNOSTRAT_LOG_FORMAT=json
EXPOSE 50051 8080
ENTRYPOINT ["/unostrat"]
CMD ["serve"]
