# What gen/openapi.json says beyond the messages and routes. The first file's options count.
openapiOptions:
  file:
    - file: uno/v1/analyze.proto
      option:
        info:
          title: unostrat
          version: v1
          description: Ranks the legal moves of an UNO position, and solves small games.
        securityDefinitions:
          security:
            bearer:
              type: TYPE_API_KEY
              in: IN_HEADER
              name: Authorization
              description: '"Bearer TOKEN", where the server has a token file.'
        security:
          - securityRequirement:
              bearer: {}
  method:
    # OpenAPI cannot describe a sequence of JSON values. A client that took the body for one object
    # would fail on its second line, so it is declared as a file of lines.
    - method: uno.v1.StrategyService.Simulate
      option:
        produces: [application/x-ndjson, application/octet-stream]
        responses:
          "200":
            description: >-
              A stream with a JSON object on each line: {"result": v1SimulateResponse}, or last
              {"error": rpcStatus} if the match fails after its first line.
            schema:
              jsonSchema: { type: [STRING], format: binary }
