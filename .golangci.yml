version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - nilerr
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
    rules:
      - { linters: [forbidigo], path-except: ^cmd/ }
  settings:
    forbidigo:
      forbid:
        - { pattern: '^(fmt\.Print(f|ln)?|os\.Stdout)$', msg: "print to stdout, which escapes text and notices a failed write" }
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way:
    #   cmd -> server -> server/handlers -> arena -> strategy -> solve, strategy/internal -> uno
    #   cmd -> client -> wire -> gen, uno
    #          client -> strategy/track -> strategy/internal/engine -> uno
    #   cmd, server -> jsonread -> wire
    #   server -> server/handlers -> server/internal
    # A name that ends in $ is that package alone, and any other is a prefix.
    depguard:
      rules:
        strategy-knows-no-protocol:
          files: ["${config-path}/strategy/**"]
          list-mode: lax
          allow: [github.com/unostrat/unostrat/internal/wholefile]
          deny:
            - { pkg: google.golang.org/grpc, desc: the engine knows no protocol }
            - { pkg: google.golang.org/protobuf, desc: the engine knows no protocol }
            - { pkg: google.golang.org/genproto, desc: the engine knows no protocol }
            - { pkg: github.com/grpc-ecosystem, desc: the engine knows no protocol }
            - { pkg: github.com/unostrat/unostrat/gen, desc: the engine knows no protocol }
            - { pkg: github.com/unostrat/unostrat/internal, desc: it is above the engine }
            - { pkg: github.com/unostrat/unostrat/server, desc: it is above the engine }
            - { pkg: github.com/unostrat/unostrat/client, desc: it is above the engine }
        strategy-is-below-arena:
          files: ["${config-path}/strategy/*.go", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy/arena, desc: the arena imports strategy }
        training-is-never-in-the-request-path:
          files: ["!${config-path}/strategy/training/**", "!${config-path}/cmd/**", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy/training, desc: only the command trains }
            - { pkg: github.com/unostrat/unostrat/strategy/internal/learned/train, desc: only the command trains }
        parts-are-below-strategy:
          files: ["${config-path}/strategy/internal/**", "${config-path}/strategy/solve/**", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy$, desc: strategy imports its parts }
            - { pkg: github.com/unostrat/unostrat/strategy/arena, desc: the arena imports strategy }
        evaluators-know-no-other:
          files: ["${config-path}/strategy/internal/**", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy/internal/combined, desc: only strategy picks an evaluator }
            - { pkg: github.com/unostrat/unostrat/strategy/internal/dijkstra, desc: only strategy picks an evaluator }
            - { pkg: github.com/unostrat/unostrat/strategy/internal/minimax, desc: only strategy picks an evaluator }
        uno-is-the-bottom:
          files: ["${config-path}/strategy/uno/**", "!$test"]
          allow: [$gostd]
        sdk-stays-light:
          files: ["${config-path}/client/**", "${config-path}/internal/wire/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/unostrat/unostrat/strategy/uno
            - github.com/unostrat/unostrat/strategy/track
            - github.com/unostrat/unostrat/internal/wire
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy, desc: the SDK links no evaluator and no model }
            - { pkg: github.com/unostrat/unostrat/server, desc: the SDK links nothing of the server }
            - { pkg: github.com/unostrat/unostrat/internal, desc: the SDK links only wire and no JSON reader }
            - { pkg: github.com/grpc-ecosystem, desc: the SDK links nothing of the server }
            - { pkg: github.com/prometheus, desc: the SDK links nothing of the server }
            - { pkg: go.opentelemetry.io, desc: the SDK links nothing of the server }
            - { pkg: github.com/BurntSushi/toml, desc: the SDK words no sentence }
        tracker-knows-only-the-rules:
          files:
            - "${config-path}/strategy/track/**"
            - "${config-path}/strategy/record/**"
            - "${config-path}/strategy/story/**"
            - "${config-path}/strategy/internal/engine/**"
            - "!$test"
          allow:
            - $gostd
            - github.com/unostrat/unostrat/strategy/uno
            - github.com/unostrat/unostrat/strategy/track
            - github.com/unostrat/unostrat/strategy/internal/engine
        parts-are-below-the-server:
          files: ["${config-path}/server/internal/**", "${config-path}/internal/**", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/server$, desc: the server imports its parts }
            - { pkg: github.com/unostrat/unostrat/server/handlers, desc: the handlers import the server's parts }
        handlers-open-no-port:
          files: ["${config-path}/server/handlers/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/unostrat/unostrat/server/internal/admission
            - github.com/unostrat/unostrat/server/internal/codec
          deny:
            - { pkg: github.com/unostrat/unostrat/server, desc: "ports, guards and telemetry are the server's" }
            - { pkg: net, desc: "ports, guards and telemetry are the server's" }
        the-server-plays-no-game:
          files: ["${config-path}/server/*.go", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/strategy/, desc: games are the handlers' }
            - { pkg: github.com/unostrat/unostrat/internal/wire, desc: games are the handlers' }
        fixtures-are-for-tests:
          files: ["!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/internal/prototest, desc: only tests import it }
            - { pkg: github.com/unostrat/unostrat/strategy/internal/engine/enginetest, desc: only tests import it }
        wire-and-server-are-not-above-the-sdk:
          files: ["${config-path}/internal/**", "${config-path}/server/**", "!$test"]
          deny:
            - { pkg: github.com/unostrat/unostrat/client, desc: only the command imports the SDK }

formatters:
  enable:
    - gofmt
