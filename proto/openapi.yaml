# What docs/openapi.json says beyond the messages and routes. The first file's options count.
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
