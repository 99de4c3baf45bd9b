openapi: 3.1.0
info:
  title: kibitz
  version: "1"
  license: {name: GNU GPL 3 or later, identifier: GPL-3.0-or-later}
  description: |
    The routes of `kibitz serve`. Results are the objects that the command line prints with `--json`.
    Moves are UCI unless the field is `san`. Scores and `wdl` are from White's side. Later releases
    may add fields and events to results, so ignore those you do not know. An unknown field in a
    request is refused.

    With `"stream": true`, a route answers with server-sent events. Each has a name and one line of
    JSON; `x-events` gives the schema of each name. Lines that begin with a colon are heartbeats.
    A stream ends with `done` or with `error`; one that ends otherwise was cut off. Closing the
    connection stops the work. Bad input and a full queue are refused before any stream begins.
servers:
  - url: http://127.0.0.1:8420
security:
  - {}
  - token: []

paths:
  /api/v1/info:
    get:
      operationId: info
      summary: What this server offers
      responses:
        "200":
          description: The version, engine, model, limits and routes
          content:
            application/json: {schema: {$ref: "#/components/schemas/Info"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/explain:
    post:
      operationId: explain
      summary: Say who stands better, what to play and why
      description: |
        A stream gives `verdict` at once, `lines` as the search deepens, then `explanation`. Each
        round of `deepen` adds more `lines` and another `explanation`. A cached result, or a game
        that is over, gives no `lines`. Where a model speaks, its `sentence` events come last.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExplainRequest"}
            example: {fen: startpos, moves: [e2e4, e7e5, f1c4, b8c6, d1h5], nodes: 20000}
      responses:
        "200":
          description: The explanation
          content:
            application/json: {schema: {$ref: "#/components/schemas/Explanation"}}
            text/event-stream:
              schema: {type: string}
              x-events:
                verdict: {$ref: "#/components/schemas/Verdict"}
                lines: {$ref: "#/components/schemas/Progress"}
                explanation: {$ref: "#/components/schemas/Explanation"}
                sentence: {$ref: "#/components/schemas/Sentence"}
                note: {$ref: "#/components/schemas/Note"}
                done: {type: object}
                error: {$ref: "#/components/schemas/Refusal"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/ask:
    post:
      operationId: ask
      summary: Answer a question about a position, alone or as a turn of a chat
      description: A stream gives each `sentence` as it is released, then the whole `answer`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AskRequest"}
            example: {fen: e4 e5 Bc4 Nc6 Qh5, question: "Why not Nf6?", nodes: 20000}
      responses:
        "200":
          description: The answer
          content:
            application/json: {schema: {$ref: "#/components/schemas/Answer"}}
            text/event-stream:
              schema: {type: string}
              x-events:
                sentence: {$ref: "#/components/schemas/Sentence"}
                note: {$ref: "#/components/schemas/Note"}
                answer: {$ref: "#/components/schemas/Answer"}
                done: {type: object}
                error: {$ref: "#/components/schemas/Refusal"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/check:
    post:
      operationId: check
      summary: Fact-check commentary on a position, sentence by sentence
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example: {fen: startpos, text: White has a knight on e5., nodes: 20000}
      responses:
        "200":
          description: A verdict on each sentence
          content:
            application/json: {schema: {$ref: "#/components/schemas/Check"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/motifs:
    post:
      operationId: motifs
      summary: Name the tactical themes of Lichess puzzle rows
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MotifsRequest"}
            example:
              csv: "one,6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8"
              nodes: 20000
      responses:
        "200":
          description: One result for each row
          content:
            application/json: {schema: {$ref: "#/components/schemas/Motifs"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/review:
    post:
      operationId: review
      summary: Judge every move of a game, and explain the errors
      description: |
        A stream gives `progress` throughout, `survey` with provisional scores after about a
        quarter of the work, each `move` in turn once it is final, and then the whole `review`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
            example: {pgn: "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0", nodes: 10000}
      responses:
        "200":
          description: The review
          content:
            application/json: {schema: {$ref: "#/components/schemas/Review"}}
            text/event-stream:
              schema: {type: string}
              x-events:
                progress:
                  type: object
                  required: [percent]
                  properties: {percent: {type: integer, minimum: 0, maximum: 100}}
                survey: {$ref: "#/components/schemas/Survey"}
                move: {$ref: "#/components/schemas/ReviewedMove"}
                review: {$ref: "#/components/schemas/Review"}
                note: {$ref: "#/components/schemas/Note"}
                done: {type: object}
                error: {$ref: "#/components/schemas/Refusal"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/report:
    post:
      operationId: report
      summary: What players keep getting wrong, and puzzles from their own games
      description: A stream gives `progress` throughout, and then the `report`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReportRequest"}
            example:
              pgn: "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
              player: Ben
              nodes: 10000
      responses:
        "200":
          description: The report; a broken game is listed and does not stop the rest
          content:
            application/json: {schema: {$ref: "#/components/schemas/Report"}}
            text/event-stream:
              schema: {type: string}
              x-events:
                progress:
                  type: object
                  required: [percent, games, total]
                  properties:
                    percent: {type: integer, minimum: 0, maximum: 100}
                    games: {type: integer}
                    total: {type: integer}
                report: {$ref: "#/components/schemas/Report"}
                done: {type: object}
                error: {$ref: "#/components/schemas/Refusal"}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/chances:
    post:
      operationId: chances
      summary: Find the best practical chance against a human
      description: |
        To change a probability, post the result's `tree` with `set` to `/api/v1/tree`, which needs
        no search. Post it here, with its `fen`, for new words too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ChancesRequest"}
            example: {fen: "1.e4 e5 2.Nf3 Nc6 3.Bc4", rating: 1200, candidates: 2, replies: 1}
      responses:
        "200":
          description: The advice, or its tree in the `format` asked for
          content:
            application/json: {schema: {$ref: "#/components/schemas/Chances"}}
            text/csv: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
            text/vnd.graphviz: {schema: {type: string}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/tree:
    post:
      operationId: tree
      summary: Solve a game tree whose replies have probabilities
      description: |
        It needs no engine and answers at once. To change a probability in a result, post its `tree`
        back with `set`; ids may differ in the answer, so find a node again by its moves.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TreeRequest"}
            example:
              tree: "move,reply,probability,rank\nKf4,Ke2,70%,5\nKf4,Kg2,30%,1\nKd3,Ke1,100%,4"
              set: ["Kf4 Ke2=80%"]
      responses:
        "200":
          description: The solution, or the tree in the `format` asked for
          content:
            application/json: {schema: {$ref: "#/components/schemas/TreeSolution"}}
            text/csv: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
            text/vnd.graphviz: {schema: {type: string}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/explorer:
    post:
      operationId: explorer
      summary: What was played in a position, by rating band
      description: |
        It needs `serve --db`, as `database` in `/api/v1/info` tells; otherwise it is 404 `no_database`.
        It takes no engine and answers at once.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExplorerRequest"}
            example: {fen: startpos, moves: [e2e4], min_rating: 1400, max_rating: 1799}
      responses:
        "200":
          description: The moves, the most played first
          content:
            application/json: {schema: {$ref: "#/components/schemas/Explorer"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/games:
    post:
      operationId: games
      summary: Search the database
      description: |
        It needs `serve --db`, as `database` in `/api/v1/info` tells; otherwise it is 404 `no_database`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameSearchRequest"}
            example: {player: anna, eco: B20-B99, fen: 1.e4 c5, limit: 10}
      responses:
        "200":
          description: The games that meet every filter, in the order of import
          content:
            application/json: {schema: {$ref: "#/components/schemas/GameSearch"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/game:
    post:
      operationId: game
      summary: Fetch a game of the database, such as a sample
      description: |
        It needs `serve --db`, as `database` in `/api/v1/info` tells; otherwise it is 404 `no_database`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StoredGameRequest"}
            example: {id: 1}
      responses:
        "200":
          description: The game, with its comments and variations
          content:
            application/json: {schema: {$ref: "#/components/schemas/StoredGame"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/book:
    post:
      operationId: book
      summary: The opening book's moves
      description: |
        It needs `serve --book`, as `book` in `/api/v1/info` tells; otherwise it is 404 `no_book`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BookRequest"}
            example: {fen: startpos}
      responses:
        "200":
          description: The moves, the heaviest first
          content:
            application/json: {schema: {$ref: "#/components/schemas/BookMoves"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/tablebase:
    post:
      operationId: tablebase
      summary: Look an ending up, with the result of every move
      description: |
        Answers with up to four men, or as far as the server's Syzygy files go; beyond that the
        error is `not_in_tables` (400). While a table is still being made, which takes up to a few
        seconds and happens once, the error is `table_pending` (503): ask again.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TablebaseRequest"}
            example: {fen: "8/8/4k3/8/4K3/4P3/8/8 b - - 0 1"}
      responses:
        "200":
          description: The result of best play
          content:
            application/json: {schema: {$ref: "#/components/schemas/Tablebase"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/pgn:
    post:
      operationId: pgn
      summary: Check games and rewrite them as standard PGN
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PgnRequest"}
            example: {pgn: "1. e4 e5 2. Nf3 *"}
      responses:
        "200":
          description: One result for each game; a bad game does not stop the rest
          content:
            application/json: {schema: {$ref: "#/components/schemas/Games"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/diagram:
    post:
      operationId: diagram
      summary: Draw a position as SVG
      description: The last move is tinted. Arrows after the seventh are left out.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DiagramRequest"}
            example: {fen: startpos, moves: [e2e4], arrows: [{kind: move, from: e7, to: e5}]}
      responses:
        "200":
          description: A self-contained picture
          content:
            image/svg+xml: {schema: {type: string}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/predict:
    post:
      operationId: predict
      summary: How likely a player of a given rating is to play each move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PredictRequest"}
            example: {fen: startpos, moves: [e2e4], rating: 1200}
      responses:
        "200":
          description: Every legal move, likeliest first
          content:
            application/json: {schema: {$ref: "#/components/schemas/Prediction"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/play:
    post:
      operationId: play
      summary: The move of a sparring partner of a given rating
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PlayRequest"}
            example: {fen: startpos, moves: [e2e4], rating: 1200, seed: 7}
      responses:
        "200":
          description: The move, and the game after it
          content:
            application/json: {schema: {$ref: "#/components/schemas/PlayedMove"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/perft:
    post:
      operationId: perft
      summary: Count the legal lines of a given length
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PerftRequest"}
            example: {fen: startpos, depth: 3}
      responses:
        "200":
          description: The count
          content:
            application/json: {schema: {$ref: "#/components/schemas/Perft"}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/openapi.yaml:
    get:
      operationId: openapi
      summary: This file
      security: []
      responses:
        "200":
          description: This file
          content:
            application/yaml: {schema: {type: string}}
        default: {$ref: "#/components/responses/Refusal"}

  /healthz:
    get:
      operationId: health
      summary: Whether the server is taking requests
      security: []
      responses:
        "200":
          description: It is
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        default: {$ref: "#/components/responses/Refusal"}

  /metrics:
    get:
      operationId: metrics
      summary: Counters and histograms for Prometheus
      responses:
        "200":
          description: The Prometheus text format
          content:
            text/plain: {schema: {type: string}}
        default: {$ref: "#/components/responses/Refusal"}

  /analysis: {$ref: "#/components/pathItems/ShashGuruAnalysis"}
  /backend/analysis: {$ref: "#/components/pathItems/ShashGuruAnalysis"}
  /response: {$ref: "#/components/pathItems/ShashGuruResponse"}
  /backend/response: {$ref: "#/components/pathItems/ShashGuruResponse"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed only if the server was given a token.}

  pathItems:
    ShashGuruAnalysis:
      post:
        summary: ShashGuru's first request. GET with the same body works too
        requestBody:
          required: true
          content:
            application/json:
              schema: {type: object, required: [fen], properties: {fen: {type: string}}}
              example: {fen: "6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1"}
        responses:
          "200":
            description: '`{"prompt": ...}`, `[PROMPT_END]`, `[START_STREAM]`, text, `[END_STREAM]`'
            content:
              text/plain: {schema: {type: string}}
          default: {$ref: "#/components/responses/Refusal"}
    ShashGuruResponse:
      post:
        summary: ShashGuru's follow-up question. GET with the same body works too
        requestBody:
          required: true
          content:
            application/json:
              schema: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Turn"}}
              example:
                - {role: system, content: "FEN: 6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1"}
                - {role: user, content: "What is the best move?"}
        responses:
          "200":
            description: "`[START_STREAM]`, text, `[END_STREAM]`"
            content:
              text/plain: {schema: {type: string}}
          default: {$ref: "#/components/responses/Refusal"}

  responses:
    Refusal:
      description: |
        400 bad input; 401 no token or a wrong one; 403 Host or Origin not allowed; 404; 405;
        413 body too large; 415 not JSON; 500; 502 the outside engine failed; 503 busy or stopping.
      headers:
        Retry-After: {description: "With 503: seconds to wait", schema: {type: integer}}
      content:
        application/json: {schema: {$ref: "#/components/schemas/Refusal"}}

  schemas:
    # Parts of requests
    PositionInput:
      type: object
      required: [fen]
      properties:
        fen:
          type: string
          description: |
            A FEN, `startpos`, an EPD line, a move list, PGN text or a Lichess analysis URL (which is
            read, never fetched). Chess960 is recognised from the castling rights.
        moves:
          type: array
          items: {type: string}
          description: |
            Played from `fen`, so that repetitions and the last move are known. UCI or SAN; castling
            may always be written as the king taking its rook.
        game: {type: integer, minimum: 1, description: "In PGN text: which game"}
        at: {type: string, description: "In a game: before White's `23` or Black's `23...`"}
        pieces: {type: string, description: "The language of the piece letters, such as `de`"}
    SearchInput:
      type: object
      description: The search ends at the first limit reached. `info` gives the defaults and maxima.
      properties:
        nodes: {type: integer, minimum: 1}
        depth: {type: integer, minimum: 1}
        time: {type: integer, minimum: 1, description: Milliseconds}
    SpeechInput:
      type: object
      properties:
        level: {$ref: "#/components/schemas/Level"}
        stream: {type: boolean, default: false}
        voice:
          enum: [auto, builtin]
          default: auto
          description: With `auto`, the server's model speaks if it has one.
    Turn:
      type: object
      required: [role, content]
      properties:
        role: {type: string, description: "`user` or `assistant`; other roles are passed over"}
        content: {type: string}

    # Requests
    ExplainRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
        - $ref: "#/components/schemas/SearchInput"
        - $ref: "#/components/schemas/SpeechInput"
      properties:
        move: {type: string, description: "A move in this position to judge, in UCI or SAN"}
        lines: {type: integer, minimum: 1, maximum: 8, default: 3}
        rating: {$ref: "#/components/schemas/Rating"}
        all_claims: {type: boolean, default: false}
        deepen:
          type: integer
          minimum: 0
          maximum: 3
          default: 0
          description: |
            In a stream: further rounds, each with four times the effort, up to the server's maximum.
            They end early when other requests are waiting.
    AskRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
        - $ref: "#/components/schemas/SearchInput"
        - $ref: "#/components/schemas/SpeechInput"
      required: [question]
      properties:
        question: {type: string}
        rating: {$ref: "#/components/schemas/Rating"}
        move: {type: string, description: 'The move last spoken of, to which "why?" refers'}
        side: {enum: [white, black], description: 'Who "I" is; by default, the side to move'}
        history:
          type: array
          items: {$ref: "#/components/schemas/Turn"}
          description: The chat so far, oldest first, without this question.
    CheckRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
        - $ref: "#/components/schemas/SearchInput"
      required: [text]
      properties:
        text: {type: string}
    MotifsRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/SearchInput"
      required: [csv]
      properties:
        csv:
          type: string
          description: At most 100 rows as in Lichess's puzzle file. They share the maximum effort.
        level: {$ref: "#/components/schemas/Level"}
    ReviewRequest:
      allOf:
        - $ref: "#/components/schemas/SearchInput"
      description: The effort is for an average move. The game's plies share the server's maximum.
      unevaluatedProperties: false
      required: [pgn]
      properties:
        pgn: {type: string, description: PGN or bare moves; at most 1000 plies}
        repertoire: {type: string, description: "PGN with variations, in any number of chapters"}
        game: {type: integer, minimum: 1, default: 1}
        pieces: {type: string}
        level: {$ref: "#/components/schemas/Level"}
        rating: {$ref: "#/components/schemas/Rating"}
        thresholds: {enum: [chances, cp], default: chances}
        format:
          enum: [json, text, pgn, html]
          description: Other than `json`, it adds a field of that name, which holds the document.
        flip: {type: boolean, description: Black is at the bottom of the diagrams}
        stream: {type: boolean}
    ReportRequest:
      allOf:
        - $ref: "#/components/schemas/SearchInput"
      description: |
        Give `player` or `all_players`. Their games may number 100 and hold 10000 plies. The effort
        is for an average move, and the plies share ten times the server's maximum.
      unevaluatedProperties: false
      required: [pgn]
      properties:
        pgn: {type: string}
        player: {type: string}
        all_players: {type: boolean}
        repertoire: {type: string, description: "PGN with variations, in any number of chapters"}
        white_repertoire: {type: string, description: "In place of `repertoire`, for games as White"}
        black_repertoire: {type: string, description: "In place of `repertoire`, for games as Black"}
        aliases:
          type: array
          description: For each player, the name and then the other names
          items: {type: array, minItems: 1, items: {type: string}}
        min_games: {type: integer, minimum: 1, maximum: 100, default: 1}
        max_puzzles: {type: integer, minimum: 0, maximum: 1000, default: 12}
        pieces: {type: string}
        level: {$ref: "#/components/schemas/Level"}
        thresholds: {enum: [chances, cp], default: chances}
        format:
          enum: [json, text, html, csv, pgn, sheet]
          description: |
            Other than `json`, it adds a field of that name, which holds the document. `pgn` and
            `sheet` (HTML to print) are the puzzles.
        stream: {type: boolean}
    TreeInput:
      type: object
      properties:
        tree:
          type: [object, array, string]
          description: A `Tree`, a result that holds one, or the text of a CSV or JSON file
        set:
          type: array
          maxItems: 64
          items: {type: string}
          description: |
            Changes of probability, applied in turn, such as `g1f3 d7d5=0.6` or `Nf3 others=5%`: the
            moves to a reply, in UCI or SAN, and its probability. Its siblings share the rest.
        scale: {type: number, minimum: 0, maximum: 100, default: 0.1, description: A in exp(A·score)}
        format: {enum: [json, csv, svg, dot], default: json, description: CSV is for chess trees}
    ChancesRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
        - $ref: "#/components/schemas/SearchInput"
        - $ref: "#/components/schemas/TreeInput"
      properties:
        rating: {type: integer, minimum: 0, default: 1500, description: "The opponent's; clamped"}
        own_rating: {type: integer, minimum: 0, description: By default the same}
        source:
          enum: [human, softmax, games]
          default: human
          description: "`games` needs a server that has a database"
        leaves: {enum: [points, ranks], default: points}
        tries:
          type: array
          maxItems: 4
          items: {type: string}
          description: Moves to weigh whatever they cost
        candidates: {type: integer, minimum: 1, maximum: 8, default: 6}
        risk:
          type: integer
          minimum: 0
          maximum: 100
          default: 7
          description: |
            The most that a candidate may cost against best play, in percent of a point. Less is
            allowed to a side that is ahead.
        replies: {type: integer, minimum: 1, maximum: 4, default: 2, description: To look ahead}
        level: {$ref: "#/components/schemas/Level"}
    TreeRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/TreeInput"
      required: [tree]
      properties:
        from_scores: {type: boolean, default: false, description: Even where probabilities are given}
    ExplorerRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      description: |
        Ratings are those of the player to move. Either bound leaves out the unrated. The other
        filters are those of `/api/v1/games`.
      properties:
        min_rating: {type: integer, minimum: 0, maximum: 4000}
        max_rating: {type: integer, minimum: 1, maximum: 4000}
        samples: {type: integer, minimum: 0, maximum: 10, default: 2, description: For each move}
        player: {type: string}
        white: {type: string}
        black: {type: string}
        event: {type: string}
        eco: {type: string, description: "`B90`, `B9` or `B20-B99`"}
        result: {enum: ["1-0", "0-1", "1/2-1/2", "*"]}
    GameSearchRequest:
      type: object
      description: Names match by the beginnings of their words, whatever the case and accents.
      additionalProperties: false
      properties:
        player: {type: string}
        white: {type: string}
        black: {type: string}
        event: {type: string}
        eco: {type: string, description: "`B90`, `B9` or `B20-B99`"}
        result: {enum: ["1-0", "0-1", "1/2-1/2", "*"]}
        fen: {type: string, description: "A position that the game reaches, as for `explain`"}
        moves: {type: array, items: {type: string}, description: Played from `fen`}
        game: {type: integer, minimum: 1}
        at: {type: string}
        pieces: {type: string}
        offset: {type: integer, minimum: 0, default: 0}
        limit: {type: integer, minimum: 0, maximum: 1000, default: 50}
    StoredGameRequest:
      type: object
      additionalProperties: false
      required: [id]
      properties: {id: {type: integer, minimum: 1}}
    BookRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      properties: {}
    TablebaseRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      properties: {}
    PgnRequest:
      type: object
      additionalProperties: false
      required: [pgn]
      properties:
        pgn: {type: string}
        pieces: {type: string}
    DiagramRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      properties:
        flip: {type: boolean, default: false}
        squares: {type: array, items: {$ref: "#/components/schemas/Square"}}
        arrows: {type: array, items: {$ref: "#/components/schemas/Arrow"}}
    PredictRequest:
      description: The rating is that of the side to move; by default, 1500.
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      properties:
        rating: {$ref: "#/components/schemas/Rating"}
    PlayRequest:
      description: |
        Send the game's first position and all its `moves`, so that repetitions are seen. The rating
        is that of the side to move; by default, 1500.
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      properties:
        rating: {$ref: "#/components/schemas/Rating"}
        seed:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          default: 0
          description: The same request gives the same move. Draw one seed for each new game.
    PerftRequest:
      unevaluatedProperties: false
      allOf:
        - $ref: "#/components/schemas/PositionInput"
      required: [depth]
      properties:
        depth: {type: integer, minimum: 0}
        divide: {type: boolean, default: false}

    # Parts of results
    Level: {enum: [beginner, club, expert]}
    Rating:
      type: integer
      minimum: 0
      maximum: 9999
      description: On Lichess's scale. One outside 800 to 2600 is clamped, with a note.
    Square: {type: string, pattern: "^[a-h][1-8]$"}
    Moves: {type: array, items: {type: string, pattern: "^([a-h][1-8][a-h][1-8][nbrq]?|0000)$"}}
    Status:
      enum: [ongoing, checkmate, stalemate, insufficient_material, fifty_moves, repetition]
    Score:
      oneOf:
        - {type: object, required: [cp], properties: {cp: {type: integer}}}
        - {type: object, required: [mate], properties: {mate: {type: integer}}}
    Wdl:
      type: array
      description: White's wins, draws and losses, per mille
      items: {type: integer, minimum: 0, maximum: 1000}
      minItems: 3
      maxItems: 3
    Line:
      type: object
      required: [moves, san, score, wdl]
      properties:
        moves: {$ref: "#/components/schemas/Moves"}
        san: {type: array, items: {type: string}}
        score: {$ref: "#/components/schemas/Score"}
        wdl: {$ref: "#/components/schemas/Wdl"}
    Judgement:
      type: object
      description: One move beside the best, where a move was given or asked about.
      required: [move, san, label, best, best_san, loss, line]
      properties:
        move: {type: string}
        san: {type: string}
        label: {type: string}
        best: {type: string}
        best_san: {type: string}
        loss: {type: number, description: "Of winning chances, in percentage points"}
        line: {$ref: "#/components/schemas/Line"}
    BySide:
      type: object
      required: [white, black]
      properties: {white: {type: number}, black: {type: number}}
    Shashin:
      type: object
      required: [zone, black_zone, win_probability, factors]
      properties:
        zone: {type: string}
        black_zone: {type: string}
        win_probability: {type: integer, description: "White's, in percent"}
        factors:
          type: object
          required: [material, mobility, safety, packing_density, expansion]
          additionalProperties: {$ref: "#/components/schemas/BySide"}
    Arrow:
      type: object
      required: [kind, from, to]
      properties:
        kind: {enum: [move, threat, attack, defence]}
        from: {$ref: "#/components/schemas/Square"}
        to: {$ref: "#/components/schemas/Square"}
    Claim:
      type: object
      description: One sentence with its evidence. explain.md describes the kinds.
      required: [id, kind, side, after, men, squares, line, text, arrows, section, weight, details]
      properties:
        id: {type: integer}
        kind: {type: string}
        side: {enum: [white, black]}
        after: {$ref: "#/components/schemas/Moves"}
        men: {type: array, items: {type: string, pattern: "^[PNBRQKpnbrqk][a-h][1-8]$"}}
        squares: {type: array, items: {$ref: "#/components/schemas/Square"}}
        line: {$ref: "#/components/schemas/Moves"}
        text: {type: string}
        arrows: {type: array, items: {$ref: "#/components/schemas/Arrow"}}
        section: {type: string}
        weight: {type: integer}
        details: {type: object}
    Claims: {type: array, items: {$ref: "#/components/schemas/Claim"}}
    Error:
      type: object
      required: [code, message]
      properties:
        code: {type: string}
        message: {type: string}
        line: {type: integer}
        move: {type: integer}
        token: {type: string}
    Notes:
      type: array
      items: {type: string}
      description: What was mended in the input, or why the model did not speak.

    # Results
    Refusal:
      type: object
      required: [schema, error]
      properties:
        schema: {const: 1}
        error: {$ref: "#/components/schemas/Error"}
    Info:
      type: object
      required: [schema, version, engine, model, limits, routes]
      properties:
        schema: {const: 1}
        version: {type: string}
        engine: {type: string}
        model: {type: [string, "null"]}
        limits:
          type: object
          required: [default_nodes, max_nodes, max_time, max_body]
          additionalProperties: {type: integer}
        database: {type: boolean, description: Whether it has a game database}
        book: {type: boolean, description: Whether it has an opening book}
        routes: {type: array, items: {type: string}, description: The paths that it answers}
    Progress:
      type: object
      required: [fen, score, wdl, shashin, lines, depth, nodes]
      properties:
        fen: {type: string}
        score: {$ref: "#/components/schemas/Score"}
        wdl: {$ref: "#/components/schemas/Wdl"}
        shashin: {$ref: "#/components/schemas/Shashin"}
        lines: {type: array, items: {$ref: "#/components/schemas/Line"}}
        depth: {type: integer}
        nodes: {type: integer}
    Verdict:
      description: A first look, in one sentence. The explanation replaces it, and may differ.
      allOf:
        - $ref: "#/components/schemas/Progress"
      required: [status, claims, text]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        claims: {$ref: "#/components/schemas/Claims"}
        text: {type: string}
    Explanation:
      allOf:
        - $ref: "#/components/schemas/Progress"
      required: [schema, status, claims, text, sections, level]
      properties:
        schema: {const: 1}
        status: {$ref: "#/components/schemas/Status"}
        claims: {$ref: "#/components/schemas/Claims"}
        opening: {$ref: "#/components/schemas/Opening"}
        other_claims: {$ref: "#/components/schemas/Claims"}
        text: {type: string}
        sections: {type: object, additionalProperties: {type: string}}
        level: {$ref: "#/components/schemas/Level"}
        move: {$ref: "#/components/schemas/Judgement"}
        suggested_questions: {type: array, items: {type: string}}
        sentences: {$ref: "#/components/schemas/Sentences"}
        gate: {$ref: "#/components/schemas/Gate"}
        notes: {$ref: "#/components/schemas/Notes"}
    Sentence:
      type: object
      required: [text, speaker, claims]
      properties:
        text: {type: string}
        speaker: {enum: [builtin, model]}
        claims: {$ref: "#/components/schemas/Claims"}
    Sentences:
      type: array
      items: {$ref: "#/components/schemas/Sentence"}
      description: Only where a model was asked to speak.
    Gate:
      type: object
      description: Beside `sentences`; what became of the model's.
      required: [released, withheld, model_failed]
      properties:
        released: {type: integer}
        withheld: {type: integer}
        model_failed: {type: boolean}
    Note:
      type: object
      required: [text]
      properties:
        text: {type: string}
    Answer:
      type: object
      required: [schema, fen, kind, claims, text]
      properties:
        schema: {const: 1}
        fen: {type: string}
        kind: {type: string, description: How the question was understood}
        move: {$ref: "#/components/schemas/Judgement"}
        suggested_questions: {type: array, items: {type: string}}
        sentences: {$ref: "#/components/schemas/Sentences"}
        gate: {$ref: "#/components/schemas/Gate"}
        claims: {$ref: "#/components/schemas/Claims"}
        text: {type: string}
        notes: {$ref: "#/components/schemas/Notes"}
    Check:
      type: object
      required: [schema, sentences]
      properties:
        schema: {const: 1}
        sentences:
          type: array
          items:
            type: object
            required: [text, verdict, reason]
            properties:
              text: {type: string}
              verdict: {enum: [supported, refuted, unchecked]}
              reason: {type: string}
    Motifs:
      type: object
      required: [schema, results]
      properties:
        schema: {const: 1}
        results:
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/Refusal"
              - type: object
                required: [id, themes, claims]
                properties:
                  id: {type: string}
                  themes: {type: array, items: {type: string}}
                  claims: {$ref: "#/components/schemas/Claims"}
        notes: {$ref: "#/components/schemas/Notes"}
    Opening:
      type: [object, "null"]
      required: [eco, name]
      properties: {eco: {type: string}, name: {type: string}}
    SurveyedMove:
      type: object
      required: [ply, number, side, fen, san, move, phase, score, white_percent]
      properties:
        ply: {type: integer, minimum: 1}
        number: {type: integer}
        side: {enum: [white, black]}
        fen: {type: string, description: Before the move}
        san: {type: string}
        move: {type: string}
        phase: {enum: [opening, middlegame, endgame]}
        score: {$ref: "#/components/schemas/Score"}
        white_percent: {type: number, minimum: 0, maximum: 100}
    ReviewedMove:
      allOf:
        - $ref: "#/components/schemas/SurveyedMove"
      required: [label, distinction, loss, best, best_san, best_line, line, clock_ms, text, claims]
      properties:
        label: {enum: [book, forced, best, good, inaccuracy, mistake, blunder]}
        distinction: {enum: [missed_win, only_move, brilliant, null]}
        loss: {type: number, minimum: 0}
        best: {type: string}
        best_san: {type: string}
        best_line: {$ref: "#/components/schemas/Line"}
        line: {$ref: "#/components/schemas/Line"}
        clock_ms: {type: [integer, "null"]}
        human:
          type: [object, "null"]
          description: How many players of the mover's rating would play the best move, and this one
          required: [rating, best_percent, played_percent]
          properties: {rating: {type: integer}, best_percent: {type: number}, played_percent: {type: number}}
        text: {type: string}
        claims: {$ref: "#/components/schemas/Claims"}
    Survey:
      type: object
      required: [schema, game, tags, result, plies, final_fen, status, start_fen, start_score,
                 start_white_percent, opening, left_book, phases, moves]
      properties:
        schema: {const: 1}
        game: {type: integer}
        tags: {type: object, additionalProperties: {type: string}}
        result: {type: string}
        plies: {type: integer}
        final_fen: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        start_fen: {type: string}
        start_score: {$ref: "#/components/schemas/Score"}
        start_white_percent: {type: number}
        opening: {$ref: "#/components/schemas/Opening"}
        left_book: {type: [integer, "null"]}
        phases: {type: object, additionalProperties: {type: [integer, "null"]}}
        moves: {type: array, items: {$ref: "#/components/schemas/SurveyedMove"}}
    Report:
      type: object
      required: [schema, games, broken, players, absent, motifs, method]
      properties:
        games:
          type: object
          required: [read, reviewed, broken, repeated]
          additionalProperties: {type: integer}
        broken:
          type: array
          description: The first 100 games or files that could not be read
          items:
            type: object
            required: [file, error]
            properties:
              game: {type: integer}
              game_in_file: {type: integer}
              file: {type: string}
              error: {$ref: "#/components/schemas/Error"}
        players: {type: array, items: {$ref: "#/components/schemas/ReportedPlayer"}}
        absent: {type: array, items: {type: string}, description: Asked for but with too few games}
        motifs:
          type: array
          description: Over all the players; commonest first
          items:
            type: object
            required: [name, title, errors, players, recurs_for]
            properties: {recurs_for: {type: array, items: {type: string}}}
        method: {type: string, description: The tests behind the findings; show it with them}
    ReportedPlayer:
      type: object
      description: An error is a mistake or blunder, and a rate is errors in 100 moves.
      required: [name, rating, level, games, wins, draws, losses, accuracy, moves, errors, rate,
                 inaccuracies, mistakes, blunders, findings, text, motifs, phases, clock, openings,
                 trend, puzzles]
      properties:
        rating: {type: [integer, "null"]}
        level: {$ref: "#/components/schemas/Level"}
        accuracy: {type: [number, "null"]}
        text: {type: string, description: The findings; or why there are none}
        findings:
          type: array
          description: The only conclusions that the sample carries
          items:
            type: object
            required: [kind, name, p, text]
            properties: {kind: {enum: [motif, phase, clock, opening, trend]}}
        motifs:
          type: array
          items:
            type: object
            required: [name, title, errors, games, recurs, games_by_half, examples]
            properties:
              recurs: {type: boolean}
              games_by_half: {type: [array, "null"], items: {type: integer}}
              examples: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        phases: {$ref: "#/components/schemas/RateRows"}
        clock: {$ref: "#/components/schemas/RateRows"}
        openings: {$ref: "#/components/schemas/RateRows"}
        repertoire:
          type: object
          description: With a repertoire; see docs/books.md
          required: [white, black, departures]
        trend:
          type: [object, "null"]
          required: [verdict, halves]
          properties:
            verdict: {enum: [improving, worsening, unclear]}
            halves: {$ref: "#/components/schemas/RateRows"}
        puzzles:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Mistake"
            required: [goal, line, line_san]
    RateRows:
      type: array
      items:
        type: object
        description: An opening also has `side`, `wins`, `draws` and `losses`.
        required: [name, title, games, moves, errors, rate, stands_out]
        properties: {rate: {type: number}, stands_out: {type: boolean}}
    Mistake:
      type: object
      description: With a `goal` it is a puzzle, and `best` is its one solution.
      required: [game, white, black, date, site, ply, number, side, fen, chess960, move, san, best,
                 best_san, label, motif, phase, loss, text]
      properties:
        fen: {type: string, description: Before the move}
        side: {enum: [white, black]}
        label: {enum: [mistake, blunder]}
        loss: {type: integer, description: Points of winning chances}
        text: {type: string, description: Why the move fails; it gives the solution away}
        goal: {enum: [mate, win, advantage, hold]}
        line: {$ref: "#/components/schemas/Moves"}
        line_san: {type: string, description: Best play from the solution on; with numbers}
    Review:
      allOf:
        - $ref: "#/components/schemas/Survey"
      description: docs/review.md explains the fields.
      required: [accuracy, players, turning_points, story, level, thresholds, nodes]
      properties:
        accuracy: {type: object, additionalProperties: {type: [number, "null"]}}
        players:
          type: object
          additionalProperties:
            type: object
            required: [moves, average_loss, counts, phase_accuracy]
        preparation:
          type: object
          description: With a repertoire, a database or a book; each claim has its `ply` and `fen`
          required: [text, claims]
          properties: {text: {type: string}, claims: {$ref: "#/components/schemas/Claims"}}
        repertoire: {$ref: "#/components/schemas/RepertoireCourse"}
        database: {$ref: "#/components/schemas/KnownFrontier"}
        book: {$ref: "#/components/schemas/KnownFrontier"}
        turning_points: {type: array, maxItems: 3, items: {type: integer}}
        story:
          type: object
          required: [text, claims]
          properties: {text: {type: string}, claims: {$ref: "#/components/schemas/Claims"}}
        level: {$ref: "#/components/schemas/Level"}
        thresholds: {enum: [chances, cp]}
        nodes: {type: integer}
        moves: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}}
        text: {type: string}
        pgn: {type: string}
        html: {type: string}
        notes: {$ref: "#/components/schemas/Notes"}
    TreeNode:
      type: object
      description: A position, with the move that leads to it. The root has no move.
      required: [id, value]
      properties:
        id: {type: integer}
        parent: {type: integer, description: "In `nodes` only"}
        move: {type: string, description: "UCI in a chess tree; otherwise any name"}
        san: {type: string}
        fen: {type: string, description: After the move}
        label:
          const: others
          description: In a chess tree, the leaf for all unlisted replies. It has no move and no FEN.
        probability: {type: number, minimum: 0, maximum: 1, description: Of a reply}
        score: {type: number, description: "Of a reply: in pawns, for the replying side"}
        value: {type: number, description: "For the side that chooses: given at a leaf, else expected"}
        evaluation: {$ref: "#/components/schemas/Score"}
        games: {type: integer, description: Of the database that have this move}
        chosen: {const: true, description: The best of our moves from its parent}
        turn: {enum: [ours, theirs], description: Who chooses among the children}
        children: {type: array, items: {$ref: "#/components/schemas/TreeNode"}}
    Tree:
      type: object
      description: It has a `root`, or `nodes` if it is more than 100 plies deep.
      required: [version, goal]
      properties:
        version: {const: 1}
        goal: {enum: [minimize, maximize], description: Ranks are minimised and points maximised}
        fen: {type: string, description: Makes it a chess tree}
        rating: {type: integer, description: "The opponent's"}
        root: {$ref: "#/components/schemas/TreeNode"}
        nodes: {type: array, items: {$ref: "#/components/schemas/TreeNode"}}
    ValueByMove: {type: object, additionalProperties: {type: number}}
    TreeSolution:
      type: object
      required: [schema, best, value, expected, strategy, sensitivity, smallest_shift, tree]
      properties:
        schema: {const: 1}
        best: {type: [string, "null"], description: Null if the opponent moves first}
        value: {type: number}
        expected: {$ref: "#/components/schemas/ValueByMove"}
        strategy: {$ref: "#/components/schemas/Strategy"}
        sensitivity: {$ref: "#/components/schemas/Sensitivity"}
        smallest_shift: {$ref: "#/components/schemas/SmallestShift"}
        tree: {$ref: "#/components/schemas/Tree"}
        notes: {$ref: "#/components/schemas/Notes"}
    Chances:
      type: object
      required: [schema, fen, rating, own_rating, source, leaves, best, best_san, engine_best,
                 engine_best_san, candidates, claims, text, strategy, sensitivity, smallest_shift,
                 tree]
      properties:
        schema: {const: 1}
        fen: {type: string}
        rating: {type: integer}
        own_rating: {type: integer}
        source: {enum: [human, softmax, games, edited]}
        leaves: {enum: [points, ranks]}
        best: {type: string}
        best_san: {type: string}
        engine_best: {type: string}
        engine_best_san: {type: string}
        candidates:
          type: array
          description: The best first. Their numbers are for the side to move.
          items:
            type: object
            required: [move, san, expected, objective, risk, line]
            properties:
              move: {type: string}
              san: {type: string}
              expected: {type: number, description: "Points from 0 to 1, or a rank"}
              objective: {type: number, description: Points if the opponent answers as the engine}
              risk: {type: number, description: "How far that falls short of the engine's move"}
              error_chance:
                type: number
                description: That the first reply is an error; for the sources `human` and `games`
              line: {$ref: "#/components/schemas/Line"}
        claims: {$ref: "#/components/schemas/Claims"}
        text: {type: string}
        nodes: {type: integer}
        strategy: {$ref: "#/components/schemas/Strategy"}
        sensitivity: {$ref: "#/components/schemas/Sensitivity"}
        smallest_shift: {$ref: "#/components/schemas/SmallestShift"}
        tree: {$ref: "#/components/schemas/Tree"}
        notes: {$ref: "#/components/schemas/Notes"}
    Strategy:
      type: array
      description: Each of our choices that the best strategy can meet, depth first
      items:
        type: object
        required: [node, depth, after, move, reach, value]
        properties:
          node: {type: integer, description: The id of the node where we choose}
          depth: {type: integer}
          after: {type: [string, "null"], description: The move that leads there}
          move: {type: string}
          reach: {type: number, description: The chance to get there}
          value: {type: number}
    Sensitivity:
      type: array
      items:
        type: object
        required: [shift, best, worst_case]
        properties:
          shift: {type: integer, description: Percentage points by which each probability may move}
          best: {type: [string, "null"], description: The move with the best worst case}
          worst_case: {$ref: "#/components/schemas/ValueByMove"}
    SmallestShift:
      type: [object, "null"]
      description: The least shift that can make another move better; null if none can
      required: [shift, best]
      properties:
        shift: {type: number, description: Percentage points}
        best: {type: string}
    Tally:
      type: object
      description: Games, and how many each side won. The rest are unfinished.
      required: [games, white, draws, black]
      properties:
        games: {type: integer}
        white: {type: integer}
        draws: {type: integer}
        black: {type: integer}
    RatingBands:
      type: array
      description: Those that have games, by the rating of the player to move
      items:
        allOf:
          - $ref: "#/components/schemas/Tally"
        required: [band, min_rating, max_rating]
        properties:
          band: {type: string, description: "`unrated`, `<1000`, `1000-1199` ... `2500+`"}
          min_rating: {type: [integer, "null"]}
          max_rating: {type: [integer, "null"]}
          sample: {type: integer, description: "In a move's bands: the `id` of a game"}
    GameSummary:
      type: object
      description: The texts are users' own. Show them as text.
      required: [id, white, black, white_rating, black_rating, result, event, date, eco, plies]
      properties:
        id: {type: integer}
        white: {type: string}
        black: {type: string}
        white_rating: {type: [integer, "null"]}
        black_rating: {type: [integer, "null"]}
        result: {enum: ["1-0", "0-1", "1/2-1/2", "*"]}
        event: {type: string}
        date: {type: string}
        eco: {type: [string, "null"]}
        plies: {type: integer}
    Explorer:
      allOf:
        - $ref: "#/components/schemas/Tally"
      description: Its own counts include the games that ended in the position.
      required: [schema, fen, opening, bands, moves]
      properties:
        schema: {const: 1}
        fen: {type: string}
        min_rating: {type: [integer, "null"], description: As was asked}
        max_rating: {type: [integer, "null"], description: As was asked}
        opening: {$ref: "#/components/schemas/Opening"}
        bands: {$ref: "#/components/schemas/RatingBands"}
        moves:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Tally"
            required: [move, san, share, average_rating, opening, bands, samples]
            properties:
              share: {type: number, minimum: 0, maximum: 1}
              average_rating: {type: [integer, "null"]}
              opening: {$ref: "#/components/schemas/Opening"}
              bands: {$ref: "#/components/schemas/RatingBands"}
              samples: {type: array, items: {$ref: "#/components/schemas/GameSummary"}}
        notes: {$ref: "#/components/schemas/Notes"}
    GameSearch:
      type: object
      required: [schema, total, games]
      properties:
        total: {type: integer, description: Before `offset` and `limit`}
        games: {type: array, items: {$ref: "#/components/schemas/GameSummary"}}
    StoredGame:
      allOf:
        - $ref: "#/components/schemas/GameSummary"
      required: [schema, pgn]
      properties: {schema: {const: 1}, pgn: {type: string}}
    BookMoves:
      type: object
      required: [schema, fen, opening, moves]
      properties:
        opening: {$ref: "#/components/schemas/Opening"}
        moves: {type: array, items: {type: object, required: [move, san, weight, share]}}
    RepertoireEvent:
      type: [object, "null"]
      description: A move of the game, with the position before it
      required: [event, ply, number, side, fen, move, san, recommended]
      properties:
        event: {enum: [entered, left, ran_out, returned, transposed, warned]}
        side: {enum: [white, black]}
        recommended:
          type: array
          description: The repertoire's moves there, its main one first
          items:
            type: object
            required: [move, san, line, chapter, comment]
            properties:
              line: {$ref: "#/components/schemas/Moves"}
              chapter: {type: [string, "null"]}
              comment: {type: [string, "null"]}
    RepertoireCourse:
      type: object
      description: "`first_left` may be a detour that transposed back; `left` is for good."
      required: [outcome, first_left, left, events]
      properties:
        outcome: {enum: [never_reached, left, ran_out, followed]}
        first_left: {$ref: "#/components/schemas/RepertoireEvent"}
        left: {$ref: "#/components/schemas/RepertoireEvent"}
        events: {type: array, items: {$ref: "#/components/schemas/RepertoireEvent"}}
    KnownFrontier:
      type: [object, "null"]
      description: The last position in which the source had moves, and the move played there
      required: [ply, number, side, fen, move, san, left, known]
      properties:
        left: {type: boolean, description: The move played is not among the known}
        known: {type: array, items: {type: object, required: [move, san]}}
    Games:
      type: object
      required: [schema, results, pgn]
      properties:
        schema: {const: 1}
        results:
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/Refusal"
              - type: object
                required: [game, tags, plies, final_fen, status]
                properties:
                  game: {type: integer}
                  tags: {type: object, additionalProperties: {type: string}}
                  plies: {type: integer}
                  final_fen: {type: string}
                  status: {$ref: "#/components/schemas/Status"}
        pgn: {type: string, description: The good games as standard PGN}
        notes: {$ref: "#/components/schemas/Notes"}
    Prediction:
      type: object
      required: [schema, fen, status, rating, error_chance, moves]
      properties:
        schema: {const: 1}
        fen: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        rating: {type: integer, description: As used}
        error_chance: {type: number, description: That the move played is a mistake or a blunder}
        moves:
          type: array
          items:
            type: object
            required: [move, san, p]
            properties: {move: {type: string}, san: {type: string}, p: {type: number}}
        notes: {$ref: "#/components/schemas/Notes"}
    PlayedMove:
      type: object
      required: [schema, move, san, fen, status, rating, seed]
      properties:
        schema: {const: 1}
        move: {type: [string, "null"], description: UCI; null if the game was already over}
        san: {type: [string, "null"]}
        fen: {type: string, description: After the move}
        status: {$ref: "#/components/schemas/Status"}
        rating: {type: integer, description: As used}
        seed: {type: integer}
        notes: {$ref: "#/components/schemas/Notes"}
    TableResult:
      type: object
      description: For the side to move, also in `moves`, whose distances include the move
      required: [result, certain]
      properties:
        result: {enum: [win, draw, loss], description: Under the fifty-move rule and after repetitions}
        mate_in: {type: integer, minimum: 0, description: "The winner's moves, when known"}
        zeroing_plies:
          type: integer
          description: To a capture, a pawn move or mate; from Syzygy, or when the clock is late
        without_fifty_moves:
          enum: [win, loss]
          description: Present if that rule alone makes it a draw
        certain:
          type: boolean
          description: False if the clock or a repetition may yet make it a draw
    Tablebase:
      allOf:
        - $ref: "#/components/schemas/TableResult"
      required: [schema, fen, status, source, moves]
      properties:
        schema: {const: 1}
        fen: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        source: {enum: [own, syzygy]}
        moves:
          type: array
          description: Every legal move, best first; none if the game is over
          items:
            allOf:
              - $ref: "#/components/schemas/TableResult"
            required: [move, san]
            properties:
              move: {type: string}
              san: {type: string}
        line:
          type: object
          description: Best play to mate, when that is known
          required: [moves, san]
          properties:
            moves: {$ref: "#/components/schemas/Moves"}
            san: {type: array, items: {type: string}}
        notes: {$ref: "#/components/schemas/Notes"}
    Perft:
      type: object
      required: [schema, fen, depth, nodes, nps]
      properties:
        schema: {const: 1}
        fen: {type: string}
        depth: {type: integer}
        nodes: {type: integer}
        nps: {type: integer}
        divide: {type: object, additionalProperties: {type: integer}}
