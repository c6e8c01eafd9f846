openapi: 3.1.0
info:
  title: Yaniv API
  version: 1.2.0
  description: |
    Play Yaniv against people and bots, or keep score for a game with real cards.

    1. `POST /api/v1/auth/guest` with a name gives a token. Send it as `Authorization: Bearer <token>`.
    2. `POST /api/v1/games` with `{"bots": ["normal"]}`, then `POST /api/v1/games/{id}/start`.
    3. `GET /api/v1/games/{id}`. When `legal` is not null, post one of its discards and one of its
       draws to `/api/v1/games/{id}/turn`.

    A **seat** is a player's number in a match, from 0. A **card** is rank then suit (`AS`, `10H`,
    `QD`), or `JK`. A match's **version** is the number of its latest event: send it with a write, and
    the write applies only if nothing has happened since. Send an `Idempotency-Key`, and a retry is safe.

    Every error is an RFC 9457 problem with a stable `code`; its `type` is the address of an
    explanation, and its `detail` follows `Accept-Language` (en, ja, he). Unknown fields in a request
    are refused. Later releases only add, so pass over event types and fields that you don't know.
paths:
  /api/v1/games:
    get:
      summary: List games
      operationId: list_games
      description: |-
        The games that you play in or watch, newest first. With `wait`, this is a long poll.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: my_turn
        schema:
          type:
          - boolean
          - 'null'
        description: Whether the game waits for your move.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only games in this state.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait for the page to have a game.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create game
      operationId: create_game
      description: |-
        Open a lobby, with you as its host: in seat 0, unless `seated` is false.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/join:
    post:
      summary: Join game
      operationId: join_game
      description: |-
        Take a seat, or watch: the code decides. Joining again changes nothing.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/watch:
    post:
      summary: Watch game
      operationId: watch_game
      description: |-
        Watch, with either code: say, when a player's link is opened after the deal.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/open:
    get:
      summary: List open tables
      operationId: list_open_tables
      description: |-
        The public lobbies with a free seat, from the one whose seats changed last.

        It leaves out those whose people have all gone: nobody is `connected`, and the seats have
        not changed for 15 seconds.

        To keep the list live, ask every few seconds with its `ETag` in `If-None-Match`.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LobbyPage'
          description: Done.
        '304':
          description: Nothing has changed since the `ETag` in `If-None-Match`.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/quick:
    post:
      summary: Quick game
      operationId: quick_game
      description: |-
        Sit at the open table with the most people, or open one for four.

        Two who ask at once meet at one table, and asking again gives the one where you wait. It
        passes over slow games, and tables whose seats have not changed for 15 minutes.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickGameRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}:
    get:
      summary: Get game
      operationId: get_game
      description: |-
        The game as you may see it, with your legal moves when it is your turn.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      summary: Update game
      operationId: update_game
      description: |-
        The host changes the table's pace. After the deal, the times to move can only grow.

        They apply to the turn under way, counted from its start. Taking a timer off then raises
        `patience_seconds` to at least what the timer was.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/bots:
    post:
      summary: Add bot
      operationId: add_bot
      description: |-
        The host seats a bot.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/sit:
    post:
      summary: Sit
      operationId: sit
      description: |-
        Take a seat with no code: at a public table, at one that you host, or in a group's lobby
        that expects the person whom you have claimed. In a rematch, this says that you have come.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/start:
    post:
      summary: Start game
      operationId: start_game
      description: |-
        The host deals. From `away_at`, any player may.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/turn:
    post:
      summary: Play turn
      operationId: play_turn
      description: |-
        Discard, then draw. A refusal names the rule that was broken.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/yaniv:
    post:
      summary: Call yaniv
      operationId: call_yaniv
      description: |-
        Call Yaniv. The answer has the result in `last_round`, and the next deal.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/replay:
    get:
      summary: Get replay
      operationId: get_replay
      description: |-
        Every deal and move of a finished game, with all cards shown.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/events:
    get:
      summary: List game events
      operationId: list_game_events
      description: |-
        The events after a number, as you may see them. With `wait`, this is a long poll.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last event that you have.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait for a new one.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameEventPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/stream:
    get:
      summary: Stream game
      operationId: stream_game
      description: |-
        Server-sent events: first `event: view` with the current view, then each event.

        An event's frame has `id: <seq>`, `event: <type>`, and as `data` the same JSON that polling
        gives. A comment comes every 15 seconds as a heartbeat. Reconnect with `Last-Event-ID` to
        get the view, then everything after that event. A game's stream closes after its last event.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: The last event that you have.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: As `Last-Event-ID`, which wins if both are given.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                description: 'The `data` of one frame: the view, or an event, which
                  alone has a `type`.'
                oneOf:
                - $ref: '#/components/schemas/Game'
                - $ref: '#/components/schemas/GameEvent'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/resign:
    post:
      summary: Resign game
      operationId: resign_game
      description: |-
        Go out at once, on anyone's turn. You can still watch.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/rematch:
    post:
      summary: Rematch game
      operationId: rematch_game
      description: |-
        Open a lobby with the same players, spectators and settings, and host it.

        The others learn of it from this game's `rematch_id` and its `rematch_created` event. If
        there already is one, you get that one, and are `present` in it. That also seats you again
        if you had left its lobby.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/leave:
    post:
      summary: Leave game
      operationId: leave_game
      description: |-
        Stop watching, or give up your seat before the start. After it, players resign.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/codes:
    post:
      summary: Replace game codes
      operationId: replace_game_codes
      description: |-
        The host replaces both codes. Those who have joined stay.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/invitations:
    post:
      summary: Invite
      operationId: invite
      description: |-
        A player or the host offers someone a seat, until the deal. A repeat tells nobody.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitationRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/spectators:
    get:
      summary: List spectators
      operationId: list_spectators
      description: |-
        Who has come to watch. A game's group can see it too, and is not listed.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Spectators'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/spectators/{user}:
    delete:
      summary: Remove spectator
      operationId: remove_spectator
      description: |-
        The host sends a spectator away, which replaces both codes.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
        description: The member's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/players/by-id/{player}:
    delete:
      summary: Remove game player
      operationId: remove_game_player
      description: |-
        Free a seat by its player's `id`, which does not shift. A repeat removes nobody else.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: player
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of one of the game's `players`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/players/{seat}:
    delete:
      summary: Free seat
      operationId: free_seat
      description: |-
        Before the start, the host removes anyone, and anyone removes themselves (204).

        Later seats move down by one. If the host goes, the next person hosts; a lobby with nobody
        left in it is deleted. Removing another person replaces the player's code.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/players/{seat}/autoplay:
    post:
      summary: Start autoplay
      operationId: start_autoplay
      description: |-
        Let a `normal` bot play a seat: your own, one with `late_turns`, or from `away_at` the
        one on turn. Any player may, and so may the host.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: End autoplay
      operationId: end_autoplay
      description: |-
        Take your seat back. Making a move does so too.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/stream:
    get:
      summary: Stream my games
      operationId: stream_my_games
      description: |-
        Server-sent events for all your games and invitations, on one connection.

        First comes `event: snapshot`. Then `event: game` carries each event of each game, in order
        and with none missed, and `event: left` says that a game is no longer yours. Invitations
        come as `event: invitation`, and go as `event: invitation_ended`. Pass over other names.

        A comment comes every 15 seconds as a heartbeat. Frames have no `id`: a reconnect starts
        from a new snapshot.

        A token with scopes needs `read` or `play`.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/MyStreamFrame'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitations:
    get:
      summary: List invitations
      operationId: list_invitations
      description: |-
        The invitations that wait for your answer, newest first.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitations/{id}/accept:
    post:
      summary: Accept invitation
      operationId: accept_invitation
      description: |-
        Take the seat. Accepting again changes nothing.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitations/{id}/decline:
    post:
      summary: Decline invitation
      operationId: decline_invitation
      description: |-
        Say no. The table sees it, and cannot invite you again.

        A token with scopes needs `play`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclineRequest'
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitation-settings:
    get:
      summary: Get invitation settings
      operationId: get_invitation_settings
      description: |-
        Whose invitations reach you.

        Closed to tokens with scopes.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationSettings'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      summary: Update invitation settings
      operationId: update_invitation_settings
      description: |-
        Stop strangers' invitations, or everyone's. Those that are waiting go too.

        Closed to tokens with scopes.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationSettingsChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationSettings'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitation-settings/blocked/{user}:
    delete:
      summary: Unblock sender
      operationId: unblock_sender
      description: |-
        Let a sender whom you blocked, when you declined, invite you again.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
        description: The member's `id`.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationSettings'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/auth/guest:
    post:
      summary: Create guest
      operationId: create_guest
      description: Get a token with no sign-up. A guest can do everything that an
        account can.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/auth/register:
    post:
      summary: Register
      operationId: register
      description: |-
        Create an account. Sent with a guest's token, it turns that guest into the account.

        Closed to tokens with scopes.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegisterRequest'
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/auth/login:
    post:
      summary: Log in
      operationId: log_in
      description: |-
        Sign in. Sent with a guest's token, it moves that guest's matches to the account.

        The guest and its tokens then cease to exist. Where both sat in one match, the account keeps
        its own seat. The guest's seat stays under its name, unclaimed; in a game under way it
        resigns, and in a lobby it is removed. A token that no longer works is ignored.

        Closed to tokens with scopes.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/auth/recover:
    post:
      summary: Recover account
      operationId: recover_account
      description: |-
        Set a forgotten password, and sign in. The code is used up, and a new one is given.

        Other devices are signed out; named tokens keep working. A guest's token, and the rate
        limits, count as in signing in. If the admin made the code for a guest, that guest becomes
        an account with this `username`.

        Closed to tokens with scopes.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryRequest'
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/auth/link:
    post:
      summary: Redeem device link
      operationId: redeem_device_link
      description: Sign a second device in, with the one-time code from `POST /me/link`.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeviceLinkRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/auth/logout:
    post:
      summary: Log out
      operationId: log_out
      description: |-
        Revoke the token that this request was made with, and close its streams.

        A token with scopes needs `read` or `play` or `score`.
      tags:
      - auth
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/score:
    post:
      summary: Score record
      operationId: score_record
      description: Score up to 1,000 rounds. It needs no token and stores nothing.
      tags:
      - scoring
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/rules:
    get:
      summary: Get rules
      operationId: get_rules
      description: The default rules, the presets, and each option's range and meaning.
      tags:
      - scoring
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/scorecards:
    post:
      summary: Create scorecard
      operationId: create_scorecard
      description: |-
        Start keeping score for a game with real cards. You are its owner.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewScorecardRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/join:
    post:
      summary: Join scorecard
      operationId: join_scorecard
      description: |-
        Join as a scorer or a viewer: the code decides. It never lowers the role you have.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}:
    get:
      summary: Get scorecard
      operationId: get_scorecard
      description: |-
        The whole scorecard.

        A token with scopes needs `read` or `score`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      summary: Update scorecard
      operationId: update_scorecard
      description: |-
        Change the rules, stake, seating, title, note or date; finish early or reopen.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScorecardChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete scorecard
      operationId: delete_scorecard
      description: |-
        Owner only. If its group, another scorer or someone with a seat has it, you only leave.

        The view's `deletion` says beforehand who would keep it, and who would lose it.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/rounds:
    post:
      summary: Add round
      operationId: add_round
      description: |-
        Score the next round, or with `before` or `insert` put a forgotten one in its place.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoundRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/rounds/{number}:
    put:
      summary: Correct round
      operationId: correct_round
      description: |-
        Correct any round. Everything is rescored, and no later round is lost.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: number
        schema:
          type: integer
        required: true
        description: The round's number, from 1.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundCorrectionRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete round
      operationId: delete_round
      description: |-
        Remove any round. The later ones are renumbered.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: number
        schema:
          type: integer
        required: true
        description: The round's number, from 1.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The match's `version`. Required, as round numbers shift.
        required: true
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/rounds/by-id/{round}:
    put:
      summary: Correct round by id
      operationId: correct_round_by_id
      description: |-
        Correct a round, wherever it now stands. Changes to other rounds are no obstacle.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: round
        schema:
          type: string
          format: uuid
        required: true
        description: The round's `id`.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete round by id
      operationId: delete_round_by_id
      description: |-
        Remove a round, wherever it now stands. Changes to other rounds are no obstacle.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: round
        schema:
          type: string
          format: uuid
        required: true
        description: The round's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The match's `version` when you read the round. Refuse with 409
          `round_changed` if that very round has changed since.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/players:
    post:
      summary: Add player
      operationId: add_player
      description: |-
        Seat a late joiner, from the next round.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LatePlayerRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/players/{seat}:
    patch:
      summary: Update player
      operationId: update_player
      description: |-
        Rename a player, correct their starting total, mark them as having left, or undo that.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Remove player
      operationId: remove_player
      description: |-
        Before the first round, remove any seat: the later ones close up.

        After it, only the last seat can go, if it has no hand or adjustment.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/players/{seat}/claim:
    post:
      summary: Claim seat
      operationId: claim_seat
      description: |-
        Say that a seat is you, so that the match counts in your record. It gives no right.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Release seat
      operationId: release_seat
      description: |-
        Undo your claim. The owner may undo anyone's.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: seat
        schema:
          type: integer
        required: true
        description: A player's number in the match, from 0.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/rematch:
    post:
      summary: Rematch scorecard
      operationId: rematch_scorecard
      description: |-
        A new scorecard with the same players, rules, stake, group, members and claims.

        If there already is one, you get that one.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/codes:
    post:
      summary: Replace scorecard codes
      operationId: replace_scorecard_codes
      description: |-
        If you `may.manage` it. The old codes stop working; those who have joined stay.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/members/{user}:
    delete:
      summary: Remove member
      operationId: remove_member
      description: |-
        If you `may.manage` it, remove someone. Others may remove themselves (204).

        Removal releases their seat, closes their streams and replaces both codes.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
        description: The member's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the match's `version`.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/events:
    get:
      summary: List scorecard events
      operationId: list_scorecard_events
      description: |-
        The events after a number, as you may see them. With `wait`, this is a long poll.

        A token with scopes needs `read` or `score`.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last event that you have.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: Seconds to wait for a new one.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScorecardEventPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/stream:
    get:
      summary: Stream scorecard
      operationId: stream_scorecard
      description: |-
        Server-sent events: first `event: view` with the current view, then each event.

        An event's frame has `id: <seq>`, `event: <type>`, and as `data` the same JSON that polling
        gives. A comment comes every 15 seconds as a heartbeat. Reconnect with `Last-Event-ID` to
        get the view, then everything after that event. A game's stream closes after its last event.

        A token with scopes needs `read` or `score`.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: The last event that you have.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: As `Last-Event-ID`, which wins if both are given.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                description: 'The `data` of one frame: the view, or an event, which
                  alone has a `type`.'
                oneOf:
                - $ref: '#/components/schemas/Scorecard'
                - $ref: '#/components/schemas/ScorecardEvent'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/hint:
    get:
      summary: Get hint
      operationId: get_hint
      description: |-
        On your turn: what the strong bot would do, seeing only what you see, and why.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/review:
    get:
      summary: Get review
      operationId: get_review
      description: |-
        Every move of one seat in a finished game, graded. It answers 202 until it is ready.

        A huge game is reviewed to the end of the round that holds its 2,000th move.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: seat
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Whose moves to show. By default yours, or seat 0 if you watched.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: Done.
        '202':
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PendingReview'
          description: Not ready yet. Ask again after `Retry-After`.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/rounds/{number}/review:
    get:
      summary: Get round review
      operationId: get_round_review
      description: |-
        Your own moves in one finished round, graded.

        Against bots alone it need not wait for the end of the game. With other people, it does.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: number
        schema:
          type: integer
        required: true
        description: The round's number, from 1.
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReview'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/accuracy:
    get:
      summary: Get my accuracy
      operationId: get_my_accuracy
      description: |-
        Your accuracy in your latest 50 finished online games, and your costliest habits.

        Games with no review yet are reviewed in the background, and counted in `pending`.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Progress'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/analyse:
    post:
      summary: Analyse position
      operationId: analyse_position
      description: The best moves in a position that you describe. It needs no token
        and stores nothing.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/me/webhooks:
    get:
      summary: List webhooks
      operationId: list_webhooks
      description: |-
        Your webhooks, without their secrets. A token with scopes sees only its own.

        A token with scopes needs `read` or `play` or `score`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - notifications
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create webhook
      operationId: create_webhook
      description: |-
        Be told of your matches and your groups', as far as this token may read them.

        It ends with this token.

        A token with scopes needs `read` or `play` or `score`.
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/webhooks/{id}:
    delete:
      summary: Delete webhook
      operationId: delete_webhook
      description: |-
        Nothing more is sent to it, not even what is waiting.

        A token with scopes needs `read` or `play` or `score`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - notifications
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/webhooks/{id}/deliveries:
    get:
      summary: List webhook deliveries
      operationId: list_webhook_deliveries
      description: |-
        Those of the last three days, newest first, with each attempt's status.

        A token with scopes needs `read` or `play` or `score`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - notifications
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/webhooks/{id}/test:
    post:
      summary: Test webhook
      operationId: test_webhook
      description: |-
        Send a sample of type `test`, once, and switch the webhook on if it is off.

        Its deliveries then show how that went.

        A token with scopes needs `read` or `play` or `score`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - notifications
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/push-subscriptions:
    post:
      summary: Subscribe to push
      operationId: subscribe_to_push
      description: |-
        Push your turns, invitations, and the start and end of your games, until this token ends.

        A message is JSON with `type`, `title`, `body`, `url`, `lang` and `dir`. Subscribing the
        same `endpoint` again replaces it, whoever it was for.

        A token with scopes needs `read` or `play`.
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSubscriptionRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Unsubscribe from push
      operationId: unsubscribe_from_push
      description: |-
        Stop pushing to a browser. A repeat is harmless.

        A token with scopes needs `read` or `play`.
      parameters:
      - in: query
        name: endpoint
        schema:
          type: string
          minLength: 1
          maxLength: 2000
        description: By default, all that this token subscribed.
      tags:
      - notifications
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/push/key:
    get:
      summary: Get push key
      operationId: get_push_key
      description: The key that a browser subscribes with. It is made once, and all
        servers share it.
      tags:
      - notifications
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/matches:
    get:
      summary: List matches
      operationId: list_matches
      description: |-
        Every scorecard and game that you are in on, or that `group` has, newest first.

        Yours include a group's matches in which the person that you claimed has a seat.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{id}:
    get:
      summary: Get match
      operationId: get_match
      description: |-
        The sheet of a scorecard or a game: places, and every round's points and totals.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchSheet'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete imported game
      operationId: delete_imported_game
      description: |-
        Take a finished match, or an imported game, out of your own history.

        Its group and its other members keep it. If there are none, it is deleted.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/champions:
    get:
      summary: Get champions
      operationId: get_champions
      description: |-
        Those at the top of each season that is over. A bot is never champion.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Champions'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/records:
    get:
      summary: Get records
      operationId: get_records
      description: |-
        The longest streak, the most Assafs and the best comeback. Bots hold none.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Only this season's matches.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupRecords'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/players:
    get:
      summary: Get player stats
      operationId: get_player_stats
      description: |-
        A leaderboard of everyone in your finished matches, or in a group's.

        In a group, a seat is its person. Elsewhere, one that was played online or claimed is that
        account. Any other is its name, which joins an account if exactly one has sat under it in
        your matches. A bot is its level.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/head-to-head:
    get:
      summary: Get head to head
      operationId: get_head_to_head
      description: |-
        Two players over your finished matches that both played.

        `/matches?player=A&player=B` lists those matches. A 400 has the code `unknown_player`,
        `ambiguous_player` or `same_player` in its `errors`.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: a
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name.
        required: true
      - in: query
        name: b
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: Another.
        required: true
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/rivals:
    get:
      summary: Get rivals
      operationId: get_rivals
      description: |-
        One player against each of the others, and which of them is their nemesis.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: a
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name.
        required: true
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rivals'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/ratings:
    get:
      summary: Get ratings
      operationId: get_ratings
      description: |-
        Each player's rating over time, for a chart. It ends where the leaderboard stands.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/people:
    get:
      summary: List players
      operationId: list_players
      description: |-
        Everyone in your matches, finished or not, or on a group's roster: whom to filter by.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Everyone'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/merges:
    get:
      summary: List merges
      operationId: list_merges
      description: |-
        The merges of your own history, or of a group.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergePage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Merge players
      operationId: merge_players
      description: |-
        Count two players as one. It is refused if they ever shared a table.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - history
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMergeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Merge'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/stats/merges/{id}:
    delete:
      summary: Split players
      operationId: split_players
      description: |-
        Count them as two again, each with the matches that they had.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/export.csv:
    get:
      summary: Export csv
      operationId: export_csv
      description: |-
        Your matches for a spreadsheet: a row for each player in each round, oldest first.

        It is UTF-8 with a byte order mark. Times are in `tz`, and yes and no are 1 and 0.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 100
        description: Only this match. Repeat it for several.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
                description: 'Columns: match_id, kind, title, played_at, time_zone,
                  status, limit, round, counted, seat, name, bot, place, won, hand_total,
                  called, caught, assafer, points, reduction, bonus, total, out, adjustment,
                  note, starting_total.'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/export.json:
    get:
      summary: Export json
      operationId: export_json
      description: |-
        Your matches as a file that any Yaniv server can import. Lobbies are left out.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Only those that you gave exactly this `external_id`.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: One of your groups, in place of your own history.
      - in: query
        name: id
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 100
        description: Only this match. Repeat it for several.
      - in: query
        name: kind
        schema:
          enum:
          - scorecard
          - game
          type: string
          minLength: 1
        description: Real cards, or played online.
      - in: query
        name: player
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          maxItems: 16
        description: A `player_key` or a name. Repeat it for matches that all of them
          played.
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Words that must each be in the title, the note or a name.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Played in this season of the group.
      - in: query
        name: since
        schema:
          type: string
        description: Played on or after this date or RFC 3339 time.
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          minLength: 1
        description: Only a game can be `waiting`.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: until
        schema:
          type: string
        description: Played on or before this date or RFC 3339 time.
      - in: query
        name: winner
        schema:
          type: string
          minLength: 1
          maxLength: 1000
        description: A `player_key` or a name. A shared win counts.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/import:
    post:
      summary: Import matches
      operationId: import_matches
      description: |-
        Add the matches of an `export.json`, all or nothing.

        Each is checked and rescored, gets a new id, and is shared with nobody but `group`. One
        that you, or that group, already have is skipped, so a retry is safe. A file holds at most
        512 MB, 20,000 matches and 500,000 rounds.

        Closed to tokens with scopes.
      parameters:
      - in: query
        name: claim
        schema:
          type:
          - boolean
          - 'null'
        description: Whether the exporter's seats become yours. By default they do
          if the file's `exported_by` is your name.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: Add the matches to this group, with any roster and seasons that
          the file has.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      tags:
      - history
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExportRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResult'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/import-sheet:
    post:
      summary: Import sheet
      operationId: import_sheet
      description: |-
        Add the matches of a CSV file, pasted cells or an XLSX workbook, all or nothing.

        The body is the file itself, whatever its `Content-Type`. What it does not settle is a
        question: a dry run lists them, and until they are answered any other call gets
        `ambiguous_sheet`. A match that you, or with `group` that group, already have is
        skipped, so a retry is safe. A file holds at most 20,000 matches, in 32 MB, 250,000 rows
        and 100 columns. Our own export may be of 512 MB.

        Closed to tokens with scopes.
      parameters:
      - in: query
        name: caller
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 100
        description: A cell in a match's first round, such as `B2`, whose player has
          no scores because they called every round. Repeat it for several.
      - in: query
        name: changed
        schema:
          type: array
          items:
            type: string
          maxItems: 100
        description: 'For matches that have changed since an earlier import: `replace`
          the stored one, `keep` it, or `add` another. `ID:keep` is for one stored
          match. Repeat it for several.'
      - in: query
        name: column
        schema:
          type: array
          items:
            type: string
          maxItems: 100
        description: A column's `key` and the role to give it, such as `Bet:ignore`.
          Repeat it for several.
      - in: query
        name: date_order
        schema:
          enum:
          - dmy
          - mdy
          - ymd
          type: string
          minLength: 1
        description: Needed only if no date in the sheet settles it.
      - in: query
        name: dry_run
        schema:
          type: boolean
        description: Answer as usual, and store nothing.
      - in: query
        name: encoding
        schema:
          type: string
        description: Of a CSV, such as `shift_jis`, if misguessed.
      - in: query
        name: ending
        schema:
          enum:
          - last_standing
          - first_out
          - open
          type: string
          minLength: 1
        description: As in the house rules.
      - in: query
        name: group
        schema:
          type: string
          format: uuid
        description: Add the matches to this group, and new names to its roster.
      - in: query
        name: layout
        schema:
          enum:
          - points
          - totals
          - results
          - long
          type: string
          minLength: 1
        description: A row for each round's `points`, its running `totals`, or each
          match's `results`; or `long`, with names in the cells. By default the numbers
          decide.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 20
        description: A total above this is out. By default the group's, or 100.
      - in: query
        name: newest_first
        schema:
          type:
          - boolean
          - 'null'
        description: Whether a match's last round is at the top.
      - in: query
        name: person
        schema:
          type: array
          items:
            type: string
          maxItems: 100
        description: '`HEADING:ID`: that name is this person of the group, which remembers
          it. With no id, it forgets. Repeat it for several.'
      - in: query
        name: row
        schema:
          type: array
          items:
            type: string
          maxItems: 100
        description: A row and what it is, such as `7:total` or `May!7:scores`. A
          `final` total stands though the rows give another, and `skip_match` leaves
          out the match that starts there. Repeat it for several.
      - in: query
        name: scores
        schema:
          enum:
          - points
          - totals
          - results
          type: string
          minLength: 1
        description: What the numbers of a `long` sheet are.
      - in: query
        name: side_by_side
        schema:
          type:
          - boolean
          - 'null'
        description: Whether an empty column parts two tables.
      - in: query
        name: skip_worksheet
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 100
        description: The name of a worksheet to leave out. Repeat it for several.
      - in: query
        name: split_at_gaps
        schema:
          type:
          - boolean
          - 'null'
        description: Whether an empty row ends a match that is not over.
      - in: query
        name: split_at_limit
        schema:
          type:
          - boolean
          - 'null'
        description: Whether scores that go on past the limit start a new match.
      - in: query
        name: transposed
        schema:
          type:
          - boolean
          - 'null'
        description: Whether the players are in rows.
      - in: query
        name: tz
        schema:
          type: string
        description: The IANA time zone of dates, and of times with no offset. By
          default the group's, or UTC.
      - in: query
        name: zeros
        schema:
          enum:
          - scored
          - absent
          type: string
          minLength: 1
        description: What a result of 0 means.
      tags:
      - history
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetImport'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/imports:
    get:
      summary: List imports
      operationId: list_imports
      description: |-
        The sheets that you have imported, and can undo.

        A token with scopes needs `read`.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastImports'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/imports/{id}:
    delete:
      summary: Undo import
      operationId: undo_import
      description: |-
        Delete those of a sheet's matches that are still only yours.

        A group loses them too, with the people that they alone added. But it keeps any that someone
        else has changed, scores or has a seat in; and all, if you cannot add to it, or after a day
        if its `corrections` are for its owner. Then the answer is 200, and says which. Outside a
        group, you only leave one that others share, as when you delete a scorecard.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoneImport'
          description: Done.
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{id}/public-link:
    get:
      summary: Get match link
      operationId: get_match_link
      description: |-
        The match's public link, if someone has made one.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkState'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create match link
      operationId: create_match_link
      description: |-
        Let anyone with the link see this match's names and scores, as they happen.

        A match has one link, so asking again gives the same. Its players and scorers may ask.
        It ends when its maker no longer may.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Revoke match link
      operationId: revoke_match_link
      description: |-
        Turn the link off for good. The next one has a new code.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/public-link:
    get:
      summary: Get group link
      operationId: get_group_link
      description: |-
        The group's public link, if someone has made one.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkState'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create group link
      operationId: create_group_link
      description: |-
        Let anyone with the link see this group's league table, but none of its matches.

        A group has one link, so asking again gives the same. A viewer may not ask. It ends when
        its maker no longer may.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Revoke group link
      operationId: revoke_group_link
      description: |-
        Turn the link off for good. The next one has a new code.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - sharing
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/public/{code}:
    get:
      summary: Open public link
      operationId: open_public_link
      description: |-
        Names and scores: no join code, user, note or card. It needs no token.

        To follow a match, ask every few seconds with the last answer's `revision`.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        description: A public link's `code`.
        required: true
      - in: query
        name: revision
        schema:
          type: string
          minLength: 1
        description: From your last answer. While it is still current, you get 204.
      - in: query
        name: season
        schema:
          type: string
          format: uuid
        description: Of a group. By default, all time.
      tags:
      - sharing
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicResult'
          description: Done.
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/groups:
    get:
      summary: List groups
      operationId: list_groups
      description: |-
        The groups that you are a member of.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create group
      operationId: create_group
      description: |-
        Make a group, from a list of names or from a match. You are its owner.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroupRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/deletion:
    get:
      summary: Get my deletion
      operationId: get_my_deletion
      description: |-
        What `DELETE /me` would do to the groups that you own, so that you can warn before it.

        Closed to tokens with scopes.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountDeletion'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/join:
    post:
      summary: Join group
      operationId: join_group
      description: |-
        Join as a member or a viewer: the code decides. It never lowers the role you have.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupJoinRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}:
    get:
      summary: Get group
      operationId: get_group
      description: |-
        The roster, seasons and members. `/matches` and `/stats` take `group` for the rest.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      summary: Update group
      operationId: update_group
      description: |-
        Owner only. Change its name, time zone or `corrections`, or its rules and stake.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete group
      operationId: delete_group
      description: |-
        Owner only. No match is deleted: any that nobody else would keep becomes yours.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/codes:
    post:
      summary: Replace group codes
      operationId: replace_group_codes
      description: |-
        Owner only. Its old codes stop working, and its matches'. Those who joined stay.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupVersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/members/{user}:
    patch:
      summary: Update group member
      operationId: update_group_member
      description: |-
        Owner only. Change someone's role, or hand the group on to them.

        Making someone a viewer replaces the member code, and its matches' scorer and player codes.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
        description: The member's `id`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupMemberChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Remove group member
      operationId: remove_group_member
      description: |-
        The owner removes someone, which closes their streams. Others may leave (204).

        Matches in their own history stay there, to read, and their public links end. A removal
        replaces the group's codes and all its matches'.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
        description: The member's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/people:
    post:
      summary: Add person
      operationId: add_person
      description: |-
        Put a name on the roster.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPersonRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/people/{person}:
    patch:
      summary: Update person
      operationId: update_person
      description: |-
        Rename or archive someone. Their results stay theirs.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: person
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of a person on the group's roster.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Remove person
      operationId: remove_person
      description: |-
        Remove someone who is in no match, merge or payment.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: person
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of a person on the group's roster.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/people/{person}/claim:
    post:
      summary: Claim person
      operationId: claim_person
      description: |-
        Say that a person is you, in place of any other. Any number of users may say so.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: person
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of a person on the group's roster.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupVersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Release person
      operationId: release_person
      description: |-
        Undo your claim. The owner may undo all the claims on someone else.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: person
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of a person on the group's roster.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/seasons:
    post:
      summary: Add season
      operationId: add_season
      description: |-
        Name some days, to have a table of their own. Seasons may overlap.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeasonRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/seasons/{season}:
    patch:
      summary: Update season
      operationId: update_season
      description: |-
        Rename a season, move its dates, or end it.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: season
        schema:
          type: string
          format: uuid
        required: true
        description: The season's `id`.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete season
      operationId: delete_season
      description: |-
        Its matches stay in the group.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: season
        schema:
          type: string
          format: uuid
        required: true
        description: The season's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/matches:
    post:
      summary: Bring in matches
      operationId: bring_in_matches
      description: |-
        Bring in scorecards that you own and finished games that you played, all or nothing.

        Each player becomes the person that they are known to be, or else the one with their name,
        or a new one. `dry_run` shows who, and `people` overrules it. If you had not said which
        person you are, your own seats say it.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupMatchesRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BroughtIn'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/matches/{match}:
    delete:
      summary: Take out match
      operationId: take_out_match
      description: |-
        Take a match out of the group's table. If nobody else would keep it, it becomes yours.

        The group's members may, and so may a scorecard's owner who is not one of them.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: match
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` of a scorecard or game.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/matches/{id}/settlement:
    get:
      summary: Get match settlement
      operationId: get_match_settlement
      description: |-
        What its stake comes to. It is empty until the match is finished.

        Winners share what the losers pay, and a remainder goes by seat order.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/settlement:
    get:
      summary: Get group settlement
      operationId: get_group_settlement
      description: |-
        The stakes of all its finished matches, less what has been paid.

        A token with scopes needs `read`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/payments:
    get:
      summary: List payments
      operationId: list_payments
      description: |-
        What has been marked as paid.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Add payment
      operationId: add_payment
      description: |-
        Record that someone has paid, in whole or in part. No money moves here.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - groups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPaymentRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/payments/{payment}:
    delete:
      summary: Delete payment
      operationId: delete_payment
      description: |-
        It is owed again.

        Closed to tokens with scopes.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: path
        name: payment
        schema:
          type: string
          format: uuid
        required: true
        description: The payment's `id`.
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless this is the group's `version`.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/changes:
    get:
      summary: List scorecard changes
      operationId: list_scorecard_changes
      description: |-
        Everything but the plain entry of a round, with who did it, and what it was before.

        A token with scopes needs `read` or `score`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      - in: query
        name: type
        schema:
          type: array
          items:
            enum:
            - round_scored
            - round_inserted
            - round_corrected
            - round_deleted
            - player_joined
            - player_changed
            - player_left
            - match_changed
            - match_replaced
            - seat_claimed
            - seat_released
            - rematch_created
            - group_changed
            - member_joined
            - member_changed
            - member_removed
            - codes_changed
            - match_brought_in
            - match_taken_out
            - matches_imported
            - import_undone
            - players_merged
            - players_split
            - person_changed
            - season_added
            - season_changed
            - season_deleted
            - payment_added
            - payment_deleted
            - payments_imported
            - settings_changed
            type: string
          maxItems: 100
        description: Only changes of this type. Repeatable.
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/scorecards/{id}/changes/{change}/put-back:
    post:
      summary: Put back change
      operationId: put_back_change
      description: |-
        Undo a change that has `can_put_back`. That is a change of its own, by you.

        A token with scopes needs `score`.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: Any unique text. For 7 days, a repeat with the same key changes
          nothing.
      - in: path
        name: change
        schema:
          type: string
          format: uuid
        required: true
        description: The change's `id`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionRequest'
      security:
      - bearer: []
      responses:
        '200':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/groups/{id}/changes:
    get:
      summary: List group changes
      operationId: list_group_changes
      description: |-
        The changes to all its scorecards, and to its history, people, seasons and members.

        A token with scopes needs `read`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      - in: query
        name: type
        schema:
          type: array
          items:
            enum:
            - round_scored
            - round_inserted
            - round_corrected
            - round_deleted
            - player_joined
            - player_changed
            - player_left
            - match_changed
            - match_replaced
            - seat_claimed
            - seat_released
            - rematch_created
            - group_changed
            - member_joined
            - member_changed
            - member_removed
            - codes_changed
            - match_brought_in
            - match_taken_out
            - matches_imported
            - import_undone
            - players_merged
            - players_split
            - person_changed
            - season_added
            - season_changed
            - season_deleted
            - payment_added
            - payment_deleted
            - payments_imported
            - settings_changed
            type: string
          maxItems: 100
        description: Only changes of this type. Repeatable.
      tags:
      - groups
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me:
    get:
      summary: Get me
      operationId: get_me
      description: |-
        Who this token belongs to.

        A token with scopes needs `read` or `play` or `score`.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      summary: Update me
      operationId: update_me
      description: |-
        Change your name, or say that you are a program.

        Closed to tokens with scopes.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      summary: Delete me
      operationId: delete_me
      description: |-
        Delete your account, and the matches that nobody else has.

        Other people's matches stay whole: your seats keep their names and scores. You resign any
        game under way, and each scorecard that you own passes to another of its members.

        Closed to tokens with scopes.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/password:
    post:
      summary: Change password
      operationId: change_password
      description: |-
        Change your password. Other devices are signed out; named tokens keep working.

        Closed to tokens with scopes.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/recovery-code:
    post:
      summary: Create recovery code
      operationId: create_recovery_code
      description: |-
        Make a recovery code, which ends the last. A change of password does not.

        Closed to tokens with scopes.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/link:
    post:
      summary: Create device link
      operationId: create_device_link
      description: |-
        Make a code that signs one more device in. It replaces your last, for 10 minutes.

        Closed to tokens with scopes.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceLink'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/tokens:
    get:
      summary: List tokens
      operationId: list_tokens
      description: |-
        Your signed-in devices and named tokens, without their secrets.

        Closed to tokens with scopes.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          default: 20
        description: 'Rows in a page: at most 100 are given.'
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      summary: Create token
      operationId: create_token
      description: |-
        Make a named token for a program. Give it only the `scopes` that it needs.

        Closed to tokens with scopes.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTokenRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: Created.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/tokens/{id}:
    delete:
      summary: Revoke token
      operationId: revoke_token
      description: |-
        Revoke a token, and close its streams.

        Closed to tokens with scopes.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
        description: The `id` that it was given when it was made.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: Done, with nothing left to show.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/health:
    get:
      summary: Check health
      operationId: check_health
      description: |-
        200 when the server can do its work. 503 when it cannot reach its database, a disk is
        full, or a background task has failed and is being restarted.
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/schema:
    get:
      summary: Get schema
      operationId: get_schema
      description: This OpenAPI document, as JSON. Interactive docs are at `/api/docs`.
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/problems/{code}:
    get:
      summary: Explain problem
      operationId: explain_problem
      description: What an error code means, and what to do about it. A problem's
        `type` leads here.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
        description: A problem's `code`.
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProblemType'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '404':
          $ref: '#/components/responses/NotFound'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/share-links:
    post:
      summary: Create share link
      operationId: create_share_link
      description: |-
        A page's full address and its QR code. Nothing is stored.

        Asked on loopback, it uses the server's public or LAN address, if it has one.

        A token with scopes needs `read` or `play` or `score`.
      tags:
      - server
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShareLinkRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShareLink'
          description: Done.
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '408':
          $ref: '#/components/responses/RequestTimeout'
        '413':
          $ref: '#/components/responses/ContentTooLarge'
        '500':
          $ref: '#/components/responses/ServerError'
        '503':
          $ref: '#/components/responses/Unavailable'
components:
  schemas:
    AcceptFrom:
      enum:
      - everyone
      - groups
      - nobody
      type: string
    Account:
      type: object
      description: A new token, whose it is, and their new recovery code.
      properties:
        token:
          type: string
          description: Shown only now. It lasts until it is revoked.
        user:
          $ref: '#/components/schemas/User'
        recovery_code:
          type: string
          description: For `POST /auth/recover`. Shown only now.
      required:
      - recovery_code
      - token
      - user
      examples:
      - token: yaniv_this-is-only-an-example
        recovery_code: 7K2M-9QXA-4TRB-0HZC-5DNE
        user:
          id: 0b9c6d0e-52f1-4c57-9a53-3f6f2f1e8a10
          name: Ana
          username: ana
          guest: false
          is_bot: false
          has_recovery_code: true
    AccountDeletion:
      type: object
      description: What would become of your groups.
      properties:
        groups:
          type: array
          items:
            $ref: '#/components/schemas/OwnedGroup'
      required:
      - groups
    Analysis:
      type: object
      description: What to do in a position, and why.
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PricedMove'
          description: Every legal move, best first.
        assaf_chance:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
          description: That a call now is caught. Null if you may not call.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/HintReason'
          description: For the best move.
      required:
      - assaf_chance
      - moves
      - reasons
    Author:
      type: object
      description: Who made a change.
      properties:
        user:
          type:
          - string
          - 'null'
          format: uuid
          description: Null once that account is deleted.
        name:
          type: string
      required:
      - name
      - user
    AutoplayEndedEvent:
      type: object
      description: The seat's player is back.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: autoplay_ended
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - at
      - data
      - seq
      - type
    AutoplayStartedEvent:
      type: object
      description: A bot plays this seat until its player returns.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: autoplay_started
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - at
      - data
      - seq
      - type
    Balance:
      type: object
      description: Where one player stands, in one currency.
      properties:
        player_key:
          type: string
        name:
          type: string
        currency:
          type: string
          description: An ISO 4217 code.
        amount:
          type: integer
          description: In minor units. Positive for someone who is owed.
      required:
      - amount
      - currency
      - name
      - player_key
    BotLevel:
      enum:
      - weak
      - normal
      - strong
      type: string
    BotRequest:
      type: object
      description: The bot to seat.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        level:
          allOf:
          - $ref: '#/components/schemas/BotLevel'
          description: '`"normal"` by default.'
      additionalProperties: false
      examples:
      - level: strong
    BroughtIn:
      type: object
      description: What became of the matches, or in a dry run what would.
      properties:
        added:
          type: integer
        skipped:
          type: integer
          description: Matches that the group had already, or had a copy of.
        people:
          type: array
          items:
            $ref: '#/components/schemas/MatchedPlayer'
      required:
      - added
      - people
      - skipped
    Card:
      type: string
      description: Rank then suit (clubs, diamonds, hearts, spades), or `JK` for a
        joker.
      pattern: ^(JK|(A|[2-9]|10|J|Q|K)[CDHS])$
      examples:
      - KH
      - 10S
      - JK
    Cell:
      type: object
      description: A place in an imported sheet.
      properties:
        worksheet:
          type:
          - string
          - 'null'
          description: Null in a CSV.
        row:
          type: integer
          description: From 1, as a spreadsheet shows it.
        column:
          type:
          - string
          - 'null'
          description: Its letter. Null for a whole row.
        column_key:
          type:
          - string
          - 'null'
          description: For the `column` parameter.
      required:
      - column
      - column_key
      - row
      - worksheet
    Champion:
      type: object
      description: Someone at the top of a season's table.
      properties:
        player_key:
          type: string
        name:
          type: string
        rating:
          type: integer
        matches:
          type: integer
        wins:
          type: integer
      required:
      - matches
      - name
      - player_key
      - rating
      - wins
    Champions:
      type: object
      description: Who won each season.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastSeason'
          description: The latest first.
      required:
      - results
    Change:
      type: object
      description: Something that someone did to a scorecard or a group.
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        by:
          oneOf:
          - $ref: '#/components/schemas/Author'
          - type: 'null'
          description: Null for what happened in release 1.1 or before.
        type:
          type: string
          description: 'More may be added. So far: `round_scored`, `round_inserted`,
            `round_corrected`, `round_deleted`, `player_joined`, `player_changed`,
            `player_left`, `match_changed`, `match_replaced`, `seat_claimed`, `seat_released`,
            `rematch_created`, `group_changed`, `member_joined`, `member_changed`,
            `member_removed`, `codes_changed`, `match_brought_in`, `match_taken_out`,
            `matches_imported`, `import_undone`, `players_merged`, `players_split`,
            `person_changed`, `season_added`, `season_changed`, `season_deleted`,
            `payment_added`, `payment_deleted`, `payments_imported`, `settings_changed`.'
        before:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: 'What it was, in the API''s usual fields: a round, a player,
            a member, a person, a season or a payment, or only the details, rules
            or settings that changed. Null if it was new, or is not known.'
        after:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: The same, afterwards. Null if it has gone.
        match:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a change to the group itself.
        about:
          oneOf:
          - $ref: '#/components/schemas/ChangedMatch'
          - type: 'null'
        can_put_back:
          type: boolean
          description: Whether you can undo it now.
      required:
      - about
      - after
      - at
      - before
      - by
      - can_put_back
      - id
      - match
      - type
    ChangePage:
      type: object
      description: A page of changes, newest first.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - next
      - previous
      - results
    ChangedMatch:
      type: object
      description: A match as it was just after a change.
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        played_at:
          type: string
          format: date-time
        players:
          type: array
          items:
            $ref: '#/components/schemas/ChangedPlayer'
          description: By seat. Empty if they are not known.
      required:
      - id
      - played_at
      - players
      - title
    ChangedPlayer:
      type: object
      description: A seat, as it was called.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    ClaimData:
      type: object
      description: A seat, and the member whose claim it is.
      properties:
        user_id:
          type: string
          format: uuid
        seat:
          type: integer
      required:
      - seat
      - user_id
    CodesChangedEvent:
      type: object
      description: The codes were replaced. The view has the new ones.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: codes_changed
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
      required:
      - at
      - data
      - seq
      - type
    ColumnRole:
      enum:
      - player
      - date
      - game
      - round
      - caller
      - note
      - ignore
      - name
      - score
      type: string
    CommonMistake:
      type: object
      description: 'A habit: every move of one kind of mistake, however little each
        lost.'
      properties:
        code:
          type: string
          description: Stable, such as `risky_call`. Later releases may add more.
        text:
          type: string
          description: A short label, in the language of `Accept-Language`.
        count:
          type: integer
        loss:
          type: number
          format: double
          description: 'Their losses added up: about how many wins they cost.'
        example:
          allOf:
          - $ref: '#/components/schemas/MistakeExample'
          description: The costliest.
        practice:
          type: array
          items:
            $ref: '#/components/schemas/MistakeExample'
          description: Up to 30 that lost 0.005 or more, costliest first.
      required:
      - code
      - count
      - example
      - loss
      - practice
      - text
    Corrections:
      enum:
      - members
      - owner
      type: string
    DateOrder:
      enum:
      - dmy
      - mdy
      - ymd
      type: string
    Decision:
      type: object
      description: One move that the player chose, judged by what they could see before
        the draw.
      properties:
        round:
          type: integer
          description: From 1.
        step:
          type: integer
          description: 'From 0: the move''s place in that round''s `steps` of the
            replay.'
        win_chance:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: Of winning the match, with the best move.
        played:
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
        loss:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: How much of `win_chance` the move played gave up.
        grade:
          allOf:
          - $ref: '#/components/schemas/Grade'
          description: 'By `loss`: `best` from 0, `good` from 0.001, `inaccuracy`
            from 0.02, `mistake` from 0.04, `blunder` from 0.08.'
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/HintReason'
          description: Why `best` is better than `played`. Empty if `loss` is 0.
        mistake:
          oneOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
          description: Null if `loss` is 0.
        retry:
          oneOf:
          - $ref: '#/components/schemas/Retry'
          - type: 'null'
          description: Null if `loss` is 0.
      required:
      - best
      - grade
      - loss
      - mistake
      - played
      - reasons
      - retry
      - round
      - step
      - win_chance
    DeclineRequest:
      type: object
      description: The body may be empty, or left out.
      properties:
        block:
          type: boolean
          description: Also stop this sender's invitations and rematches.
      additionalProperties: false
      examples:
      - {}
    Deletion:
      type: object
      description: What `DELETE` on this same address would do, so that you can warn
        before it.
      properties:
        allowed:
          type: boolean
          description: Whether you may.
        kept_by:
          type: array
          items:
            type: string
          description: The other members who would still have it.
        kept_by_group:
          type: boolean
          description: Whether it would stay in its group.
        lost_by:
          type: array
          items:
            type: string
          description: The other members who would lose it.
      required:
      - allowed
      - kept_by
      - kept_by_group
      - lost_by
    Delivery:
      type: object
      description: One message to a webhook.
      properties:
        id:
          type: string
          format: uuid
          description: Its `webhook-id`, the same in every attempt.
        type:
          $ref: '#/components/schemas/NoticeType'
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a sample.
        created_at:
          type: string
          format: date-time
        state:
          allOf:
          - $ref: '#/components/schemas/DeliveryState'
          description: '`dropped` if it stopped being true, or yours.'
        status:
          type:
          - integer
          - 'null'
          description: That of its latest attempt.
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryAttempt'
          description: Oldest first.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - attempts
      - created_at
      - id
      - match_id
      - next_attempt_at
      - state
      - status
      - type
    DeliveryAttempt:
      type: object
      description: One request, and how it ended.
      properties:
        at:
          type: string
          format: date-time
        status:
          type:
          - integer
          - 'null'
          description: The answer's. Only 2xx succeeds.
        error:
          description: Why there was no answer.
          oneOf:
          - $ref: '#/components/schemas/DeliveryError'
          - type: 'null'
      required:
      - at
      - error
      - status
    DeliveryError:
      enum:
      - unknown_host
      - forbidden_address
      - tls
      - connection
      - timeout
      type: string
    DeliveryPage:
      type: object
      description: A page of deliveries.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
      required:
      - next
      - previous
      - results
    DeliveryState:
      enum:
      - waiting
      - delivered
      - dropped
      - failed
      type: string
    DeviceLink:
      type: object
      description: A way in for one more device.
      properties:
        code:
          type: string
          description: For `POST /auth/link`. It works once.
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
    DeviceLinkRequest:
      type: object
      description: The code that another device made.
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - code
      additionalProperties: false
      examples:
      - code: 5TQ8M2XW0KDA
    DisabledReason:
      enum:
      - gone
      - failing
      - backlog
      type: string
    Draw:
      type: string
      description: '`stock`, or a card taken from the discard before.'
      pattern: ^(stock|JK|(A|[2-9]|10|J|Q|K)[CDHS])$
      examples:
      - stock
      - 3D
    DuePayment:
      type: object
      description: What one player should give another.
      properties:
        from:
          type: string
          description: A `player_key`.
        to:
          type: string
          description: A `player_key`.
        currency:
          type: string
          description: An ISO 4217 code.
        amount:
          type: integer
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
      required:
      - amount
      - currency
      - from
      - to
    EarlierMatch:
      type: object
      description: A match from an earlier import, as it is stored.
      properties:
        played_at:
          type: string
          format: date-time
          description: Noon, if it has only a date. Now, if it has none.
        title:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/ImportedPlayer'
        winners:
          type: array
          items:
            type: integer
          description: Positions in `players`.
        round_count:
          type: integer
        id:
          type: string
          format: uuid
      required:
      - id
      - played_at
      - players
      - round_count
      - title
      - winners
    EmptyStock:
      enum:
      - reshuffle
      - end_round
      type: string
    Ending:
      enum:
      - last_standing
      - first_out
      - open
      type: string
    Everyone:
      type: object
      description: Everyone in a history.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/KnownPlayer'
          description: By name.
      required:
      - results
    ExcerptRow:
      type: object
      description: A row of the sheet, or a column if it is transposed.
      properties:
        heading:
          type: string
          description: Its number or letter.
        cells:
          type: array
          items:
            type: string
          description: One for each of `columns`.
        match:
          type:
          - integer
          - 'null'
          description: From 1. Null for a total or a heading.
      required:
      - cells
      - heading
      - match
    ExcerptTable:
      type: object
      description: The top of one table.
      properties:
        worksheet:
          type:
          - string
          - 'null'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ImportedColumn'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ExcerptRow'
      required:
      - columns
      - rows
      - worksheet
    ExpectedPlayer:
      type: object
      description: Someone of the group for whom a seat is kept. They take it with
        `POST /games/{id}/sit`.
      properties:
        person:
          type: string
          format: uuid
        name:
          type: string
      required:
      - name
      - person
    ExpectedPlayerRequest:
      type: object
      description: Someone for whom to keep a seat.
      properties:
        name:
          type: string
          minLength: 1
          description: Required without `person`. In a group it is looked up, and
            added if new.
          maxLength: 40
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
      additionalProperties: false
    Export:
      type: object
      description: Records, from which totals and places follow. `POST /matches/import`
        takes it as it is.
      properties:
        format:
          type: string
          const: yaniv-matches
        version:
          type: integer
          description: 'Of the format: 2.'
        exported_at:
          type: string
          format: date-time
        exported_by:
          type: string
          description: The exporter's name.
        group:
          allOf:
          - $ref: '#/components/schemas/ExportedGroup'
          description: In an export of a group.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMatch'
          description: Oldest first.
      required:
      - exported_at
      - exported_by
      - format
      - matches
      - version
    ExportRequest:
      type: object
      description: A file from `GET /matches/export.json`.
      properties:
        format:
          type: string
          const: yaniv-matches
        version:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: 'Of the format: 1 or 2.'
        exported_at:
          type: string
          format: date-time
        exported_by:
          type: string
          minLength: 1
          description: The exporter's name.
        group:
          oneOf:
          - $ref: '#/components/schemas/ExportedGroupRequest'
          - type: 'null'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMatchRequest'
      required:
      - format
      - matches
      - version
      additionalProperties: false
      examples:
      - format: yaniv-matches
        version: 1
        matches:
        - id: 6f1d2c3a-7b48-4e5f-8a90-1b2c3d4e5f60
          kind: scorecard
          played_at: '2026-03-14T20:00:00Z'
          players:
          - name: Ana
          - name: Ben
          rounds:
          - caller: 0
            hand_totals:
            - 4
            - 12
          stopped: true
    ExportedGroup:
      type: object
      description: The group whose matches these are. It has no members or codes.
      properties:
        name:
          type: string
        tz:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        stake:
          $ref: '#/components/schemas/Stake'
        people:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPerson'
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/ExportedSeason'
        payments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPayment'
          description: Only with no filter.
      required:
      - name
      - people
      - rules
      - seasons
      - tz
    ExportedGroupRequest:
      type: object
      description: The group whose matches these are. It is used only in an import
        into a group.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        tz:
          type: string
        rules:
          $ref: '#/components/schemas/RulesRequest'
        people:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPersonRequest'
          maxItems: 500
        stake:
          oneOf:
          - $ref: '#/components/schemas/ExportedStakeRequest'
          - type: 'null'
        payments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPaymentRequest'
          maxItems: 10000
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRequest'
          maxItems: 200
      additionalProperties: false
    ExportedMatch:
      type: object
      description: A match's record, and what it was known by.
      properties:
        id:
          type: string
          format: uuid
        origin_id:
          type:
          - string
          - 'null'
          format: uuid
          description: If it was imported, its first id.
        kind:
          $ref: '#/components/schemas/MatchKind'
        title:
          type: string
        note:
          type: string
        played_at:
          type: string
          format: date-time
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        edited:
          type: boolean
          description: True once its result has changed after it finished.
        corrected_rounds:
          type: array
          items:
            type: string
            format: uuid
          description: Their `id`s, if any.
        your_seat:
          type:
          - integer
          - 'null'
          description: The exporter's seat.
        rules:
          $ref: '#/components/schemas/Rules'
        stake:
          $ref: '#/components/schemas/Stake'
        stopped:
          type: boolean
        seating:
          type: array
          items:
            type: integer
          description: Every seat, in the order that people sit.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ExportedRound'
      required:
      - created_at
      - finished_at
      - id
      - kind
      - note
      - origin_id
      - played_at
      - players
      - rounds
      - rules
      - seating
      - stopped
      - title
      - your_seat
    ExportedMatchRequest:
      type: object
      description: A match's record, and what it was known by.
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayerRequest'
          maxItems: 16
          minItems: 2
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundRequest'
          maxItems: 1000
        stopped:
          type: boolean
          description: The match ended early, and is ranked by its totals.
        seating:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Every seat, in the order that people sit. It breaks a tie for
            who starts.
          maxItems: 16
        title:
          type: string
          maxLength: 100
        note:
          type: string
          maxLength: 2000
        played_at:
          type: string
          format: date-time
          description: With no offset, in `tz`. A date is its noon.
        id:
          type: string
          format: uuid
          description: Its id on the server that exported it.
        origin_id:
          type:
          - string
          - 'null'
          format: uuid
          description: If it was imported there, its first id.
        kind:
          $ref: '#/components/schemas/MatchKind'
        created_at:
          type: string
          format: date-time
          description: Orders matches that have one `played_at`.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        edited:
          type: boolean
          description: True once its result has changed after it finished.
        corrected_rounds:
          type: array
          items:
            type: string
            format: uuid
          description: Their `id`s.
          maxItems: 1000
        stake:
          oneOf:
          - $ref: '#/components/schemas/ExportedStakeRequest'
          - type: 'null'
        your_seat:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The exporter's seat.
      required:
      - id
      - kind
      - played_at
      - players
      additionalProperties: false
    ExportedPayment:
      type: object
      description: A payment that a group had noted.
      properties:
        id:
          type: string
          format: uuid
        payer:
          type: string
          description: A person's `identity`, or a bot's `player_key`.
        payee:
          type: string
          description: A person's `identity`, or a bot's `player_key`.
        currency:
          type: string
        amount:
          type: integer
        created_at:
          type: string
          format: date-time
      required:
      - amount
      - created_at
      - currency
      - id
      - payee
      - payer
    ExportedPaymentRequest:
      type: object
      description: A payment that a group had noted.
      properties:
        id:
          type: string
          format: uuid
        payer:
          type: string
          minLength: 1
          description: A person's `identity`, or a bot's `player_key`.
          maxLength: 36
        payee:
          type: string
          minLength: 1
          description: A person's `identity`, or a bot's `player_key`.
          maxLength: 36
        currency:
          type: string
          minLength: 1
          description: An ISO 4217 code.
          maxLength: 3
        amount:
          type: integer
          maximum: 1000000000000
          minimum: 1
          format: int64
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
        created_at:
          type: string
          format: date-time
      required:
      - amount
      - created_at
      - currency
      - id
      - payee
      - payer
      additionalProperties: false
    ExportedPerson:
      type: object
      description: A name on a group's roster.
      properties:
        identity:
          type: string
          format: uuid
          description: As on their seats.
        name:
          type: string
        archived:
          type: boolean
      required:
      - archived
      - identity
      - name
    ExportedPersonRequest:
      type: object
      description: A name on a group's roster.
      properties:
        identity:
          type:
          - string
          - 'null'
          format: uuid
          description: The same for one person under any name. Null for a bot, or
            if only a name is known.
        name:
          type: string
          minLength: 1
          maxLength: 40
        archived:
          type: boolean
      required:
      - name
      additionalProperties: false
    ExportedPlayer:
      type: object
      description: A seat in an export. No account travels with it.
      properties:
        name:
          type: string
        identity:
          type:
          - string
          - 'null'
          format: uuid
          description: The same for one person under any name. Null for a bot, or
            if only a name is known.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        starting_total:
          type: integer
        joined_after_round:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        absent:
          type: boolean
          description: Only for one who never came to a rematch.
      required:
      - bot
      - identity
      - joined_after_round
      - left_after_round
      - name
      - starting_total
    ExportedPlayerRequest:
      type: object
      description: A seat in an export. No account travels with it.
      properties:
        id:
          type: string
          format: uuid
          description: Your own id for the seat. A scorecard that already has this
            id adds nothing.
        name:
          type: string
          minLength: 1
          maxLength: 40
        starting_total:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: -100000
          description: By default 0, or for a late joiner the highest total still
            in.
        joined_after_round:
          type: integer
          maximum: 1000
          minimum: 0
          description: 0 for a player who was there from the start.
        left_after_round:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 0
          description: The last round before they left.
        identity:
          type:
          - string
          - 'null'
          format: uuid
          description: The same for one person under any name. Null for a bot, or
            if only a name is known.
        bot:
          type:
          - string
          - 'null'
          minLength: 1
          description: A bot's level, in a game.
          maxLength: 20
          pattern: ^[a-z][a-z0-9_]*$
        absent:
          type: boolean
          description: In a game, they never came, and do not count.
      required:
      - name
      additionalProperties: false
    ExportedRound:
      type: object
      description: A round as it was entered.
      properties:
        id:
          type: string
          format: uuid
        caller:
          type:
          - integer
          - 'null'
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat. It may omit later joiners.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that skipped the round.
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat, if it has any.
        note:
          type: string
      required:
      - caller
      - hand_totals
      - id
      - sat_out
    ExportedSeason:
      type: object
      description: Days in the group's `tz`, both ends included.
      properties:
        name:
          type: string
        since:
          type: string
          format: date
        until:
          type:
          - string
          - 'null'
          format: date
      required:
      - name
      - since
      - until
    ExportedStakeRequest:
      type: object
      description: What it was played for.
      properties:
        per:
          allOf:
          - $ref: '#/components/schemas/StakePer'
          description: Each loser pays `amount` once, or for each point that they
            finish above the winner.
        amount:
          type: integer
          maximum: 100000000
          minimum: 1
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
        currency:
          type: string
          minLength: 1
          description: An ISO 4217 code.
          maxLength: 3
      required:
      - amount
      - currency
      - per
      additionalProperties: false
    FaceCards:
      enum:
      - ten
      - ranked
      type: string
    FieldError:
      type: object
      description: One value that is at fault.
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body, or `/name` of a query parameter.
        code:
          type: string
          description: Stable, such as `required` or `unknown_field`.
        detail:
          type: string
        cell:
          $ref: '#/components/schemas/Cell'
      required:
      - code
      - detail
      - pointer
    FirstPersonRequest:
      type: object
      description: A name for the roster.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - name
      additionalProperties: false
    Game:
      type: object
      description: Everything on one viewer's screen.
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        status:
          $ref: '#/components/schemas/MatchStatus'
        version:
          type: integer
          description: The number of the latest event.
        played_at:
          type: string
          format: date-time
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game that followed this one.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: The group whose history it is in.
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        your_seat:
          type:
          - integer
          - 'null'
          description: Null for a spectator.
        players:
          type: array
          items:
            $ref: '#/components/schemas/GamePlayer'
        round_number:
          type: integer
          description: From 1; 0 in the lobby.
        turn_seat:
          type:
          - integer
          - 'null'
          description: Null in the lobby and at the end.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When this turn is played for its player.
        seats:
          type:
          - integer
          - 'null'
          description: With this many at the table it deals itself. Null if the host
            deals.
        public:
          type: boolean
          description: Whether anyone may sit down, with no code.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the game is finished.
        codes:
          $ref: '#/components/schemas/GameCodes'
        rules:
          $ref: '#/components/schemas/Rules'
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: Null if it is not played for anything.
        host_seat:
          type:
          - integer
          - 'null'
          description: Who arranges the table and starts the game. Null if the host
            has no seat.
        is_host:
          type: boolean
          description: Whether you are the host.
        free_seats:
          type: integer
          description: 0 once the game has started.
        invited:
          type: array
          items:
            $ref: '#/components/schemas/Invited'
          description: Empty once the game has started.
        expected:
          type: array
          items:
            $ref: '#/components/schemas/ExpectedPlayer'
          description: Picked, and not yet in the lobby.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Null if turns are not timed.
        patience_seconds:
          type: integer
          description: How long after a turn starts, or a lobby's seats change, `away_at`
            comes.
        autoplay_after_late_turns:
          type:
          - integer
          - 'null'
          description: How many late turns running put a seat on autoplay.
        bot_delay_ms:
          type: integer
          description: A bot's pause before each move.
        hints:
          type: boolean
          description: Whether players may ask for hints.
        you:
          oneOf:
          - $ref: '#/components/schemas/OwnSeat'
          - type: 'null'
          description: Null for a spectator.
        away_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From when any player may start the game, or put the seat on
            turn on autoplay.
        stock_count:
          type: integer
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The latest discard, as it lies.
        round_turns:
          type: array
          items:
            $ref: '#/components/schemas/PublicTurn'
          description: This round's, oldest first.
        round_played_by:
          type: array
          items:
            $ref: '#/components/schemas/PlayedBy'
          description: Who chose each of `round_turns`.
        legal:
          oneOf:
          - $ref: '#/components/schemas/LegalMoves'
          - type: 'null'
          description: Null unless it is your turn.
        last_round:
          oneOf:
          - $ref: '#/components/schemas/LastRound'
          - type: 'null'
          description: Null until a round has ended.
      required:
      - autoplay_after_late_turns
      - away_at
      - bot_delay_ms
      - codes
      - deadline
      - discard
      - expected
      - external_id
      - free_seats
      - group
      - hints
      - host_seat
      - id
      - invited
      - is_host
      - last_round
      - legal
      - patience_seconds
      - played_at
      - players
      - public
      - rematch_id
      - round_number
      - round_played_by
      - round_turns
      - rules
      - seats
      - stake
      - status
      - stock_count
      - title
      - turn_seat
      - turn_seconds
      - version
      - winners
      - you
      - your_seat
    GameAccuracy:
      type: object
      description: How well you played one game.
      properties:
        accuracy:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
          description: 1 if every move was the best. Null with no decisions.
        error_rate:
          type:
          - number
          - 'null'
          format: double
          description: The mean loss, as a share of what each round put at stake.
        decision_count:
          type: integer
          description: Not forced moves, nor those made for the player.
        id:
          type: string
          format: uuid
        played_at:
          type: string
          format: date-time
      required:
      - accuracy
      - decision_count
      - error_rate
      - id
      - played_at
    GameChangeRequest:
      type: object
      description: Fields left out stay as they are. `hints` is fixed at the deal.
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 1
          description: After this, a turn is played for you.
        patience_seconds:
          type: integer
          maximum: 604800
          minimum: 1
          description: How long until `away_at`. 300 by default.
        bot_delay_ms:
          type: integer
          maximum: 10000
          minimum: 0
          description: A bot's pause. 900 by default; 0 suits programs.
        hints:
          type: boolean
          description: Whether players may ask for hints. True by default.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
      additionalProperties: false
      examples:
      - patience_seconds: 259200
    GameCodes:
      type: object
      description: 'For `POST /games/join`: one gives a seat, and the other lets people
        watch.'
      properties:
        player:
          type:
          - string
          - 'null'
          description: Null for a spectator who is not the host.
        spectator:
          type:
          - string
          - 'null'
          description: Null for someone who has left its group.
      required:
      - player
      - spectator
      examples:
      - player: 7K2M9QXA
        spectator: D4WZ08RT
    GameEvent:
      oneOf:
      - $ref: '#/components/schemas/MatchCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/MemberJoinedEvent'
      - $ref: '#/components/schemas/MemberChangedEvent'
      - $ref: '#/components/schemas/MemberRemovedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/MatchChangedEvent'
      - $ref: '#/components/schemas/CodesChangedEvent'
      - $ref: '#/components/schemas/GroupChangedEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/RematchCreatedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/PlayerArrivedEvent'
      - $ref: '#/components/schemas/PlayerMarkedEvent'
      - $ref: '#/components/schemas/InvitationsChangedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/RoundDealtEvent'
      - $ref: '#/components/schemas/TurnStartedEvent'
      - $ref: '#/components/schemas/TurnPlayedEvent'
      - $ref: '#/components/schemas/StockReshuffledEvent'
      - $ref: '#/components/schemas/YanivCalledEvent'
      - $ref: '#/components/schemas/AutoplayStartedEvent'
      - $ref: '#/components/schemas/AutoplayEndedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      discriminator:
        propertyName: type
        mapping:
          match_created: '#/components/schemas/MatchCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          member_joined: '#/components/schemas/MemberJoinedEvent'
          member_changed: '#/components/schemas/MemberChangedEvent'
          member_removed: '#/components/schemas/MemberRemovedEvent'
          round_scored: '#/components/schemas/RoundScoredEvent'
          match_changed: '#/components/schemas/MatchChangedEvent'
          codes_changed: '#/components/schemas/CodesChangedEvent'
          group_changed: '#/components/schemas/GroupChangedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          rematch_created: '#/components/schemas/RematchCreatedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          player_arrived: '#/components/schemas/PlayerArrivedEvent'
          player_marked: '#/components/schemas/PlayerMarkedEvent'
          invitations_changed: '#/components/schemas/InvitationsChangedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          round_dealt: '#/components/schemas/RoundDealtEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          turn_played: '#/components/schemas/TurnPlayedEvent'
          stock_reshuffled: '#/components/schemas/StockReshuffledEvent'
          yaniv_called: '#/components/schemas/YanivCalledEvent'
          autoplay_started: '#/components/schemas/AutoplayStartedEvent'
          autoplay_ended: '#/components/schemas/AutoplayEndedEvent'
    GameEventPage:
      type: object
      description: A game's events, oldest first.
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        version:
          type: integer
          description: Pass it as the next `after`.
        more:
          type: boolean
          description: True if the answer stopped at its limit of 5,000 events.
      required:
      - events
      - more
      - version
    GameFrame:
      type: object
      description: '`event: game`: one event of one game. A game that you join is
        given from its first event.'
      properties:
        game_id:
          type: string
          format: uuid
        event:
          $ref: '#/components/schemas/GameEvent'
        summary:
          allOf:
          - $ref: '#/components/schemas/GameSummary'
          description: Only in the first frame of a game that you have joined since
            the snapshot. The events up to its `version` are the game's past.
      required:
      - event
      - game_id
    GamePage:
      type: object
      description: A page of games.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - previous
      - results
    GamePlayer:
      type: object
      description: A seat, with what everyone knows of its cards.
      properties:
        id:
          type: string
          format: uuid
          description: Unlike `seat`, it stays when an earlier seat is removed.
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        is_bot:
          type: boolean
          description: One of this server's bots, or a user who has set `is_bot`.
        present:
          type: boolean
          description: False if a rematch seated them, and they have not come.
        connected:
          type: boolean
          description: Whether its player is following the game's events, to within
            30 seconds. It changes with no event. True for this server's bots.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          oneOf:
          - $ref: '#/components/schemas/OutReason'
          - type: 'null'
        place:
          type: integer
          description: From 1. Equals share a place.
        card_count:
          type: integer
        known_cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Taken from a discard, and not seen to be discarded since.
        autoplay:
          type: boolean
          description: A bot plays this seat until its player returns.
        late_turns:
          type: integer
          description: Timed-out turns since they last moved or took the seat back.
            From 1, any player may put the seat on autoplay.
      required:
      - autoplay
      - bot
      - card_count
      - connected
      - id
      - is_bot
      - known_cards
      - late_turns
      - name
      - out
      - out_reason
      - person
      - place
      - player_key
      - present
      - seat
      - total
      examples:
      - id: 0b7e5c1a-93d4-4f62-8c57-2a6d1e4f9b30
        seat: 1
        name: Normal bot
        bot: normal
        is_bot: true
        present: true
        connected: true
        player_key: bot:normal
        person: null
        total: 12
        out: false
        out_reason: null
        place: 2
        card_count: 3
        known_cards:
        - 2C
        autoplay: false
        late_turns: 0
    GameStartedData:
      type: object
      description: The table as it starts.
      properties:
        decks:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerData'
      required:
      - decks
      - players
    GameStartedEvent:
      type: object
      description: The seats are now fixed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: game_started
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameStartedData'
      required:
      - at
      - data
      - seq
      - type
    GameSummary:
      type: object
      description: 'A game in a list: no cards.'
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        status:
          $ref: '#/components/schemas/MatchStatus'
        version:
          type: integer
          description: The number of the latest event.
        played_at:
          type: string
          format: date-time
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The game that followed this one.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: The group whose history it is in.
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        your_seat:
          type:
          - integer
          - 'null'
          description: Null for a spectator.
        players:
          type: array
          items:
            $ref: '#/components/schemas/GameSummaryPlayer'
        round_number:
          type: integer
          description: From 1; 0 in the lobby.
        turn_seat:
          type:
          - integer
          - 'null'
          description: Null in the lobby and at the end.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When this turn is played for its player.
        seats:
          type:
          - integer
          - 'null'
          description: With this many at the table it deals itself. Null if the host
            deals.
        public:
          type: boolean
          description: Whether anyone may sit down, with no code.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the game is finished.
      required:
      - deadline
      - external_id
      - group
      - id
      - played_at
      - players
      - public
      - rematch_id
      - round_number
      - seats
      - status
      - title
      - turn_seat
      - version
      - winners
      - your_seat
    GameSummaryPlayer:
      type: object
      description: A seat at a table, and where it stands.
      properties:
        id:
          type: string
          format: uuid
          description: Unlike `seat`, it stays when an earlier seat is removed.
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        is_bot:
          type: boolean
          description: One of this server's bots, or a user who has set `is_bot`.
        present:
          type: boolean
          description: False if a rematch seated them, and they have not come.
        connected:
          type: boolean
          description: Whether its player is following the game's events, to within
            30 seconds. It changes with no event. True for this server's bots.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          oneOf:
          - $ref: '#/components/schemas/OutReason'
          - type: 'null'
        place:
          type: integer
          description: From 1. Equals share a place.
      required:
      - bot
      - connected
      - id
      - is_bot
      - name
      - out
      - out_reason
      - person
      - place
      - player_key
      - present
      - seat
      - total
    Grade:
      enum:
      - best
      - good
      - inaccuracy
      - mistake
      - blunder
      type: string
    GradeCounts:
      type: object
      description: How many decisions had each grade.
      properties:
        best:
          type: integer
        good:
          type: integer
        inaccuracy:
          type: integer
        mistake:
          type: integer
        blunder:
          type: integer
      required:
      - best
      - blunder
      - good
      - inaccuracy
      - mistake
    Group:
      type: object
      description: People who play together, and share one history.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          allOf:
          - $ref: '#/components/schemas/GroupRole'
          description: Yours.
        version:
          type: integer
          description: Rises with each change to the group, but not its matches.
        revision:
          type: string
          description: Changes whenever its standings or balances may have.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: What its new matches start from.
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: What its new matches are played for, unless they say otherwise.
            Null for nothing.
        tz:
          type: string
          description: The IANA time zone of its dates.
        corrections:
          allOf:
          - $ref: '#/components/schemas/Corrections'
          description: Who may change a match, or take it out, from a day after it
            finished.
        codes:
          $ref: '#/components/schemas/GroupCodes'
        your_person:
          type:
          - string
          - 'null'
          format: uuid
          description: Who you said you are, after any merges.
        people:
          type: array
          items:
            $ref: '#/components/schemas/Person'
          description: In the order in which they were added.
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/Season'
          description: By their first day.
        current_season:
          type:
          - string
          - 'null'
          format: uuid
          description: Of the seasons that include today, the last to start.
        members:
          type: array
          items:
            $ref: '#/components/schemas/GroupMember'
      required:
      - codes
      - corrections
      - current_season
      - id
      - members
      - name
      - people
      - revision
      - role
      - rules
      - seasons
      - stake
      - tz
      - version
      - your_person
    GroupChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        name:
          type: string
          minLength: 1
          maxLength: 100
        rules:
          allOf:
          - $ref: '#/components/schemas/RulesRequest'
          description: Options left out stay, unless a preset is named.
        stake:
          oneOf:
          - $ref: '#/components/schemas/StakeRequest'
          - type: 'null'
          description: What its new matches are played for, unless they say otherwise.
            Null for nothing.
        tz:
          type: string
          description: The IANA time zone of its seasons' dates.
        corrections:
          allOf:
          - $ref: '#/components/schemas/Corrections'
          description: Who may change a match, or take it out, from a day after it
            finished.
      additionalProperties: false
      examples:
      - rules:
          limit: 200
    GroupChangedData:
      type: object
      description: Where the match now belongs.
      properties:
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: Null if it has left its group.
      required:
      - group
    GroupChangedEvent:
      type: object
      description: It was brought into a group, or taken out.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: group_changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GroupChangedData'
      required:
      - at
      - data
      - seq
      - type
    GroupCodes:
      type: object
      description: For `POST /groups/join`. Each gives the role that it is named for.
      properties:
        member:
          type:
          - string
          - 'null'
          description: Null for a viewer.
        viewer:
          type: string
      required:
      - member
      - viewer
    GroupJoinRequest:
      type: object
      description: A code that a member passed on.
      properties:
        code:
          type: string
          minLength: 1
          description: In any letter case.
          maxLength: 40
      required:
      - code
      additionalProperties: false
      examples:
      - code: 7K2M9QXA
    GroupMatchesRequest:
      type: object
      description: Scorecards that you own, and games that you played.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        ids:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
          minItems: 1
        dry_run:
          type: boolean
          description: Store nothing, and only say who would become whom.
        people:
          type: array
          items:
            $ref: '#/components/schemas/PersonChoiceRequest'
          description: Overrules the guesses.
          maxItems: 500
      required:
      - ids
      additionalProperties: false
      examples:
      - ids:
        - 6f1d2c3a-7b48-4e5f-8a90-1b2c3d4e5f60
        dry_run: true
    GroupMember:
      type: object
      description: A user who can see a group.
      properties:
        id:
          type: string
          format: uuid
          description: The user's id.
        name:
          type: string
        role:
          $ref: '#/components/schemas/GroupRole'
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: Who they say they are, after any merges.
      required:
      - id
      - name
      - person
      - role
    GroupMemberChangeRequest:
      type: object
      description: A member's new role.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        role:
          allOf:
          - $ref: '#/components/schemas/GroupRole'
          description: '`owner` hands the group on, and you stay a member.'
      required:
      - role
      additionalProperties: false
      examples:
      - role: viewer
    GroupPage:
      type: object
      description: A page of groups, the last that you joined first.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/GroupSummary'
      required:
      - next
      - previous
      - results
    GroupRecord:
      type: object
      description: A record, and the first person to reach it.
      properties:
        player_key:
          type: string
        name:
          type: string
        value:
          type: integer
        match_id:
          type: string
          format: uuid
          description: The match in which they reached it.
        played_at:
          type: string
          format: date-time
      required:
      - match_id
      - name
      - played_at
      - player_key
      - value
    GroupRecords:
      type: object
      description: The best that anyone has done. Each is null until someone has done
        it at all.
      properties:
        longest_streak:
          oneOf:
          - $ref: '#/components/schemas/GroupRecord'
          - type: 'null'
          description: Wins in a row.
        most_assafs:
          oneOf:
          - $ref: '#/components/schemas/GroupRecord'
          - type: 'null'
          description: Callers caught, in all.
        most_assafs_in_a_match:
          oneOf:
          - $ref: '#/components/schemas/GroupRecord'
          - type: 'null'
        best_comeback:
          oneOf:
          - $ref: '#/components/schemas/GroupRecord'
          - type: 'null'
          description: The most points that a winner was behind the leader.
      required:
      - best_comeback
      - longest_streak
      - most_assafs
      - most_assafs_in_a_match
    GroupRole:
      enum:
      - owner
      - member
      - viewer
      type: string
    GroupSummary:
      type: object
      description: A group in a list.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          allOf:
          - $ref: '#/components/schemas/GroupRole'
          description: Yours.
      required:
      - id
      - name
      - role
    GroupVersionRequest:
      type: object
      description: The body may be empty, or left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
      additionalProperties: false
      examples:
      - {}
    GuestRequest:
      type: object
      description: A name is all that a guest needs.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players.
          maxLength: 40
      required:
      - name
      additionalProperties: false
      examples:
      - name: Ana
    HeadToHead:
      type: object
      description: Two players compared.
      properties:
        match_count:
          type: integer
          description: The finished matches that both played.
        ties:
          type: integer
          description: Those in which they shared a place.
        a:
          $ref: '#/components/schemas/Rival'
        b:
          $ref: '#/components/schemas/Rival'
      required:
      - a
      - b
      - match_count
      - ties
    Health:
      type: object
      description: The server is up, and can do its work.
      properties:
        status:
          type: string
          const: ok
      required:
      - status
    Heir:
      type: object
      description: The member who would own a group.
      properties:
        id:
          type: string
          format: uuid
          description: The user's id.
        name:
          type: string
        role:
          allOf:
          - $ref: '#/components/schemas/GroupRole'
          description: The one that they have now.
      required:
      - id
      - name
      - role
    Hint:
      type: object
      description: The move that the strong bot would make in your seat.
      properties:
        yaniv:
          type: boolean
          description: Call now. There is then no discard or draw.
        discard:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
        draw:
          oneOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
        slapdown:
          type: boolean
          description: To send as the turn's `slapdown`.
        assaf_chance:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1, if you may call.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/HintReason'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PricedMove'
          description: Every legal move, best first.
        version:
          type: integer
          description: The version that the hint is for.
      required:
      - assaf_chance
      - discard
      - draw
      - moves
      - reasons
      - slapdown
      - version
      - yaniv
    HintReason:
      type: object
      description: One reason for a hint.
      properties:
        code:
          type: string
          description: Stable, such as `shed_pair`. Later releases may add more.
        text:
          type: string
          description: In the language of `Accept-Language`.
      required:
      - code
      - text
    HostChangedData:
      type: object
      description: Who hosts now.
      properties:
        seat:
          type:
          - integer
          - 'null'
          description: Null if a host with no seat has signed in.
      required:
      - seat
    HostChangedEvent:
      type: object
      description: The host has gone or sat down, and this seat hosts.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: host_changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/HostChangedData'
      required:
      - at
      - data
      - seq
      - type
    ImportResult:
      type: object
      description: What became of a file's matches.
      properties:
        imported:
          type: integer
          description: Matches added.
        skipped:
          type: integer
          description: Matches that you already had.
        claimed:
          type: integer
          description: Matches, added or skipped, in which a seat became yours.
      required:
      - claimed
      - imported
      - skipped
    ImportWarning:
      type: object
      description: Something to look at before trusting the import.
      properties:
        code:
          type: string
          description: Stable, such as `no_limit` or `total_differs`.
        detail:
          type: string
          description: In the language of `Accept-Language`. It names the cell.
        cell:
          $ref: '#/components/schemas/Cell'
      required:
      - code
      - detail
    ImportedColumn:
      type: object
      description: A column, and what it was taken for. Tables that share a heading
        share its entry.
      properties:
        key:
          type: string
          description: 'For `column`: its heading, or with none `#` and its letter.'
        role:
          $ref: '#/components/schemas/ColumnRole'
      required:
      - key
      - role
    ImportedMatch:
      type: object
      description: A match as it was understood.
      properties:
        played_at:
          type: string
          format: date-time
          description: Noon, if it has only a date. Now, if it has none.
        title:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/ImportedPlayer'
        winners:
          type: array
          items:
            type: integer
          description: Positions in `players`.
        round_count:
          type: integer
        dated:
          type: boolean
          description: Whether the sheet gives its date.
        limit:
          type:
          - integer
          - 'null'
          description: Null if nobody goes out.
        skipped:
          type: boolean
          description: You, or the group, had it already.
        earlier:
          oneOf:
          - $ref: '#/components/schemas/EarlierMatch'
          - type: 'null'
          description: One that it continues or corrects.
        replaces:
          type:
          - string
          - 'null'
          format: uuid
          description: The id of `earlier`, unless `changed` says to keep that or
            add.
      required:
      - dated
      - earlier
      - limit
      - played_at
      - players
      - replaces
      - round_count
      - skipped
      - title
      - winners
    ImportedName:
      type: object
      description: Someone who played in the sheet.
      properties:
        name:
          type: string
        matches:
          type: integer
        wins:
          type: integer
        new:
          type: boolean
          description: Not yet on the group's roster, or with no group in your history.
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: Who they are in the group.
      required:
      - matches
      - name
      - new
      - person
      - wins
    ImportedPlayer:
      type: object
      description: One seat's result.
      properties:
        name:
          type: string
        total:
          type: integer
        place:
          type: integer
      required:
      - name
      - place
      - total
    Invitation:
      type: object
      description: 'A seat on offer. It is not kept: the table may fill first.'
      properties:
        id:
          type: string
          format: uuid
        game_id:
          type: string
          format: uuid
        name:
          type: string
          description: The username or the person that was invited.
        sender:
          $ref: '#/components/schemas/Sender'
        created_at:
          type: string
          format: date-time
        declined:
          type: boolean
          description: True if you ask someone who has said no. They are not told.
        game:
          $ref: '#/components/schemas/Lobby'
      required:
      - created_at
      - declined
      - game
      - game_id
      - id
      - name
      - sender
    InvitationEndedFrame:
      type: object
      description: '`event: invitation_ended`: it was accepted, declined or withdrawn,
        or its lobby has gone.'
      properties:
        id:
          type: string
          format: uuid
      required:
      - id
    InvitationPage:
      type: object
      description: A page of invitations.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - next
      - previous
      - results
    InvitationSettings:
      type: object
      description: Whose invitations reach you. The others' senders are not told.
      properties:
        accept_from:
          $ref: '#/components/schemas/AcceptFrom'
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/NamedUser'
      required:
      - accept_from
      - blocked
    InvitationSettingsChangeRequest:
      type: object
      description: Whose invitations to show.
      properties:
        accept_from:
          allOf:
          - $ref: '#/components/schemas/AcceptFrom'
          description: '`groups`: members of any group of yours.'
      additionalProperties: false
      examples:
      - accept_from: groups
    InvitationsChangedEvent:
      type: object
      description: The view's `invited` has changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: invitations_changed
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
      required:
      - at
      - data
      - seq
      - type
    Invited:
      type: object
      description: Someone who was invited, and has not sat down.
      properties:
        id:
          type: string
          format: uuid
          description: The invitation's.
        name:
          type: string
        declined:
          type: boolean
      required:
      - declined
      - id
      - name
    JoinRequest:
      type: object
      description: A code that a member passed on.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        code:
          type: string
          minLength: 1
          description: In any letter case.
          maxLength: 40
      required:
      - code
      additionalProperties: false
      examples:
      - code: 7K2M9QXA
    KeptMatch:
      type: object
      description: An imported match that is no longer only yours.
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        played_at:
          type: string
          format: date-time
        group:
          type: string
          format: uuid
          description: The group in which it stays.
      required:
      - group
      - id
      - played_at
      - title
    KnownPlayer:
      type: object
      description: Someone to filter by.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        keys:
          type: array
          items:
            type: string
          description: Each `player_key` that their seats carry.
      required:
      - bot
      - keys
      - name
      - player_key
      - you
    Language:
      enum:
      - en
      - ja
      - he
      type: string
    LastRound:
      type: object
      description: The latest scored round, with the hands that were shown.
      properties:
        id:
          type: string
          format: uuid
          description: It never changes. `/score` only repeats yours. Absent from
            events that version 1.0 stored.
        number:
          type: integer
          description: From 1.
        caller:
          type:
          - integer
          - 'null'
          description: A seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat, or empty if there are none. Absent from events that
            version 1.0 stored.
        note:
          type: string
          description: Absent from events that version 1.0 stored.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: On an Assaf, the seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: One for every seat, in order.
        hands:
          type: array
          items:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
          description: By seat; null for one that is out.
        played_by:
          description: Who chose to call, if known.
          oneOf:
          - $ref: '#/components/schemas/PlayedBy'
          - type: 'null'
      required:
      - assaf
      - assafers
      - caller
      - counted
      - hand_totals
      - hands
      - number
      - played_by
      - results
      - sat_out
    LatePlayerRequest:
      type: object
      description: Someone who joins from the next round.
      properties:
        name:
          type: string
          minLength: 1
          description: Required without `person`. In a group it is looked up, and
            added if new.
          maxLength: 40
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        id:
          type: string
          format: uuid
          description: Your own id for the seat. A scorecard that already has this
            id adds nothing.
        starting_total:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: -100000
          description: By default 0, or for a late joiner the highest total still
            in.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
      additionalProperties: false
      examples:
      - name: Cy
    Layout:
      enum:
      - points
      - totals
      - results
      - long
      type: string
    Leaderboard:
      type: object
      description: Everyone in your finished matches.
      properties:
        match_count:
          type: integer
          description: The finished matches that passed the filters.
        clear_leader:
          type:
          - string
          - 'null'
          description: A `player_key`, or null while it is too close to call.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
          description: By rating, provisional players last.
      required:
      - clear_leader
      - match_count
      - results
    LeavingReason:
      enum:
      - left
      - resigned
      - removed
      type: string
    LeftFrame:
      type: object
      description: '`event: left`: you left this game or were removed from it, or
        it was deleted.'
      properties:
        game_id:
          type: string
          format: uuid
      required:
      - game_id
    LegalMoves:
      type: object
      description: What you may do now. Any of the discards goes with any of the `draws`.
      properties:
        yaniv:
          type: boolean
          description: Whether you may call.
        discards:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: Each group once, ready to be posted back.
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
          description: '`stock`, and the cards that you may take.'
        draws_after_group:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: 'Only while `take_after_group` holds you back: the cards that
            you may take if you discard a set or run now.'
      required:
      - discards
      - draws
      - yaniv
      examples:
      - yaniv: false
        discards:
        - - AH
        - - 4C
        - - KH
        - - KS
        - - KH
          - KS
        draws:
        - stock
        - 3D
        - 5D
    LinkMaker:
      type: object
      description: The user who made a public link. It lasts as long as their right
        to make it.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    Lobby:
      type: object
      description: A table, as it shows to someone who might sit at it.
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          description: The number of the latest event.
        title:
          type: string
        host:
          type: string
          description: The host's name.
        your_seat:
          type:
          - integer
          - 'null'
          description: Null unless you already sit there.
        players:
          type: array
          items:
            $ref: '#/components/schemas/LobbyPlayer'
        seats:
          type:
          - integer
          - 'null'
          description: With this many at the table it deals itself. Null if the host
            deals.
        free_seats:
          type: integer
        rules:
          $ref: '#/components/schemas/Rules'
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: Null if it is not played for anything.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Null if turns are not timed.
        patience_seconds:
          type: integer
          description: How long after a turn starts, or a lobby's seats change, `away_at`
            comes.
        waiting_since:
          type: string
          format: date-time
          description: When its seats last changed.
      required:
      - free_seats
      - host
      - id
      - patience_seconds
      - players
      - rules
      - seats
      - stake
      - title
      - turn_seconds
      - version
      - waiting_since
      - your_seat
    LobbyPage:
      type: object
      description: A page of open tables.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Lobby'
      required:
      - next
      - previous
      - results
    LobbyPlayer:
      type: object
      description: Who sits in a seat.
      properties:
        id:
          type: string
          format: uuid
          description: Unlike `seat`, it stays when an earlier seat is removed.
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        is_bot:
          type: boolean
          description: One of this server's bots, or a user who has set `is_bot`.
        present:
          type: boolean
          description: False if a rematch seated them, and they have not come.
        connected:
          type: boolean
          description: Whether its player is following the game's events, to within
            30 seconds. It changes with no event. True for this server's bots.
      required:
      - bot
      - connected
      - id
      - is_bot
      - name
      - present
      - seat
    LoginRequest:
      type: object
      description: An account's credentials.
      properties:
        username:
          type: string
          minLength: 1
          description: Compared without regard to letter case.
          maxLength: 40
        password:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - password
      - username
      additionalProperties: false
      examples:
      - username: ana
        password: three low cards
    MatchChangedData:
      type: object
      description: What changed.
      properties:
        changed:
          type: array
          items:
            type: string
          description: Field names. The view has their values.
      required:
      - changed
    MatchChangedEvent:
      type: object
      description: Its rules, details, `stopped` or pace changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: match_changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MatchChangedData'
      required:
      - at
      - data
      - seq
      - type
    MatchCreatedData:
      type: object
      description: Which kind of match it is.
      properties:
        kind:
          $ref: '#/components/schemas/MatchKind'
      required:
      - kind
    MatchCreatedEvent:
      type: object
      description: Always the first event.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: match_created
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MatchCreatedData'
      required:
      - at
      - data
      - seq
      - type
    MatchFinishedData:
      type: object
      description: Who won.
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Equal totals share the win.
      required:
      - winners
    MatchFinishedEvent:
      type: object
      description: The match is over.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: match_finished
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MatchFinishedData'
      required:
      - at
      - data
      - seq
      - type
    MatchKind:
      enum:
      - scorecard
      - game
      type: string
    MatchPage:
      type: object
      description: A page of matches, newest first.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
      required:
      - next
      - previous
      - results
    MatchPlayer:
      type: object
      description: A seat in a stored match, and who is behind it.
      properties:
        seat:
          type: integer
        name:
          type: string
          description: On `/scorecards`, as it was entered. Elsewhere, `present_name`.
        starting_total:
          type: integer
        joined_after_round:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          oneOf:
          - $ref: '#/components/schemas/OutReason'
          - type: 'null'
        place:
          type: integer
          description: From 1. Equals share a place.
        took_part:
          type: boolean
          description: False for a scorecard's player with no hand, adjustment or
            starting total, and for someone who never came to a game's rematch. They
            count in no statistic.
        id:
          type: string
          format: uuid
          description: Unlike `seat`, it stays when an earlier seat is removed.
        present_name:
          type: string
          description: After any rename or merge of the person or account.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        claimed_by:
          type:
          - string
          - 'null'
          format: uuid
          description: The user who played or claimed the seat.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        is_bot:
          type: boolean
          description: In a game, a bot or a user with `is_bot`.
      required:
      - bot
      - claimed_by
      - id
      - is_bot
      - joined_after_round
      - left_after_round
      - name
      - out
      - out_reason
      - person
      - place
      - player_key
      - present_name
      - seat
      - starting_total
      - took_part
      - total
    MatchReopenedEvent:
      type: object
      description: A change left a finished match unfinished.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: match_reopened
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
      required:
      - at
      - data
      - seq
      - type
    MatchSheet:
      type: object
      description: A scorecard or a game, with every round scored.
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        reductions_in_force:
          type: array
          items:
            $ref: '#/components/schemas/Reduction'
          description: Halvings and the table's own.
        status:
          $ref: '#/components/schemas/MatchStatus'
        stopped:
          type: boolean
          description: Whether it was ended early.
        seating:
          type: array
          items:
            type: integer
          description: Every seat, in the order that people sit.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
        next_starter:
          type:
          - integer
          - 'null'
          description: Null before round 1 and at the end.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the match is finished.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SheetWarning'
        id:
          type: string
          format: uuid
        kind:
          $ref: '#/components/schemas/MatchKind'
        version:
          type: integer
          description: The number of the latest event.
        title:
          type: string
        note:
          type: string
        played_at:
          type: string
          format: date-time
          description: Lists are in this order.
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        edited:
          type: boolean
          description: True once its result has changed after it finished.
        corrected_rounds:
          type: array
          items:
            type: string
            format: uuid
          description: The `id` of each round that was corrected, or put in later.
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The match that followed this one.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: The group whose history it is in.
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: Null if it is not played for anything.
        round_count:
          type: integer
          description: The rounds on record.
        rounds_dealt:
          type: integer
          description: Those, less any that are only adjustments.
        your_seat:
          type:
          - integer
          - 'null'
          description: The seat that you played or claimed, or that of the person
            you are in its group.
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        imported:
          type: boolean
          description: Whether it came from an export.
        has_replay:
          type: boolean
          description: True for a finished game that was played on this server.
        role:
          allOf:
          - $ref: '#/components/schemas/Role'
          description: Yours.
        may:
          $ref: '#/components/schemas/Rights'
        deletion:
          $ref: '#/components/schemas/Deletion'
      required:
      - corrected_rounds
      - created_at
      - deletion
      - edited
      - external_id
      - finished_at
      - group
      - has_replay
      - id
      - imported
      - kind
      - may
      - next_starter
      - note
      - played_at
      - players
      - reductions_in_force
      - rematch_id
      - role
      - round_count
      - rounds
      - rounds_dealt
      - rules
      - seating
      - stake
      - status
      - stopped
      - title
      - version
      - warnings
      - winners
      - your_seat
    MatchStatus:
      enum:
      - waiting
      - playing
      - finished
      type: string
    MatchSummary:
      type: object
      description: A scorecard or a game, without its rounds.
      properties:
        round_count:
          type: integer
          description: The rounds on record.
        rounds_dealt:
          type: integer
          description: Those, less any that are only adjustments.
        your_seat:
          type:
          - integer
          - 'null'
          description: The seat that you played or claimed, or that of the person
            you are in its group.
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        imported:
          type: boolean
          description: Whether it came from an export.
        has_replay:
          type: boolean
          description: True for a finished game that was played on this server.
        id:
          type: string
          format: uuid
          description: The id of the scorecard or game.
        kind:
          $ref: '#/components/schemas/MatchKind'
        status:
          $ref: '#/components/schemas/MatchStatus'
        title:
          type: string
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: The group whose history it is in.
        played_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        edited:
          type: boolean
          description: True once its result has changed after it finished.
        can_bring_in:
          type: boolean
          description: It is in no group, and yours to bring into one.
        rules:
          $ref: '#/components/schemas/Rules'
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: Null if it is not played for anything.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        winners:
          type: array
          items:
            type: integer
          description: Empty until the match is finished.
      required:
      - can_bring_in
      - edited
      - external_id
      - finished_at
      - group
      - has_replay
      - id
      - imported
      - kind
      - played_at
      - players
      - round_count
      - rounds_dealt
      - rules
      - stake
      - status
      - title
      - winners
      - your_seat
    MatchedPlayer:
      type: object
      description: A player of the matches brought in, and the person that they become.
      properties:
        player_key:
          type: string
          description: In your own history. Send it in `people` to overrule this.
        name:
          type: string
          description: Their present one.
        matches:
          type: integer
          description: How many of these they played.
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a new person in a dry run.
        person_name:
          type: string
        new:
          type: boolean
          description: Whether this adds the person to the roster.
      required:
      - matches
      - name
      - new
      - person
      - person_name
      - player_key
    Member:
      type: object
      description: Someone who can open a scorecard.
      properties:
        id:
          type: string
          format: uuid
          description: The user's id.
        name:
          type: string
        role:
          $ref: '#/components/schemas/ScorecardRole'
        seat:
          type:
          - integer
          - 'null'
          description: The seat that they claimed.
      required:
      - id
      - name
      - role
      - seat
    MemberChangedEvent:
      type: object
      description: A member has another role.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: member_changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MemberData'
      required:
      - at
      - data
      - seq
      - type
    MemberData:
      type: object
      description: A member, and the role that they now have.
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
        role:
          $ref: '#/components/schemas/Role'
      required:
      - name
      - role
      - user_id
    MemberJoinedEvent:
      type: object
      description: Someone can now see the match.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: member_joined
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MemberData'
      required:
      - at
      - data
      - seq
      - type
    MemberRemovedData:
      type: object
      description: Who was removed.
      properties:
        user_id:
          type: string
          format: uuid
      required:
      - user_id
    MemberRemovedEvent:
      type: object
      description: Someone can no longer see the match.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: member_removed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MemberRemovedData'
      required:
      - at
      - data
      - seq
      - type
    Merge:
      type: object
      description: Two players who count as one person, until this is deleted.
      properties:
        id:
          type: string
          format: uuid
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: Null in your own history.
        keys:
          type: array
          items:
            type: string
        names:
          type: array
          items:
            type:
            - string
            - 'null'
          description: For each key; null for one who is no longer in any of the matches.
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - group
      - id
      - keys
      - names
    MergePage:
      type: object
      description: A page of merges, newest first.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Merge'
      required:
      - next
      - previous
      - results
    Mistake:
      type: object
      description: A kind of mistake.
      properties:
        code:
          type: string
          description: Stable, such as `risky_call`. Later releases may add more.
        text:
          type: string
          description: A short label, in the language of `Accept-Language`.
      required:
      - code
      - text
    MistakeExample:
      type: object
      description: One move that lost something. Its decision in that game's review
        has a `retry`.
      properties:
        round:
          type: integer
          description: From 1.
        step:
          type: integer
          description: 'From 0: the move''s place in that round''s `steps` of the
            replay.'
        game:
          type: string
          format: uuid
        loss:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: The chance of winning that it gave up.
      required:
      - game
      - loss
      - round
      - step
    Move:
      type: object
      description: A call, or a discard and a draw.
      properties:
        yaniv:
          type: boolean
          description: A call. There is then no discard or draw.
        discard:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
        draw:
          oneOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
      required:
      - discard
      - draw
      - yaniv
    MoveData:
      type: object
      description: Which seat moved, and who chose the move.
      properties:
        seat:
          type: integer
        played_by:
          allOf:
          - $ref: '#/components/schemas/PlayedBy'
          description: With `autoplay` and `timeout`, the server moved for a person.
      required:
      - played_by
      - seat
    MyStreamFrame:
      anyOf:
      - $ref: '#/components/schemas/SnapshotFrame'
      - $ref: '#/components/schemas/GameFrame'
      - $ref: '#/components/schemas/Invitation'
      - $ref: '#/components/schemas/LeftFrame'
      - $ref: '#/components/schemas/InvitationEndedFrame'
    NamedUser:
      type: object
      description: A user, by the name that they show.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    NewGameRequest:
      type: object
      description: A table's rules, bots and pace. Everything is optional.
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 1
          description: After this, a turn is played for you.
        patience_seconds:
          type: integer
          maximum: 604800
          minimum: 1
          description: How long until `away_at`. 300 by default.
        bot_delay_ms:
          type: integer
          maximum: 10000
          minimum: 0
          description: A bot's pause. 900 by default; 0 suits programs.
        hints:
          type: boolean
          description: Whether players may ask for hints. True by default.
        rules:
          $ref: '#/components/schemas/RulesRequest'
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
          description: A seat for each.
          maxItems: 9
        title:
          type: string
          maxLength: 100
        seats:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 2
          description: With this many at the table, bots included, it deals itself.
        public:
          type: boolean
          description: List it in `GET /games/open`, for anyone to sit at.
        seated:
          type: boolean
          description: False to host and watch without playing.
        autoplay_after_late_turns:
          type:
          - integer
          - 'null'
          maximum: 100
          minimum: 1
          description: After this many timed-out turns running, a seat goes on autoplay.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: A group that you may add to. Its rules stand for any that you
            leave out.
        stake:
          oneOf:
          - $ref: '#/components/schemas/StakeRequest'
          - type: 'null'
          description: Null for none. Left out, it is its group's, if it has one.
        external_id:
          type:
          - string
          - 'null'
          description: Your own label, such as a chat's id, which only you see. Rematches
            keep it.
          maxLength: 200
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: 'Who you are in `group`: by default the person you claimed,
            or else your name.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExpectedPlayerRequest'
          description: People of `group` who may take a seat with no code.
          maxItems: 10
      additionalProperties: false
      examples:
      - bots:
        - normal
        - strong
        bot_delay_ms: 0
    NewGroupRequest:
      type: object
      description: 'A name, and its first people: listed, from a match, or both.'
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        people:
          type: array
          items:
            $ref: '#/components/schemas/FirstPersonRequest'
          maxItems: 500
        rules:
          allOf:
          - $ref: '#/components/schemas/RulesRequest'
          description: What its new matches start from.
        stake:
          oneOf:
          - $ref: '#/components/schemas/StakeRequest'
          - type: 'null'
          description: What its new matches are played for, unless they say otherwise.
            Null for nothing.
        tz:
          type: string
          description: The IANA time zone of its seasons' dates. By default, UTC.
        match:
          type: string
          format: uuid
          description: Your own scorecard, or a game that you played. It is brought
            in, with its players, rules and stake.
      required:
      - name
      additionalProperties: false
      examples:
      - name: Friday nights
        people:
        - name: Ana
        - name: Ben
        tz: Asia/Tokyo
    NewInvitationRequest:
      type: object
      description: 'Whom to invite: give one of the two.'
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        username:
          type: string
          minLength: 1
          description: An account's, in any letter case.
          maxLength: 40
        person:
          type: string
          format: uuid
          description: Of any group of yours. It reaches all who have claimed them.
      additionalProperties: false
      examples:
      - username: ben
    NewMergeRequest:
      type: object
      description: Two players who are one person.
      properties:
        keys:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
          description: Each a `player_key` or a name. In a group, the first is the
            one who stays.
          maxItems: 2
          minItems: 2
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: Left out, it holds in your own history alone.
      required:
      - keys
      additionalProperties: false
      examples:
      - keys:
        - Ben
        - Benny
    NewPaymentRequest:
      type: object
      description: One that has been made. With `version`, two phones cannot both
        note it.
      properties:
        from:
          type: string
          minLength: 1
          description: A `player_key`, a person's `id` or a name.
          maxLength: 1000
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        to:
          type: string
          minLength: 1
          description: A `player_key`, a person's `id` or a name.
          maxLength: 1000
        currency:
          type: string
          minLength: 1
          description: An ISO 4217 code.
          maxLength: 3
        amount:
          type: integer
          maximum: 1000000000000
          minimum: 1
          format: int64
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
      required:
      - amount
      - currency
      - from
      - to
      additionalProperties: false
      examples:
      - from: Ben
        to: Ana
        currency: ILS
        amount: 1200
    NewPersonRequest:
      type: object
      description: A name that is not on the roster yet.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
      required:
      - name
      additionalProperties: false
      examples:
      - name: Cy
    NewRoundRequest:
      type: object
      description: A round to score.
      properties:
        caller:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The caller's seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 2147483647
            minimum: 0
          description: By seat; null where there is no hand.
          maxItems: 16
        sat_out:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Seats still in that skipped the round.
          maxItems: 16
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 100000
            minimum: -100000
          description: Penalties and bonuses by seat, or null. With these, a round
            may have no hands.
          maxItems: 16
        note:
          type: string
          maxLength: 100
        id:
          type: string
          format: uuid
          description: Your own id for it. A scorecard that already has this id adds
            nothing.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        number:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Answers 409 if that round is already there.
        insert:
          type: boolean
          description: Put it in at `number`. Needs `number` and `version`.
        before:
          type: string
          format: uuid
          description: Put it in ahead of the round with this `id`.
      required:
      - caller
      - hand_totals
      additionalProperties: false
      examples:
      - number: 1
        caller: 0
        hand_totals:
        - 4
        - 12
    NewScorecardRequest:
      type: object
      description: A record, with an optional title, note and date.
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        players:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardPlayerRequest'
          maxItems: 16
          minItems: 2
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundRequest'
          maxItems: 1000
        stopped:
          type: boolean
          description: The match ended early, and is ranked by its totals.
        seating:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Every seat, in the order that people sit. It breaks a tie for
            who starts.
          maxItems: 16
        title:
          type: string
          maxLength: 100
        note:
          type: string
          maxLength: 2000
        played_at:
          type: string
          format: date-time
          description: Now, unless given. With no offset, UTC. A date is its noon.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: A group that you may add to. Its rules stand for any that you
            leave out.
        stake:
          oneOf:
          - $ref: '#/components/schemas/StakeRequest'
          - type: 'null'
          description: Null for none. Left out, it is its group's, if it has one.
        external_id:
          type:
          - string
          - 'null'
          description: Your own label, such as a chat's id, which only you see. Rematches
            keep it.
          maxLength: 200
      required:
      - players
      additionalProperties: false
      examples:
      - title: Friday
        rules:
          preset: israeli
        players:
        - name: Ana
        - name: Ben
    NewSeasonRequest:
      type: object
      description: A name for some days, in the group's `tz`.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        since:
          type: string
          format: date
          description: Its first day.
        until:
          type:
          - string
          - 'null'
          format: date
          description: Its last day. Null while it has no end.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        follows:
          type: string
          format: uuid
          description: A season to end on the day before, in the same step.
      required:
      - name
      - since
      additionalProperties: false
      examples:
      - name: Spring
        since: '2026-03-01'
        until: '2026-05-31'
    NewToken:
      type: object
      description: A named token, with its secret.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: Empty for a signed-in device.
        scopes:
          type:
          - array
          - 'null'
          items:
            enum:
            - read
            - play
            - score
            type: string
          description: Null if it can do all that its user can.
        created_at:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether this request was made with it.
        token:
          type: string
          description: Shown only now.
      required:
      - created_at
      - current
      - id
      - name
      - scopes
      - token
    NewTokenRequest:
      type: object
      description: A token for a program.
      properties:
        name:
          type: string
          minLength: 1
          description: What the token is for.
          maxLength: 40
        scopes:
          type:
          - array
          - 'null'
          items:
            enum:
            - read
            - play
            - score
            type: string
          description: '`read` sees matches, groups and statistics, `play` is for
            online games, and `score` for scorecards. None of them can manage the
            account or make a token. Left out, the token can do all that you can.'
          maxItems: 10
          minItems: 1
      required:
      - name
      additionalProperties: false
      examples:
      - name: My bot
    NewWebhook:
      type: object
      description: A webhook, with the secret that signs its requests.
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
        created_at:
          type: string
          format: date-time
        enabled:
          type: boolean
          description: False once it is switched off. A test switches it on again.
        disabled_reason:
          description: It answered 410, failed for a day, or had too many deliveries
            waiting.
          oneOf:
          - $ref: '#/components/schemas/DisabledReason'
          - type: 'null'
        failing_since:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if its last attempt succeeded.
        secret:
          type: string
          description: Shown only now. Give it to a Standard Webhooks library.
      required:
      - created_at
      - disabled_reason
      - enabled
      - events
      - failing_since
      - id
      - secret
      - url
    NewWebhookRequest:
      type: object
      description: Where to post, and about what.
      properties:
        url:
          type: string
          minLength: 1
          description: A public https address. A redirect counts as a failure.
          maxLength: 2000
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
          maxItems: 20
          minItems: 1
      required:
      - events
      - url
      additionalProperties: false
      examples:
      - url: https://example.com/yaniv
        events:
        - your_turn
        - invited
    Notice:
      type: object
      description: What a webhook is sent. It never holds a card.
      properties:
        type:
          enum:
          - your_turn
          - turn_started
          - round_scored
          - match_finished
          - invited
          - test
          type: string
        timestamp:
          type: string
          format: date-time
          description: When it happened.
        data:
          $ref: '#/components/schemas/NoticeData'
      required:
      - data
      - timestamp
      - type
    NoticeData:
      type: object
      description: The match, as the change left it. A sample has only the first three
        fields, all null.
      properties:
        id:
          type:
          - string
          - 'null'
          format: uuid
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        version:
          type:
          - integer
          - 'null'
          description: Deliveries can overtake each other.
        kind:
          enum:
          - scorecard
          - game
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
        round_number:
          type: integer
          description: With a turn or a round.
        seat:
          type: integer
          description: 'With `your_turn` and `turn_started`: who is to move.'
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: With `your_turn` and `turn_started`, if timed.
        away_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With `your_turn` and `turn_started`, if not timed.
        caller:
          type:
          - integer
          - 'null'
          description: 'With `round_scored`: a seat.'
        assaf:
          type: boolean
          description: 'With `round_scored`: whether the caller was caught.'
        points:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: 'With `round_scored`: by seat.'
        winners:
          type: array
          items:
            type: integer
          description: With `match_finished`.
        invitation:
          type: string
          format: uuid
          description: 'With `invited`: the id to accept.'
        sender:
          $ref: '#/components/schemas/NoticeSender'
      required:
      - external_id
      - id
      - version
    NoticePlayer:
      type: object
      description: A seat, as it stood.
      properties:
        seat:
          type: integer
        name:
          type: string
        total:
          type: integer
        out:
          type: boolean
      required:
      - name
      - out
      - seat
      - total
    NoticeSender:
      type: object
      description: 'With `invited`: who sent it.'
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    NoticeType:
      enum:
      - your_turn
      - turn_started
      - round_scored
      - match_finished
      - invited
      - test
      type: string
    Opponent:
      type: object
      description: One opponent, and how the player did against them.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        matches:
          type: integer
          description: The finished matches that both played.
        ahead:
          type: integer
          description: Those in which the player placed above this opponent.
        behind:
          type: integer
        ties:
          type: integer
      required:
      - ahead
      - behind
      - bot
      - matches
      - name
      - player_key
      - ties
      - you
    OutReason:
      enum:
      - limit
      - left
      type: string
    OwnSeat:
      type: object
      description: Your seat, and the cards that only you see.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        hand_total:
          type: integer
      required:
      - hand
      - hand_total
      - seat
      examples:
      - seat: 0
        hand:
        - AH
        - 4C
        - KH
        - KS
        hand_total: 25
    OwnedGroup:
      type: object
      description: A group that you own.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        heir:
          oneOf:
          - $ref: '#/components/schemas/Heir'
          - type: 'null'
          description: Null if the group would be deleted.
      required:
      - heir
      - id
      - name
    PasswordChangeRequest:
      type: object
      description: The old password and the new.
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 200
        new_password:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - current_password
      - new_password
      additionalProperties: false
      examples:
      - current_password: three low cards
        new_password: a run of hearts
    PasswordRequest:
      type: object
      description: The account's password.
      properties:
        password:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - password
      additionalProperties: false
      examples:
      - password: three low cards
    PastImport:
      type: object
      description: A sheet that you imported.
      properties:
        id:
          type: string
          format: uuid
        imported_at:
          type: string
          format: date-time
        match_count:
          type: integer
          description: Its matches that you still own.
        kept_count:
          type: integer
          description: Those of them that would stay in a group if you undid it.
        passed_on_count:
          type: integer
          description: Those that would be left to others who share them.
        first_played_at:
          type: string
          format: date-time
        last_played_at:
          type: string
          format: date-time
      required:
      - first_played_at
      - id
      - imported_at
      - kept_count
      - last_played_at
      - match_count
      - passed_on_count
    PastImports:
      type: object
      description: The imports that you can undo.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastImport'
          description: The latest 20, newest first.
      required:
      - results
    PastSeason:
      type: object
      description: A season that is over.
      properties:
        season:
          $ref: '#/components/schemas/Season'
        match_count:
          type: integer
        champions:
          type: array
          items:
            $ref: '#/components/schemas/Champion'
          description: Everyone tied at the top.
        champion:
          oneOf:
          - $ref: '#/components/schemas/Champion'
          - type: 'null'
          description: The first of those, if any.
      required:
      - champion
      - champions
      - match_count
      - season
    Payment:
      type: object
      description: One that has been made.
      properties:
        from:
          type: string
          description: A `player_key`.
        to:
          type: string
          description: A `player_key`.
        currency:
          type: string
          description: An ISO 4217 code.
        amount:
          type: integer
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
        id:
          type: string
          format: uuid
        from_name:
          type: string
        to_name:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - amount
      - created_at
      - currency
      - from
      - from_name
      - id
      - to
      - to_name
    PaymentPage:
      type: object
      description: A page of payments, newest first.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
      required:
      - next
      - previous
      - results
    PendingReview:
      type: object
      description: The review is being worked out.
      properties:
        status:
          type: string
          const: pending
      required:
      - status
    Person:
      type: object
      description: A name on a roster.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        player_key:
          type: string
          description: For filters, statistics and merges.
        archived:
          type: boolean
          description: They no longer play. Their results still count.
        merged_into:
          type:
          - string
          - 'null'
          format: uuid
          description: The person for whom their seats count.
      required:
      - archived
      - id
      - merged_into
      - name
      - player_key
    PersonChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        name:
          type: string
          minLength: 1
          maxLength: 40
        archived:
          type: boolean
          description: They no longer play. Their results still count.
      additionalProperties: false
      examples:
      - archived: true
    PersonChoiceRequest:
      type: object
      description: 'Who one player becomes: a `person`, or a name, which is looked
        up and added if new.'
      properties:
        player_key:
          type: string
          minLength: 1
          description: From the dry run.
          maxLength: 1000
        person:
          type:
          - string
          - 'null'
          format: uuid
        name:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - player_key
      additionalProperties: false
    PlayedBy:
      enum:
      - player
      - bot
      - autoplay
      - timeout
      type: string
    PlayerArrivedEvent:
      type: object
      description: Someone whom a rematch seated has come.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: player_arrived
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeatData'
      required:
      - at
      - data
      - seq
      - type
    PlayerChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        name:
          type: string
          minLength: 1
          description: In a group, without `person`, it is looked up on the roster
            and added if new.
          maxLength: 40
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        starting_total:
          type: integer
          maximum: 2147483647
          minimum: -100000
        left:
          type: boolean
          description: 'True: they leave now. False: undo their leaving.'
        left_after_round:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 0
          description: When they left, if not now. Null undoes it.
      additionalProperties: false
      examples:
      - left: true
    PlayerChangedEvent:
      type: object
      description: A player's name, starting total or departure changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: player_changed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerData'
      required:
      - at
      - data
      - seq
      - type
    PlayerData:
      type: object
      description: A seat, as it now stands.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        starting_total:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
      required:
      - bot
      - left_after_round
      - name
      - seat
      - starting_total
    PlayerJoinedEvent:
      type: object
      description: A person or a bot took a new seat.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: player_joined
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerData'
      required:
      - at
      - data
      - seq
      - type
    PlayerLeftData:
      type: object
      description: The seat that was left, and why.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        starting_total:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        reason:
          $ref: '#/components/schemas/LeavingReason'
        seat_removed:
          type: boolean
          description: If true, the seats after it have moved down by one.
      required:
      - bot
      - left_after_round
      - name
      - reason
      - seat
      - seat_removed
      - starting_total
    PlayerLeftEvent:
      type: object
      description: A player left, resigned or was removed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: player_left
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerLeftData'
      required:
      - at
      - data
      - seq
      - type
    PlayerMarkedData:
      type: object
      description: What that seat's user now says of themselves.
      properties:
        seat:
          type: integer
        is_bot:
          type: boolean
      required:
      - is_bot
      - seat
    PlayerMarkedEvent:
      type: object
      description: A seat's user changed `is_bot`.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: player_marked
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerMarkedData'
      required:
      - at
      - data
      - seq
      - type
    PlayerRequest:
      type: object
      description: One seat of a record.
      properties:
        id:
          type: string
          format: uuid
          description: Your own id for the seat. A scorecard that already has this
            id adds nothing.
        name:
          type: string
          minLength: 1
          maxLength: 40
        starting_total:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: -100000
          description: By default 0, or for a late joiner the highest total still
            in.
        joined_after_round:
          type: integer
          maximum: 1000
          minimum: 0
          description: 0 for a player who was there from the start.
        left_after_round:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 0
          description: The last round before they left.
      required:
      - name
      additionalProperties: false
    PositionRequest:
      type: object
      description: Your turn, at a table with real cards.
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        hand:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Card'
            minLength: 1
          maxItems: 20
        discard:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Card'
            minLength: 1
          description: The latest discard, as it lies.
          maxItems: 20
        total:
          type: integer
          maximum: 100000
          minimum: -100000
          description: The score before this round. `0` by default.
        rivals:
          type: array
          items:
            $ref: '#/components/schemas/RivalHandRequest'
          description: Those still in, in the order that they play, starting with
            the next.
          maxItems: 9
        seen:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Card'
            minLength: 1
          description: Older discards, since the last shuffle.
          maxItems: 120
        thrown_group:
          type:
          - boolean
          - 'null'
          description: Whether you have thrown a set or run in this round. A short
            hand shows it, so it is needed only with both `take_after_group` and `slapdown`.
      required:
      - discard
      - hand
      - rivals
      additionalProperties: false
      examples:
      - hand:
        - AC
        - 4H
        discard:
        - 9S
        total: 42
        rivals:
        - card_count: 2
          known_cards:
          - 2C
          total: 61
        - card_count: 4
          total: 18
    Preset:
      enum:
      - standard
      - long
      - israeli
      - dhumbal
      type: string
    PricedMove:
      type: object
      description: A move that is open, and what it is worth.
      properties:
        yaniv:
          type: boolean
          description: A call. There is then no discard or draw.
        discard:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
        draw:
          oneOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
        win_chance:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: Of winning the match, after this move.
        loss:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: How much less that is than after the best move.
        grade:
          allOf:
          - $ref: '#/components/schemas/Grade'
          description: 'By `loss`: `best` from 0, `good` from 0.001, `inaccuracy`
            from 0.02, `mistake` from 0.04, `blunder` from 0.08.'
      required:
      - discard
      - draw
      - grade
      - loss
      - win_chance
      - yaniv
    Problem:
      type: object
      description: An error, as RFC 9457 describes. A refused request changes nothing.
      properties:
        type:
          type: string
          description: The address, on this server, of an explanation.
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: The cause, in the language of `Accept-Language`.
        code:
          type: string
          description: Stable. Each error response has examples of its codes.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: Of a refused sheet.
        version:
          type: integer
          description: 'With `stale_version`, `round_changed` and `round_already_scored`:
            the match''s current version.'
      required:
      - code
      - detail
      - status
      - title
      - type
    ProblemType:
      type: object
      description: What an error code means.
      properties:
        code:
          type: string
        title:
          type: string
        status:
          type: integer
        explanation:
          type: string
      required:
      - code
      - explanation
      - status
      - title
    Progress:
      type: object
      description: Your play over your latest games.
      properties:
        accuracy:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
          description: 1 if every move was the best. Null with no decisions.
        error_rate:
          type:
          - number
          - 'null'
          format: double
          description: The mean loss, as a share of what each round put at stake.
        decision_count:
          type: integer
          description: Not forced moves, nor those made for the player.
        pending:
          type: integer
          description: Games that are still being reviewed. Ask again until 0.
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameAccuracy'
          description: Oldest first.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/CommonMistake'
          description: By `loss`, costliest first.
      required:
      - accuracy
      - decision_count
      - error_rate
      - games
      - mistakes
      - pending
    PublicForm:
      type: object
      description: How a player did in one match.
      properties:
        place:
          type: integer
          description: From 1. Equals share a place.
        player_count:
          type: integer
        won:
          type: boolean
      required:
      - place
      - player_count
      - won
    PublicGroup:
      type: object
      description: A group's league table.
      properties:
        name:
          type: string
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/Season'
          description: By their first day.
        season:
          type:
          - string
          - 'null'
          format: uuid
          description: The one that is shown. Null for all time.
        current_season:
          type:
          - string
          - 'null'
          format: uuid
        match_count:
          type: integer
        has_clear_leader:
          type: boolean
          description: The first is ahead by more than luck explains.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/PublicStanding'
          description: By rating, provisional ones last.
      required:
      - current_season
      - has_clear_leader
      - match_count
      - name
      - season
      - seasons
      - standings
    PublicLink:
      type: object
      description: A link that opens with no token.
      properties:
        code:
          type: string
          description: For `GET /public/{code}`.
        url:
          type: string
          description: Its page.
        made_by:
          $ref: '#/components/schemas/LinkMaker'
      required:
      - code
      - made_by
      - url
    PublicLinkState:
      type: object
      description: Whether there is a public link. Both are null while there is none.
      properties:
        code:
          type:
          - string
          - 'null'
        url:
          type:
          - string
          - 'null'
        made_by:
          allOf:
          - $ref: '#/components/schemas/LinkMaker'
          description: Absent for a link from release 1.1.
      required:
      - code
      - url
    PublicMatch:
      type: object
      description: The sheet of a scorecard or a game, finished or not.
      properties:
        kind:
          $ref: '#/components/schemas/MatchKind'
        title:
          type: string
        status:
          $ref: '#/components/schemas/MatchStatus'
        stopped:
          type: boolean
          description: Whether it was ended early.
        played_at:
          type: string
          format: date-time
          description: Lists are in this order.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        rules:
          $ref: '#/components/schemas/Rules'
        reductions_in_force:
          type: array
          items:
            $ref: '#/components/schemas/Reduction'
          description: Halvings and the table's own.
        seating:
          type: array
          items:
            type: integer
          description: Every seat, in the order that people sit.
        next_starter:
          type:
          - integer
          - 'null'
          description: Null before round 1 and at the end.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the match is finished.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PublicPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/PublicRound'
      required:
      - finished_at
      - kind
      - next_starter
      - played_at
      - players
      - reductions_in_force
      - rounds
      - rules
      - seating
      - status
      - stopped
      - title
      - winners
    PublicPlayer:
      type: object
      description: A seat, and where it stands.
      properties:
        seat:
          type: integer
        name:
          type: string
          description: On `/scorecards`, as it was entered. Elsewhere, `present_name`.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        starting_total:
          type: integer
        joined_after_round:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          oneOf:
          - $ref: '#/components/schemas/OutReason'
          - type: 'null'
        place:
          type: integer
          description: From 1. Equals share a place.
        took_part:
          type: boolean
          description: False for a scorecard's player with no hand, adjustment or
            starting total, and for someone who never came to a game's rematch. They
            count in no statistic.
      required:
      - bot
      - joined_after_round
      - left_after_round
      - name
      - out
      - out_reason
      - place
      - seat
      - starting_total
      - took_part
      - total
    PublicResult:
      type: object
      description: 'What a public link shows: a match or a group, and null for the
        other.'
      properties:
        revision:
          type: string
          description: Send it back, to be told only of a change.
        match:
          oneOf:
          - $ref: '#/components/schemas/PublicMatch'
          - type: 'null'
        group:
          oneOf:
          - $ref: '#/components/schemas/PublicGroup'
          - type: 'null'
      required:
      - group
      - match
      - revision
    PublicRound:
      type: object
      description: A scored round.
      properties:
        number:
          type: integer
          description: From 1.
        caller:
          type:
          - integer
          - 'null'
          description: A seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat, or empty if there are none. Absent from events that
            version 1.0 stored.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: On an Assaf, the seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: One for every seat, in order.
      required:
      - assaf
      - assafers
      - caller
      - counted
      - hand_totals
      - number
      - results
      - sat_out
    PublicStanding:
      type: object
      description: A line of a league table.
      properties:
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        rating:
          type: integer
          description: Starts at 1000, and allows for opponents and table size.
        provisional:
          type: boolean
          description: True under 5 matches.
        matches:
          type: integer
          description: Two bots of one level at a table count as two.
        wins:
          type: integer
          description: A shared win is a win for each.
        win_rate:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1; null with no matches.
        average_place:
          type:
          - number
          - 'null'
          format: double
        best_streak:
          type: integer
          description: The most wins in a row.
        current_streak:
          type: integer
          description: Wins in a row, up to their latest match.
        rank:
          type: integer
          description: From 1. Equal ratings share a rank.
        rating_low:
          type: integer
          description: With `rating_high`, a 90% range for their true rating.
        rating_high:
          type: integer
        expected_wins:
          type: number
          format: double
          description: What an equal player would have won at those tables.
        chance_best:
          type: number
          format: double
          description: From 0 to 1. It is 0 while they are provisional and two others
            are not.
        contender:
          type: boolean
          description: They may well be the best, or have the top rating.
        inactive:
          type: boolean
          description: That is over a year before today, or the period's end.
        recent_form:
          type: array
          items:
            $ref: '#/components/schemas/PublicForm'
          description: The last 10, newest first.
      required:
      - average_place
      - best_streak
      - bot
      - chance_best
      - contender
      - current_streak
      - expected_wins
      - inactive
      - matches
      - name
      - provisional
      - rank
      - rating
      - rating_high
      - rating_low
      - recent_form
      - win_rate
      - wins
    PublicTurn:
      type: object
      description: A turn, as everyone saw it.
      properties:
        seat:
          type: integer
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: As laid. A slapped card lies after these.
        draw:
          $ref: '#/components/schemas/Draw'
        slapped:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: The drawn card, if it was slapped down.
      required:
      - discard
      - draw
      - seat
      - slapped
      examples:
      - seat: 1
        discard:
        - 3D
        - 4D
        - 5D
        draw: 2C
        slapped: null
    PushKey:
      type: object
      description: The key by which push services know this site.
      properties:
        key:
          type: string
          description: For `applicationServerKey`, in base64url.
      required:
      - key
    PushKeysRequest:
      type: object
      description: The browser's keys, in base64url.
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 100
        auth:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - auth
      - p256dh
      additionalProperties: false
    PushSubscription:
      type: object
      description: A browser that is pushed to.
      properties:
        id:
          type: string
          format: uuid
        endpoint:
          type: string
        language:
          type: string
      required:
      - endpoint
      - id
      - language
    PushSubscriptionRequest:
      type: object
      description: What the browser's `PushSubscription.toJSON()` gives.
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
        expirationTime:
          type:
          - number
          - 'null'
          format: double
          description: Passed over.
        language:
          allOf:
          - $ref: '#/components/schemas/Language'
          description: By default, as `Accept-Language`.
      required:
      - endpoint
      - keys
      additionalProperties: false
      examples:
      - endpoint: https://push.example.com/send/4f9b30
        keys:
          p256dh: BB62jx58hq2XkmFksfOHmeaZyku25jkeMRFfD0eiyj5nzTdpOegT9JDO8rO0UAICiPxzpxPif8WIu7H2TN3kTN8
          auth: QNMReQneesLjVJIy2qkw0w
    Question:
      type: object
      description: Something that an imported sheet does not settle. An answer may
        settle later ones too.
      properties:
        code:
          type: string
          description: Stable, such as `is_a_player` or `which_layout`.
        detail:
          type: string
          description: In the language of `Accept-Language`.
        cell:
          oneOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/QuestionChoice'
      required:
      - cell
      - choices
      - code
      - detail
    QuestionChoice:
      type: object
      description: One answer to a question.
      properties:
        label:
          type: string
        query:
          type: object
          additionalProperties:
            type: string
          description: Send the file again with these parameters. Add to one that
            can be repeated, and replace any other.
        outcome:
          type:
          - string
          - 'null'
          description: What it would give, in words.
      required:
      - label
      - outcome
      - query
    QuickGameRequest:
      type: object
      description: The body may be empty, or left out.
      properties:
        hints:
          type: boolean
          description: For the table that this opens, if it finds none. `true` by
            default.
      additionalProperties: false
      examples:
      - {}
    RatedPlayer:
      type: object
      description: A line of the leaderboard.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        matches:
          type: integer
          description: Two bots of one level at a table count as two.
        wins:
          type: integer
          description: A shared win is a win for each.
        win_rate:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1; null with no matches.
        average_place:
          type:
          - number
          - 'null'
          format: double
        rounds:
          type: integer
          description: Rounds that scored for them.
        points_per_round:
          type:
          - number
          - 'null'
          format: double
          description: Before reductions and bonuses.
        calls:
          type: integer
          description: Calls of Yaniv.
        successful_calls:
          type: integer
        call_success_rate:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1; null with no calls.
        assafs_made:
          type: integer
          description: Times that they caught a caller.
        assafs_suffered:
          type: integer
          description: Times that they were caught.
        halvings:
          type: integer
          description: Halvings, and the table's own reductions.
        best_streak:
          type: integer
          description: The most wins in a row.
        current_streak:
          type: integer
          description: Wins in a row, up to their latest match.
        recent_form:
          type: array
          items:
            $ref: '#/components/schemas/RecentResult'
          description: The last 10, newest first.
        rating:
          type: integer
          description: Starts at 1000, and allows for opponents and table size.
        rating_low:
          type: integer
          description: With `rating_high`, a 90% range for their true rating.
        rating_high:
          type: integer
        provisional:
          type: boolean
          description: True under 5 matches.
        rank:
          type: integer
          description: From 1. Equal ratings share a rank.
        expected_wins:
          type: number
          format: double
          description: What an equal player would have won at those tables.
        chance_best:
          type: number
          format: double
          description: From 0 to 1. It is 0 while they are provisional and two others
            are not.
        contender:
          type: boolean
          description: They may well be the best, or have the top rating.
        last_played_at:
          type: string
          format: date-time
          description: Of the matches that passed the filters.
        inactive:
          type: boolean
          description: That is over a year before today, or the period's end.
      required:
      - assafs_made
      - assafs_suffered
      - average_place
      - best_streak
      - bot
      - call_success_rate
      - calls
      - chance_best
      - contender
      - current_streak
      - expected_wins
      - halvings
      - inactive
      - last_played_at
      - matches
      - name
      - player_key
      - points_per_round
      - provisional
      - rank
      - rating
      - rating_high
      - rating_low
      - recent_form
      - rounds
      - successful_calls
      - win_rate
      - wins
      - you
    RatingLine:
      type: object
      description: One player's line in a chart.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        points:
          type: array
          items:
            $ref: '#/components/schemas/RatingPoint'
          description: Oldest first; thinned to 100 at most.
      required:
      - bot
      - name
      - player_key
      - points
      - you
    RatingPoint:
      type: object
      description: A rating at the end of a day on which they played, in `tz`.
      properties:
        date:
          type: string
          format: date
        rating:
          type: integer
      required:
      - date
      - rating
    Ratings:
      type: object
      description: Ratings over time. Everyone starts at 1000.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingLine'
          description: The highest rating first.
      required:
      - results
    RecentResult:
      type: object
      description: How a player did in one match.
      properties:
        match_id:
          type: string
          format: uuid
        place:
          type: integer
          description: From 1. Equals share a place.
        player_count:
          type: integer
        won:
          type: boolean
      required:
      - match_id
      - place
      - player_count
      - won
    RecordRequest:
      type: object
      description: The whole record of a match. Everything else derives from it.
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerRequest'
          maxItems: 16
          minItems: 2
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundRequest'
          maxItems: 1000
        stopped:
          type: boolean
          description: The match ended early, and is ranked by its totals.
        seating:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Every seat, in the order that people sit. It breaks a tie for
            who starts.
          maxItems: 16
      required:
      - players
      additionalProperties: false
      examples:
      - rules:
          limit: 100
        players:
        - name: Ana
        - name: Ben
          starting_total: 97
        rounds:
        - caller: 0
          hand_totals:
          - 4
          - 3
    RecoveryCode:
      type: object
      description: The way back in, if the password is forgotten.
      properties:
        recovery_code:
          type: string
          description: For `POST /auth/recover`. Shown only now.
      required:
      - recovery_code
    RecoveryRequest:
      type: object
      description: A code, in place of a forgotten password.
      properties:
        username:
          type: string
          minLength: 1
          description: Compared without regard to letter case.
          maxLength: 40
        password:
          type: string
          minLength: 1
          description: 'The new one: at least 8 characters, and not a common password.'
          maxLength: 200
        code:
          type: string
          minLength: 1
          description: The account's recovery code, or a one-time code from the admin.
          maxLength: 40
      required:
      - code
      - password
      - username
      additionalProperties: false
      examples:
      - username: ana
        code: 7K2M-9QXA-4TRB-0HZC-5DNE
        password: a run of hearts
    Reduction:
      type: object
      description: A total that drops when a player lands on it exactly.
      properties:
        at:
          type: integer
          maximum: 1000
          minimum: 1
          description: The exact total.
        to:
          type: integer
          maximum: 999
          minimum: 0
          description: What it drops to.
      required:
      - at
      - to
    ReductionRequest:
      type: object
      description: A total that drops when a player lands on it exactly.
      properties:
        at:
          type: integer
          maximum: 1000
          minimum: 1
          description: The exact total.
        to:
          type: integer
          maximum: 999
          minimum: 0
          description: What it drops to.
      required:
      - at
      - to
      additionalProperties: false
    RegisterRequest:
      type: object
      description: A new account.
      properties:
        username:
          type: string
          minLength: 1
          description: Compared without regard to letter case.
          maxLength: 40
        password:
          type: string
          minLength: 1
          description: At least 8 characters, and not a common password.
          maxLength: 200
        name:
          type: string
          minLength: 1
          description: Defaults to the guest's name, or the username.
          maxLength: 40
      required:
      - password
      - username
      additionalProperties: false
      examples:
      - username: ana
        password: three low cards
    RematchCreatedData:
      type: object
      description: Where to go next.
      properties:
        rematch_id:
          type: string
          format: uuid
      required:
      - rematch_id
    RematchCreatedEvent:
      type: object
      description: A rematch is ready, and its members are this match's.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: rematch_created
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RematchCreatedData'
      required:
      - at
      - data
      - seq
      - type
    RematchRequest:
      type: object
      description: The body may be empty, or left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        played_at:
          type: string
          format: date-time
          description: Now, unless it was started with no connection.
      additionalProperties: false
      examples:
      - {}
    Replay:
      type: object
      description: A whole game. To show any moment of it, draw that step's `table`.
      properties:
        id:
          type: string
          format: uuid
        played_at:
          type: string
          format: date-time
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
          description: As they finished.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won.
        your_seat:
          type:
          - integer
          - 'null'
          description: Null for a spectator.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ReplayRound'
      required:
      - id
      - played_at
      - players
      - rounds
      - rules
      - winners
      - your_seat
    ReplayRound:
      type: object
      description: A round, from its deal to its score.
      properties:
        number:
          type: integer
        starter:
          type: integer
          description: The seat that moved first.
        totals:
          type: array
          items:
            type: integer
          description: By seat, before this round.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ReplayStep'
          description: The deal comes first.
        result:
          oneOf:
          - $ref: '#/components/schemas/ScoredRound'
          - type: 'null'
          description: Null if a resignation ended the game during the round.
      required:
      - number
      - result
      - starter
      - steps
      - totals
    ReplayStep:
      type: object
      description: One thing that happened, and the table after it. A field that does
        not apply is null.
      properties:
        type:
          allOf:
          - $ref: '#/components/schemas/ReplayStepType'
          description: '`turn_limit` and `empty_stock` each end a round that nobody
            called.'
        at:
          type: string
          format: date-time
        seat:
          type:
          - integer
          - 'null'
          description: Who moved, called or resigned.
        played_by:
          oneOf:
          - $ref: '#/components/schemas/PlayedBy'
          - type: 'null'
        discard:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
          description: As laid. A slapped card lies after these.
        draw:
          oneOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
        drawn:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: The card drawn, from wherever it came.
        slapped:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: The drawn card, if it was slapped down.
        new_stock:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
          description: 'Top card first: after a deal, or a turn that caused a reshuffle.'
        table:
          $ref: '#/components/schemas/ReplayTable'
      required:
      - at
      - discard
      - draw
      - drawn
      - new_stock
      - played_by
      - seat
      - slapped
      - table
      - type
    ReplayStepType:
      enum:
      - deal
      - turn
      - yaniv
      - resign
      - turn_limit
      - empty_stock
      type: string
    ReplayTable:
      type: object
      description: The whole table, with every hand face up.
      properties:
        hands:
          type: array
          items:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
          description: By seat; null for one that is out.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat.
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The latest discard, as it lies.
        stock_count:
          type: integer
        turn_seat:
          type:
          - integer
          - 'null'
          description: Who moves next; null as the round ends.
      required:
      - discard
      - hand_totals
      - hands
      - stock_count
      - turn_seat
    Retry:
      type: object
      description: 'The position as its player saw it, and the price of each move:
        enough to try it again.'
      properties:
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        hand_total:
          type: integer
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The latest discard, as it lay.
        stock_count:
          type: integer
        totals:
          type: array
          items:
            type: integer
          description: By seat, before this round.
        card_counts:
          type: array
          items:
            type: integer
          description: By seat; 0 for one that is out.
        known_cards:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: 'By seat: seen taken, and still held.'
        legal:
          $ref: '#/components/schemas/LegalMoves'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PricedMove'
          description: Every legal move, best first. A set or run is listed as it
            is best laid, and again as it was played if that was worse.
      required:
      - card_counts
      - discard
      - hand
      - hand_total
      - known_cards
      - legal
      - moves
      - stock_count
      - totals
    Review:
      type: object
      description: One seat's play in a finished game, beside everyone's accuracy.
      properties:
        accuracy:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
          description: 1 if every move was the best. Null with no decisions.
        error_rate:
          type:
          - number
          - 'null'
          format: double
          description: The mean loss, as a share of what each round put at stake.
        decision_count:
          type: integer
          description: Not forced moves, nor those made for the player.
        seat:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedPlayer'
        rounds_reviewed:
          type: integer
        complete:
          type: boolean
          description: False if the game was too long to review to its end.
        habits:
          type: array
          items:
            $ref: '#/components/schemas/CommonMistake'
          description: By `loss`, costliest first.
        chances:
          type: array
          items:
            $ref: '#/components/schemas/WinChance'
          description: At each of the seat's turns, then 0 or 1 as its match ends.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: In the order of play.
      required:
      - accuracy
      - chances
      - complete
      - decision_count
      - decisions
      - error_rate
      - habits
      - players
      - rounds_reviewed
      - seat
    ReviewedPlayer:
      type: object
      description: How well one seat played.
      properties:
        accuracy:
          type:
          - number
          - 'null'
          format: double
          maximum: 1
          minimum: 0
          description: 1 if every move was the best. Null with no decisions.
        error_rate:
          type:
          - number
          - 'null'
          format: double
          description: The mean loss, as a share of what each round put at stake.
        decision_count:
          type: integer
          description: Not forced moves, nor those made for the player.
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level, or null for a person.
        grades:
          $ref: '#/components/schemas/GradeCounts'
      required:
      - accuracy
      - bot
      - decision_count
      - error_rate
      - grades
      - name
      - seat
    ReviewedTurn:
      type: object
      description: A turn as everyone saw it, and its place in the round's replay.
      properties:
        seat:
          type: integer
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: As laid. A slapped card lies after these.
        draw:
          $ref: '#/components/schemas/Draw'
        slapped:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: The drawn card, if it was slapped down.
        step:
          type: integer
      required:
      - discard
      - draw
      - seat
      - slapped
      - step
    Rights:
      type: object
      description: What you may do with a match, so that you can offer only that.
      properties:
        edit:
          type: boolean
          description: Change a scorecard's rounds, players, rules or details.
        manage:
          type: boolean
          description: Remove its members, undo their claims, and replace its codes.
        publish:
          type: boolean
          description: Turn its public link on or off.
        bring_in:
          type: boolean
          description: Bring it into a group, once it is in none.
        take_out:
          type: boolean
          description: Take it out of its group.
      required:
      - bring_in
      - edit
      - manage
      - publish
      - take_out
    Rival:
      type: object
      description: One of two players, over the matches that both played.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        matches:
          type: integer
          description: Two bots of one level at a table count as two.
        wins:
          type: integer
          description: A shared win is a win for each.
        win_rate:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1; null with no matches.
        average_place:
          type:
          - number
          - 'null'
          format: double
        rounds:
          type: integer
          description: Rounds that scored for them.
        points_per_round:
          type:
          - number
          - 'null'
          format: double
          description: Before reductions and bonuses.
        calls:
          type: integer
          description: Calls of Yaniv.
        successful_calls:
          type: integer
        call_success_rate:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1; null with no calls.
        assafs_made:
          type: integer
          description: Times that they caught a caller.
        assafs_suffered:
          type: integer
          description: Times that they were caught.
        halvings:
          type: integer
          description: Halvings, and the table's own reductions.
        best_streak:
          type: integer
          description: The most wins in a row.
        current_streak:
          type: integer
          description: Wins in a row, up to their latest match.
        recent_form:
          type: array
          items:
            $ref: '#/components/schemas/RecentResult'
          description: The last 10, newest first.
        ahead:
          type: integer
          description: Matches in which they placed above the other.
      required:
      - ahead
      - assafs_made
      - assafs_suffered
      - average_place
      - best_streak
      - bot
      - call_success_rate
      - calls
      - current_streak
      - halvings
      - matches
      - name
      - player_key
      - points_per_round
      - recent_form
      - rounds
      - successful_calls
      - win_rate
      - wins
      - you
    RivalHandRequest:
      type: object
      description: What you know of one rival.
      properties:
        name:
          type: string
          minLength: 1
          description: For the reasons. By default Rival 1, Rival 2 and so on.
          maxLength: 40
        card_count:
          type: integer
          maximum: 20
          minimum: 0
        known_cards:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Card'
            minLength: 1
          description: Seen taken, and still held.
          maxItems: 20
        total:
          type: integer
          maximum: 100000
          minimum: -100000
          description: The score before this round. `0` by default.
      required:
      - card_count
      additionalProperties: false
    Rivals:
      type: object
      description: One player's head-to-heads.
      properties:
        player_key:
          type: string
          description: For `player`, `winner`, `a` and `b`.
        name:
          type: string
          description: Their present one.
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        you:
          type: boolean
        nemesis:
          type:
          - string
          - 'null'
          description: The `player_key` of the opponent with the widest lead on them.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
          description: The most often met first.
      required:
      - bot
      - name
      - nemesis
      - player_key
      - results
      - you
    Role:
      enum:
      - owner
      - scorer
      - viewer
      - player
      - spectator
      type: string
    RoundChangeRequest:
      type: object
      description: The round as it should have been entered. Adjustments and a note
        stay, unless given.
      properties:
        caller:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The caller's seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 2147483647
            minimum: 0
          description: By seat; null where there is no hand.
          maxItems: 16
        sat_out:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Seats still in that skipped the round.
          maxItems: 16
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 100000
            minimum: -100000
          description: Penalties and bonuses by seat, or null. With these, a round
            may have no hands.
          maxItems: 16
        note:
          type: string
          maxLength: 100
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The match's `version` when you read the round. Refuse with
            409 `round_changed` if that very round has changed since.
      required:
      - caller
      - hand_totals
      additionalProperties: false
      examples:
      - caller: 0
        hand_totals:
        - 4
        - 21
    RoundCorrectedEvent:
      type: object
      description: A round was corrected; later totals changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: round_corrected
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ScoredRound'
      required:
      - at
      - data
      - seq
      - type
    RoundCorrectionRequest:
      type: object
      description: The round as it should have been entered. Adjustments and a note
        stay, unless given.
      properties:
        caller:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The caller's seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 2147483647
            minimum: 0
          description: By seat; null where there is no hand.
          maxItems: 16
        sat_out:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Seats still in that skipped the round.
          maxItems: 16
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 100000
            minimum: -100000
          description: Penalties and bonuses by seat, or null. With these, a round
            may have no hands.
          maxItems: 16
        note:
          type: string
          maxLength: 100
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The match's `version`. Required, as round numbers shift.
      required:
      - caller
      - hand_totals
      - version
      additionalProperties: false
      examples:
      - caller: 0
        hand_totals:
        - 4
        - 21
        version: 2
    RoundDealtData:
      type: object
      description: The deal, as you may see it.
      properties:
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        round_number:
          type: integer
        starter:
          type: integer
          description: The seat that moves first.
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The card that was turned up.
        stock_count:
          type: integer
        card_counts:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - card_counts
      - discard
      - round_number
      - starter
      - stock_count
    RoundDealtEvent:
      type: object
      description: A new round, with your own hand.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: round_dealt
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RoundDealtData'
      required:
      - at
      - data
      - seq
      - type
    RoundDeletedEvent:
      type: object
      description: This round was removed; later ones moved down.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: round_deleted
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ScoredRound'
      required:
      - at
      - data
      - seq
      - type
    RoundInsertedEvent:
      type: object
      description: A forgotten round went in; later ones moved up.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: round_inserted
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ScoredRound'
      required:
      - at
      - data
      - seq
      - type
    RoundRequest:
      type: object
      description: 'One round of a record: who called, and what each hand was worth.'
      properties:
        caller:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 0
          description: The caller's seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 2147483647
            minimum: 0
          description: By seat; null where there is no hand.
          maxItems: 16
        sat_out:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Seats still in that skipped the round.
          maxItems: 16
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
            maximum: 100000
            minimum: -100000
          description: Penalties and bonuses by seat, or null. With these, a round
            may have no hands.
          maxItems: 16
        note:
          type: string
          maxLength: 100
        id:
          type: string
          format: uuid
          description: Your own id for it. A scorecard that already has this id adds
            nothing.
      required:
      - caller
      - hand_totals
      additionalProperties: false
    RoundResult:
      type: object
      description: What one round did to one seat.
      properties:
        seat:
          type: integer
        points:
          type: integer
          description: Added by this round, before any reduction or bonus.
        reduction:
          oneOf:
          - $ref: '#/components/schemas/Reduction'
          - type: 'null'
        bonus:
          type: integer
          description: Taken off for a third successful call.
        adjustment:
          type: integer
          description: Added after the bonus. Absent from events that version 1.0
            stored.
        total:
          type: integer
          description: After the round.
        out:
          type: boolean
          description: Whether the seat is out after the round.
      required:
      - bonus
      - out
      - points
      - reduction
      - seat
      - total
    RoundReview:
      type: object
      description: Your play in one round.
      properties:
        seat:
          type: integer
        seats_in:
          type: array
          items:
            type: integer
          description: The seats that were dealt in.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedTurn'
          description: Everyone's, in the order of play.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: In the order of play.
        costliest:
          oneOf:
          - $ref: '#/components/schemas/Decision'
          - type: 'null'
          description: Null if none of them lost 0.005 or more.
      required:
      - costliest
      - decisions
      - seat
      - seats_in
      - turns
    RoundScoredData:
      type: object
      description: The round and its outcome.
      properties:
        id:
          type: string
          format: uuid
          description: It never changes. `/score` only repeats yours. Absent from
            events that version 1.0 stored.
        number:
          type: integer
          description: From 1.
        caller:
          type:
          - integer
          - 'null'
          description: A seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat, or empty if there are none. Absent from events that
            version 1.0 stored.
        note:
          type: string
          description: Absent from events that version 1.0 stored.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: On an Assaf, the seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: One for every seat, in order.
        hands:
          type: array
          items:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
          description: In a game, the cards that each seat held; null for a seat that
            is out.
        played_by:
          description: In a game, who chose to call.
          oneOf:
          - $ref: '#/components/schemas/PlayedBy'
          - type: 'null'
      required:
      - assaf
      - assafers
      - caller
      - counted
      - hand_totals
      - number
      - results
      - sat_out
    RoundScoredEvent:
      type: object
      description: A round was scored.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: round_scored
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RoundScoredData'
      required:
      - at
      - data
      - seq
      - type
    RuleBook:
      type: object
      description: Every house rule that the server knows.
      properties:
        defaults:
          $ref: '#/components/schemas/Rules'
        presets:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Rules'
        options:
          type: array
          items:
            $ref: '#/components/schemas/RuleOption'
      required:
      - defaults
      - options
      - presets
    RuleOption:
      type: object
      description: One option, described well enough to build a form from.
      properties:
        name:
          type: string
        label:
          type: string
          description: Its short name.
        type:
          $ref: '#/components/schemas/RuleOptionType'
        description:
          type: string
          description: In the language of `Accept-Language`.
        default:
          description: Of the option's own type.
        minimum:
          type:
          - integer
          - 'null'
        maximum:
          type:
          - integer
          - 'null'
        choices:
          type: array
          items:
            type: string
        value_labels:
          type: object
          additionalProperties:
            type: string
          description: What each choice, and `null`, is called.
        nullable:
          type: boolean
        affects_scoring:
          type: boolean
          description: False if a scorecard can ignore it.
      required:
      - affects_scoring
      - choices
      - default
      - description
      - label
      - maximum
      - minimum
      - name
      - nullable
      - type
      - value_labels
    RuleOptionType:
      enum:
      - integer
      - boolean
      - choice
      - reductions
      type: string
    Rules:
      type: object
      description: A match's house rules, with every option filled in.
      properties:
        limit:
          type: integer
          maximum: 1000
          minimum: 20
          description: A total above this is out.
        yaniv_max:
          type: integer
          maximum: 20
          minimum: 0
          description: The highest hand that may call Yaniv.
        assaf_penalty:
          type: integer
          maximum: 100
          minimum: 0
          description: Added to a caught caller's hand.
        zero_on_assaf:
          allOf:
          - $ref: '#/components/schemas/ZeroOnAssaf'
          description: Who scores 0 when the caller is caught.
        halving:
          type: boolean
          description: Land exactly on the limit, or on half of it, and the total
            halves.
        reductions:
          type: array
          items:
            $ref: '#/components/schemas/Reduction'
          description: Your table's own exact totals that drop, such as 200 to 150.
          maxItems: 20
        ending:
          allOf:
          - $ref: '#/components/schemas/Ending'
          description: Play until one player is left, stop when anyone is out, or
            put nobody out.
        third_yaniv_bonus:
          type: integer
          maximum: 100
          minimum: 0
          description: Taken off a player's total at every third successful call.
        hand_size:
          type: integer
          maximum: 7
          minimum: 3
          description: Cards dealt to each player.
        jokers:
          type: integer
          maximum: 2
          minimum: 0
          description: Jokers in each deck.
        decks:
          type:
          - integer
          - 'null'
          maximum: 2
          minimum: 1
          description: 'Decks in play. Unless set: one for up to five players, two
            from six.'
        face_cards:
          allOf:
          - $ref: '#/components/schemas/FaceCards'
          description: J, Q and K count 10 each, or 11, 12 and 13.
        jokers_in_sets:
          type: boolean
          description: A joker may stand in a set.
        take_any_from_set:
          type: boolean
          description: Any card of a discarded set may be taken, not only its ends.
        slapdown:
          type: boolean
          description: Draw the rank you just discarded from the stock, and it may
            follow at once.
        assaf_adds_hand:
          type: boolean
          description: A caught caller scores their hand as well as the penalty.
        max_rounds:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: Stop after this many rounds. The lowest total wins.
        tie:
          allOf:
          - $ref: '#/components/schemas/Tie'
          description: What happens when the lowest other hand equals the caller's.
        out_at_limit:
          type: boolean
          description: Reaching the limit exactly is out too, unless that total drops.
        empty_stock:
          allOf:
          - $ref: '#/components/schemas/EmptyStock'
          description: What happens when a turn takes the last card of the stock.
        take_after_group:
          type: boolean
          description: Take from the discard only once you have thrown a set or run
            this round.
        min_run:
          type: integer
          maximum: 3
          minimum: 2
          description: The fewest cards in a run. A run of two cannot hold a joker.
        ace_high:
          type: boolean
          description: An ace may also end a run above the king. It is still worth
            1.
        mixed_runs:
          type: boolean
          description: A run needs no common suit.
      required:
      - ace_high
      - assaf_adds_hand
      - assaf_penalty
      - decks
      - empty_stock
      - ending
      - face_cards
      - halving
      - hand_size
      - jokers
      - jokers_in_sets
      - limit
      - max_rounds
      - min_run
      - mixed_runs
      - out_at_limit
      - reductions
      - slapdown
      - take_after_group
      - take_any_from_set
      - third_yaniv_bonus
      - tie
      - yaniv_max
      - zero_on_assaf
      examples:
      - limit: 100
        yaniv_max: 5
        assaf_penalty: 30
        zero_on_assaf: nobody
        halving: true
        reductions: []
        ending: last_standing
        third_yaniv_bonus: 0
        hand_size: 5
        jokers: 2
        decks: null
        face_cards: ten
        jokers_in_sets: false
        take_any_from_set: false
        slapdown: false
        assaf_adds_hand: true
        max_rounds: null
        tie: assaf
        out_at_limit: false
        empty_stock: reshuffle
        take_after_group: false
        min_run: 3
        ace_high: false
        mixed_runs: false
    RulesRequest:
      type: object
      description: Name a preset, set options, or both. `GET /rules` gives the defaults.
      properties:
        preset:
          $ref: '#/components/schemas/Preset'
        limit:
          type: integer
          maximum: 1000
          minimum: 20
          description: A total above this is out.
        yaniv_max:
          type: integer
          maximum: 20
          minimum: 0
          description: The highest hand that may call Yaniv.
        assaf_penalty:
          type: integer
          maximum: 100
          minimum: 0
          description: Added to a caught caller's hand.
        zero_on_assaf:
          allOf:
          - $ref: '#/components/schemas/ZeroOnAssaf'
          description: Who scores 0 when the caller is caught.
        halving:
          type: boolean
          description: Land exactly on the limit, or on half of it, and the total
            halves.
        reductions:
          type: array
          items:
            $ref: '#/components/schemas/ReductionRequest'
          description: Your table's own exact totals that drop, such as 200 to 150.
          maxItems: 20
        ending:
          allOf:
          - $ref: '#/components/schemas/Ending'
          description: Play until one player is left, stop when anyone is out, or
            put nobody out.
        third_yaniv_bonus:
          type: integer
          maximum: 100
          minimum: 0
          description: Taken off a player's total at every third successful call.
        hand_size:
          type: integer
          maximum: 7
          minimum: 3
          description: Cards dealt to each player.
        jokers:
          type: integer
          maximum: 2
          minimum: 0
          description: Jokers in each deck.
        decks:
          type:
          - integer
          - 'null'
          maximum: 2
          minimum: 1
          description: 'Decks in play. Unless set: one for up to five players, two
            from six.'
        face_cards:
          allOf:
          - $ref: '#/components/schemas/FaceCards'
          description: J, Q and K count 10 each, or 11, 12 and 13.
        jokers_in_sets:
          type: boolean
          description: A joker may stand in a set.
        take_any_from_set:
          type: boolean
          description: Any card of a discarded set may be taken, not only its ends.
        slapdown:
          type: boolean
          description: Draw the rank you just discarded from the stock, and it may
            follow at once.
        assaf_adds_hand:
          type: boolean
          description: A caught caller scores their hand as well as the penalty.
        max_rounds:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: Stop after this many rounds. The lowest total wins.
        tie:
          allOf:
          - $ref: '#/components/schemas/Tie'
          description: What happens when the lowest other hand equals the caller's.
        out_at_limit:
          type: boolean
          description: Reaching the limit exactly is out too, unless that total drops.
        empty_stock:
          allOf:
          - $ref: '#/components/schemas/EmptyStock'
          description: What happens when a turn takes the last card of the stock.
        take_after_group:
          type: boolean
          description: Take from the discard only once you have thrown a set or run
            this round.
        min_run:
          type: integer
          maximum: 3
          minimum: 2
          description: The fewest cards in a run. A run of two cannot hold a joker.
        ace_high:
          type: boolean
          description: An ace may also end a run above the king. It is still worth
            1.
        mixed_runs:
          type: boolean
          description: A run needs no common suit.
      additionalProperties: false
    ScoreMeaning:
      enum:
      - points
      - totals
      - results
      type: string
    Scorecard:
      type: object
      description: The sheet of a game with real cards, and who shares it.
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        reductions_in_force:
          type: array
          items:
            $ref: '#/components/schemas/Reduction'
          description: Halvings and the table's own.
        status:
          $ref: '#/components/schemas/MatchStatus'
        stopped:
          type: boolean
          description: Whether it was ended early.
        seating:
          type: array
          items:
            type: integer
          description: Every seat, in the order that people sit.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
        next_starter:
          type:
          - integer
          - 'null'
          description: Null before round 1 and at the end.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the match is finished.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SheetWarning'
        id:
          type: string
          format: uuid
        kind:
          $ref: '#/components/schemas/MatchKind'
        version:
          type: integer
          description: The number of the latest event.
        title:
          type: string
        note:
          type: string
        played_at:
          type: string
          format: date-time
          description: Lists are in this order.
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        edited:
          type: boolean
          description: True once its result has changed after it finished.
        corrected_rounds:
          type: array
          items:
            type: string
            format: uuid
          description: The `id` of each round that was corrected, or put in later.
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The match that followed this one.
        group:
          type:
          - string
          - 'null'
          format: uuid
          description: The group whose history it is in.
        stake:
          oneOf:
          - $ref: '#/components/schemas/Stake'
          - type: 'null'
          description: Null if it is not played for anything.
        role:
          allOf:
          - $ref: '#/components/schemas/ScorecardRole'
          description: Yours.
        your_seat:
          type:
          - integer
          - 'null'
          description: The seat that you played or claimed, or that of the person
            you are in its group.
        external_id:
          type:
          - string
          - 'null'
          description: The label that you gave it. Null for everyone else.
        codes:
          $ref: '#/components/schemas/ScorecardCodes'
        may:
          $ref: '#/components/schemas/Rights'
        deletion:
          $ref: '#/components/schemas/Deletion'
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          description: Not those who see it through its group.
      required:
      - codes
      - corrected_rounds
      - created_at
      - deletion
      - edited
      - external_id
      - finished_at
      - group
      - id
      - kind
      - may
      - members
      - next_starter
      - note
      - played_at
      - players
      - reductions_in_force
      - rematch_id
      - role
      - rounds
      - rules
      - seating
      - stake
      - status
      - stopped
      - title
      - version
      - warnings
      - winners
      - your_seat
    ScorecardChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        title:
          type: string
          maxLength: 100
        note:
          type: string
          maxLength: 2000
        played_at:
          type: string
          format: date-time
          description: Now, unless given. With no offset, UTC. A date is its noon.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RulesRequest'
          description: Options left out stay, unless a preset is named.
        stopped:
          type: boolean
          description: True finishes early; false reopens.
        stake:
          oneOf:
          - $ref: '#/components/schemas/StakeRequest'
          - type: 'null'
          description: Null for none.
        seating:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: Every seat, in the order that people sit. It breaks a tie for
            who starts.
          maxItems: 16
      additionalProperties: false
      examples:
      - rules:
          limit: 200
    ScorecardCodes:
      type: object
      description: For `POST /scorecards/join`. Each gives the role that it is named
        for.
      properties:
        scorer:
          type:
          - string
          - 'null'
          description: Null for a viewer, and for one who scores through its group.
        viewer:
          type:
          - string
          - 'null'
          description: Null for someone who has left its group.
      required:
      - scorer
      - viewer
      examples:
      - scorer: 7K2M9QXA
        viewer: D4WZ08RT
    ScorecardEvent:
      oneOf:
      - $ref: '#/components/schemas/MatchCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/MemberJoinedEvent'
      - $ref: '#/components/schemas/MemberChangedEvent'
      - $ref: '#/components/schemas/MemberRemovedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/MatchChangedEvent'
      - $ref: '#/components/schemas/CodesChangedEvent'
      - $ref: '#/components/schemas/GroupChangedEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/RematchCreatedEvent'
      - $ref: '#/components/schemas/RoundInsertedEvent'
      - $ref: '#/components/schemas/RoundCorrectedEvent'
      - $ref: '#/components/schemas/RoundDeletedEvent'
      - $ref: '#/components/schemas/PlayerChangedEvent'
      - $ref: '#/components/schemas/SeatClaimedEvent'
      - $ref: '#/components/schemas/SeatReleasedEvent'
      - $ref: '#/components/schemas/MatchReopenedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      discriminator:
        propertyName: type
        mapping:
          match_created: '#/components/schemas/MatchCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          member_joined: '#/components/schemas/MemberJoinedEvent'
          member_changed: '#/components/schemas/MemberChangedEvent'
          member_removed: '#/components/schemas/MemberRemovedEvent'
          round_scored: '#/components/schemas/RoundScoredEvent'
          match_changed: '#/components/schemas/MatchChangedEvent'
          codes_changed: '#/components/schemas/CodesChangedEvent'
          group_changed: '#/components/schemas/GroupChangedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          rematch_created: '#/components/schemas/RematchCreatedEvent'
          round_inserted: '#/components/schemas/RoundInsertedEvent'
          round_corrected: '#/components/schemas/RoundCorrectedEvent'
          round_deleted: '#/components/schemas/RoundDeletedEvent'
          player_changed: '#/components/schemas/PlayerChangedEvent'
          seat_claimed: '#/components/schemas/SeatClaimedEvent'
          seat_released: '#/components/schemas/SeatReleasedEvent'
          match_reopened: '#/components/schemas/MatchReopenedEvent'
    ScorecardEventPage:
      type: object
      description: A scorecard's events, oldest first.
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardEvent'
        version:
          type: integer
          description: Pass it as the next `after`.
        more:
          type: boolean
          description: True if the answer stopped at its limit of 5,000 events.
      required:
      - events
      - more
      - version
    ScorecardPlayerRequest:
      type: object
      description: One seat of a new scorecard.
      properties:
        name:
          type: string
          minLength: 1
          description: Required without `person`. In a group it is looked up, and
            added if new.
          maxLength: 40
        person:
          type:
          - string
          - 'null'
          format: uuid
          description: In a group's match, who on its roster this is.
        id:
          type: string
          format: uuid
          description: Your own id for the seat. A scorecard that already has this
            id adds nothing.
        starting_total:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: -100000
          description: By default 0, or for a late joiner the highest total still
            in.
        joined_after_round:
          type: integer
          maximum: 1000
          minimum: 0
          description: 0 for a player who was there from the start.
        left_after_round:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 0
          description: The last round before they left.
      additionalProperties: false
    ScorecardRole:
      enum:
      - owner
      - scorer
      - viewer
      type: string
    ScoredRound:
      type: object
      description: A round as it was entered, and its outcome.
      properties:
        id:
          type: string
          format: uuid
          description: It never changes. `/score` only repeats yours. Absent from
            events that version 1.0 stored.
        number:
          type: integer
          description: From 1.
        caller:
          type:
          - integer
          - 'null'
          description: A seat, or null if nobody called.
        hand_totals:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        adjustments:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: By seat, or empty if there are none. Absent from events that
            version 1.0 stored.
        note:
          type: string
          description: Absent from events that version 1.0 stored.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: On an Assaf, the seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: One for every seat, in order.
      required:
      - assaf
      - assafers
      - caller
      - counted
      - hand_totals
      - number
      - results
      - sat_out
      examples:
      - number: 1
        caller: 0
        hand_totals:
        - 4
        - 3
        sat_out: []
        assaf: true
        assafers:
        - 1
        counted: true
        results:
        - seat: 0
          points: 34
          reduction: null
          bonus: 0
          total: 34
          out: false
        - seat: 1
          points: 3
          reduction:
            at: 100
            to: 50
          bonus: 0
          total: 50
          out: false
    Season:
      type: object
      description: Days in the group's `tz`, both ends included. Each runs until 6
        the next morning.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        since:
          type: string
          format: date
        until:
          type:
          - string
          - 'null'
          format: date
          description: Null while it has no end.
      required:
      - id
      - name
      - since
      - until
    SeasonChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the group's `version`.
        name:
          type: string
          minLength: 1
          maxLength: 40
        since:
          type: string
          format: date
          description: Its first day.
        until:
          type:
          - string
          - 'null'
          format: date
          description: Its last day. Null while it has no end.
      additionalProperties: false
      examples:
      - until: '2026-06-30'
    SeasonRequest:
      type: object
      description: A name for some days, in the group's `tz`.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        since:
          type: string
          format: date
          description: Its first day.
        until:
          type:
          - string
          - 'null'
          format: date
          description: Its last day. Null while it has no end.
      required:
      - name
      - since
      additionalProperties: false
    SeatClaimedEvent:
      type: object
      description: A member said that a seat is theirs.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: seat_claimed
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ClaimData'
      required:
      - at
      - data
      - seq
      - type
    SeatData:
      type: object
      description: The seat that it happened to.
      properties:
        seat:
          type: integer
      required:
      - seat
    SeatReleasedEvent:
      type: object
      description: A claim was undone.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: seat_released
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ClaimData'
      required:
      - at
      - data
      - seq
      - type
    Sender:
      type: object
      description: Who sent an invitation.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        is_bot:
          type: boolean
      required:
      - id
      - is_bot
      - name
    Settlement:
      type: object
      description: Who owes what. In each currency the balances add up to 0.
      properties:
        balances:
          type: array
          items:
            $ref: '#/components/schemas/Balance'
          description: Anyone who is level is left out.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/DuePayment'
          description: 'They clear the balances: in each currency, fewer than those.'
      required:
      - balances
      - payments
    ShareLink:
      type: object
      description: An address to pass to another phone.
      properties:
        url:
          type: string
        local_only:
          type: boolean
          description: True if no other device can open it.
        qr:
          type: array
          items:
            type: string
          description: 'The QR code''s rows: 1 is dark. Add a margin.'
      required:
      - local_only
      - qr
      - url
    ShareLinkRequest:
      type: object
      description: The page to link to.
      properties:
        path:
          type: string
          minLength: 1
          description: A page of this server. Put a code after `#`, which keeps it
            out of logs.
          maxLength: 200
          pattern: ^/[A-Za-z0-9/?=&#%._-]*$
      required:
      - path
      additionalProperties: false
      examples:
      - path: /score/join#7K2M9QXA
    Sheet:
      type: object
      description: A record, and what follows from it.
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        reductions_in_force:
          type: array
          items:
            $ref: '#/components/schemas/Reduction'
          description: Halvings and the table's own.
        status:
          $ref: '#/components/schemas/MatchStatus'
        stopped:
          type: boolean
          description: Whether it was ended early.
        seating:
          type: array
          items:
            type: integer
          description: Every seat, in the order that people sit.
        players:
          type: array
          items:
            $ref: '#/components/schemas/SheetPlayer'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
        next_starter:
          type:
          - integer
          - 'null'
          description: Null before round 1 and at the end.
        winners:
          type: array
          items:
            type: integer
          description: Empty until the match is finished.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SheetWarning'
      required:
      - next_starter
      - players
      - reductions_in_force
      - rounds
      - rules
      - seating
      - status
      - stopped
      - warnings
      - winners
    SheetImport:
      type: object
      description: What was understood of a sheet, and what became of its matches.
      properties:
        id:
          type:
          - string
          - 'null'
          format: uuid
          description: To undo it with. Null if nothing was added.
        imported:
          type: integer
          description: Matches added, or in a dry run those that would be.
        skipped:
          type: integer
          description: Matches that you, or the group, already had.
        replaced:
          type: integer
          description: Stored matches that this sheet's took the place of.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: While there are any, nothing is stored, and the rest is only
            a guess.
        encoding:
          type:
          - string
          - 'null'
          description: What it was read as. Null for a workbook.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/ImportWarning'
          description: The first 50.
        layout:
          description: Null for our own export.
          oneOf:
          - $ref: '#/components/schemas/Layout'
          - type: 'null'
        scores:
          description: 'What its numbers are: the same as `layout`, unless that is
            `long`.'
          oneOf:
          - $ref: '#/components/schemas/ScoreMeaning'
          - type: 'null'
        outcomes:
          type: object
          additionalProperties:
            type: string
          description: 'For each value of `scores`: what it would give, in words.'
        date_order:
          description: Null if no date needed one.
          oneOf:
          - $ref: '#/components/schemas/DateOrder'
          - type: 'null'
        limit:
          type: integer
          description: The one that was given, or else the default.
        first_played_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if the sheet has no dates.
        last_played_at:
          type:
          - string
          - 'null'
          format: date-time
        worksheets:
          type: array
          items:
            type: string
          description: 'Of an XLSX file: those with any cells.'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ImportedColumn'
          description: Empty for our own export.
        excerpt:
          type: array
          items:
            $ref: '#/components/schemas/ExcerptTable'
          description: Its first 60 rows, as they were read.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ImportedName'
          description: Over all its matches.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ImportedMatch'
          description: 'In the sheet''s order. Of more than 100, only that many: first
            the changed, then the new.'
      required:
      - columns
      - date_order
      - encoding
      - excerpt
      - first_played_at
      - id
      - imported
      - last_played_at
      - layout
      - limit
      - matches
      - outcomes
      - players
      - questions
      - replaced
      - scores
      - skipped
      - warnings
      - worksheets
    SheetPlayer:
      type: object
      description: A seat, and where it stands.
      properties:
        seat:
          type: integer
        name:
          type: string
        starting_total:
          type: integer
        joined_after_round:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          oneOf:
          - $ref: '#/components/schemas/OutReason'
          - type: 'null'
        place:
          type: integer
          description: From 1. Equals share a place.
        took_part:
          type: boolean
          description: False for a scorecard's player with no hand, adjustment or
            starting total, and for someone who never came to a game's rematch. They
            count in no statistic.
      required:
      - joined_after_round
      - left_after_round
      - name
      - out
      - out_reason
      - place
      - seat
      - starting_total
      - took_part
      - total
      examples:
      - seat: 0
        name: Ana
        starting_total: 0
        joined_after_round: 0
        left_after_round: null
        total: 34
        out: false
        out_reason: null
        place: 1
        took_part: true
    SheetWarning:
      type: object
      description: Something in the record that no longer fits, usually after a correction.
      properties:
        code:
          type: string
          description: '`hand_after_out`, `adjustment_after_out`, `missing_hand`,
            `round_not_counted`, `joined_after_end`'
        detail:
          type: string
        round:
          type:
          - integer
          - 'null'
        seat:
          type:
          - integer
          - 'null'
      required:
      - code
      - detail
      - round
      - seat
    SignIn:
      type: object
      description: A new token, and whose it is.
      properties:
        token:
          type: string
          description: Shown only now. It lasts until it is revoked.
        user:
          $ref: '#/components/schemas/User'
      required:
      - token
      - user
      examples:
      - token: yaniv_this-is-only-an-example
        user:
          id: 0b9c6d0e-52f1-4c57-9a53-3f6f2f1e8a10
          name: Ana
          username: null
          guest: true
          is_bot: false
          has_recovery_code: false
    SnapshotFrame:
      type: object
      description: '`event: snapshot`: where everything stands. Each game''s events
        go on from its `version`.'
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: The unfinished games that you play in, watch or host, newest
            first.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: Those still open, newest first.
      required:
      - games
      - invitations
    Spectators:
      type: object
      description: Those who watch a game, in the order in which they came.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NamedUser'
      required:
      - results
    Stake:
      type: object
      description: What a match is played for.
      properties:
        per:
          allOf:
          - $ref: '#/components/schemas/StakePer'
          description: Each loser pays `amount` once, or for each point that they
            finish above the winner.
        amount:
          type: integer
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
        currency:
          type: string
          description: An ISO 4217 code.
      required:
      - amount
      - currency
      - per
    StakePer:
      enum:
      - match
      - point
      type: string
    StakeRequest:
      type: object
      description: What a match is played for. No money moves here.
      properties:
        per:
          allOf:
          - $ref: '#/components/schemas/StakePer'
          description: Each loser pays `amount` once, or for each point that they
            finish above the winner.
        amount:
          type: integer
          maximum: 100000000
          minimum: 1
          description: 'In the currency''s minor units, as ISO 4217 has them: 250
            is 2.50 ILS, but 250 JPY.'
        currency:
          type: string
          minLength: 1
          description: An ISO 4217 code.
          maxLength: 3
      required:
      - amount
      - currency
      - per
      additionalProperties: false
    StartRequest:
      type: object
      description: Last changes to the seats. The body may be empty, or left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        fill_with:
          allOf:
          - $ref: '#/components/schemas/BotLevel'
          description: Put such a bot in each of `seats` that is empty.
        without_absent:
          type: boolean
          description: Unseat those who are not `present`. They can watch.
      additionalProperties: false
      examples:
      - {}
    StockReshuffledData:
      type: object
      description: The new stock's size.
      properties:
        stock_count:
          type: integer
      required:
      - stock_count
    StockReshuffledEvent:
      type: object
      description: The older discards became a new stock.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: stock_reshuffled
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/StockReshuffledData'
      required:
      - at
      - data
      - seq
      - type
    Tie:
      enum:
      - assaf
      - safe
      - shared
      type: string
    Token:
      type: object
      description: A signed-in device or a named token, without its secret.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: Empty for a signed-in device.
        scopes:
          type:
          - array
          - 'null'
          items:
            enum:
            - read
            - play
            - score
            type: string
          description: Null if it can do all that its user can.
        created_at:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
      - created_at
      - current
      - id
      - name
      - scopes
    TokenPage:
      type: object
      description: A page of tokens.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
      required:
      - next
      - previous
      - results
    TurnPlayedData:
      type: object
      description: The turn, as you may see it. The counts and the hand are those
        after it.
      properties:
        seat:
          type: integer
        discard:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: As laid. A slapped card lies after these.
        draw:
          $ref: '#/components/schemas/Draw'
        slapped:
          oneOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: The drawn card, if it was slapped down.
        played_by:
          allOf:
          - $ref: '#/components/schemas/PlayedBy'
          description: With `autoplay` and `timeout`, the server moved for a person.
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        card_count:
          type: integer
        stock_count:
          type: integer
        drawn:
          allOf:
          - $ref: '#/components/schemas/Card'
          description: Only for that seat's own player.
      required:
      - card_count
      - discard
      - draw
      - played_by
      - seat
      - slapped
      - stock_count
    TurnPlayedEvent:
      type: object
      description: A seat discarded and drew.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: turn_played
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TurnPlayedData'
      required:
      - at
      - data
      - seq
      - type
    TurnRequest:
      type: object
      description: A discard and a draw.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
        discard:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Card'
            minLength: 1
          description: In the order in which they should lie.
          maxItems: 20
        draw:
          allOf:
          - $ref: '#/components/schemas/Draw'
          minLength: 1
          description: One of `legal.draws`, or with a set or run, `legal.draws_after_group`.
        slapdown:
          type: boolean
          description: Whether to slap the drawn card down, if the rules allow. `true`
            by default.
      required:
      - discard
      - draw
      additionalProperties: false
      examples:
      - discard:
        - KH
        - KS
        draw: stock
    TurnStartedData:
      type: object
      description: Whose turn it is, and until when.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the turn is played for its player.
        away_at:
          type:
          - string
          - 'null'
          format: date-time
          description: With no timer, from when autoplay may take over.
        legal:
          allOf:
          - $ref: '#/components/schemas/LegalMoves'
          description: Only for that seat's own player.
      required:
      - deadline
      - seat
    TurnStartedEvent:
      type: object
      description: A seat is to move. If it is yours, `legal` is there.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: turn_started
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TurnStartedData'
      required:
      - at
      - data
      - seq
      - type
    UndoneImport:
      type: object
      description: What undoing an import deleted, and what stays.
      properties:
        deleted_count:
          type: integer
        passed_on_count:
          type: integer
          description: Left to others who share them, outside a group.
        kept_count:
          type: integer
        kept:
          type: array
          items:
            $ref: '#/components/schemas/KeptMatch'
          description: The oldest 100.
      required:
      - deleted_count
      - kept
      - kept_count
      - passed_on_count
    UnknownEvent:
      type: object
      description: An event of a type that a later release added. Pass over it.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          not:
            enum:
            - autoplay_ended
            - autoplay_started
            - codes_changed
            - game_started
            - group_changed
            - host_changed
            - invitations_changed
            - match_changed
            - match_created
            - match_finished
            - match_reopened
            - member_changed
            - member_joined
            - member_removed
            - player_arrived
            - player_changed
            - player_joined
            - player_left
            - player_marked
            - rematch_created
            - round_corrected
            - round_dealt
            - round_deleted
            - round_inserted
            - round_scored
            - seat_claimed
            - seat_released
            - stock_reshuffled
            - turn_played
            - turn_started
            - yaniv_called
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
      required:
      - at
      - data
      - seq
      - type
    User:
      type: object
      description: A guest or an account.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        username:
          type:
          - string
          - 'null'
          description: Null for a guest.
        guest:
          type: boolean
        is_bot:
          type: boolean
          description: A program, by its own word. Its seats show it.
        has_recovery_code:
          type: boolean
      required:
      - guest
      - has_recovery_code
      - id
      - is_bot
      - name
      - username
    UserChangeRequest:
      type: object
      description: Fields left out stay as they are.
      properties:
        name:
          type: string
          minLength: 1
          description: 'For later matches: seats keep the names they have.'
          maxLength: 40
        is_bot:
          type: boolean
          description: Say that a program plays as this user.
      additionalProperties: false
      examples:
      - name: Anat
    VersionRequest:
      type: object
      description: The body may be empty, or left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless this is the match's `version`.
      additionalProperties: false
      examples:
      - {}
    Webhook:
      type: object
      description: An address that is posted to.
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
        created_at:
          type: string
          format: date-time
        enabled:
          type: boolean
          description: False once it is switched off. A test switches it on again.
        disabled_reason:
          description: It answered 410, failed for a day, or had too many deliveries
            waiting.
          oneOf:
          - $ref: '#/components/schemas/DisabledReason'
          - type: 'null'
        failing_since:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if its last attempt succeeded.
      required:
      - created_at
      - disabled_reason
      - enabled
      - events
      - failing_since
      - id
      - url
    WebhookEvent:
      enum:
      - your_turn
      - turn_started
      - round_scored
      - match_finished
      - invited
      type: string
    WebhookPage:
      type: object
      description: A page of webhooks.
      properties:
        next:
          type:
          - string
          - 'null'
          format: uri
          description: The page of older rows.
        previous:
          type:
          - string
          - 'null'
          format: uri
          description: The page of newer rows.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - next
      - previous
      - results
    WinChance:
      type: object
      description: A seat's chance of winning the match at one moment.
      properties:
        round:
          type: integer
          description: From 1.
        step:
          type: integer
          description: 'From 0: the move''s place in that round''s `steps` of the
            replay.'
        win_chance:
          type: number
          format: double
          maximum: 1
          minimum: 0
          description: Of winning the match, with the best move.
      required:
      - round
      - step
      - win_chance
    YanivCalledEvent:
      type: object
      description: A seat called. `round_scored` follows.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          type: string
          const: yaniv_called
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/MoveData'
      required:
      - at
      - data
      - seq
      - type
    ZeroOnAssaf:
      enum:
      - nobody
      - assafers
      - lowest
      - first_lowest
      - everyone
      type: string
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: The `token` that `POST /api/v1/auth/guest` gives.
  responses:
    BadRequest:
      description: The request is malformed, or a value in it is impossible.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_request:
              value:
                type: /api/v1/problems/malformed_request
                title: Malformed request
                status: 400
                detail: The request could not be read. Send a JSON object as the body.
                code: malformed_request
            invalid:
              value:
                type: /api/v1/problems/invalid
                title: Invalid
                status: 400
                detail: A value is missing, unknown or impossible. `errors` points
                  at each one.
                code: invalid
            ambiguous_date:
              value:
                type: /api/v1/problems/ambiguous_date
                title: Ambiguous date
                status: 400
                detail: A sheet's dates could have the day or month first. Send `date_order`.
                code: ambiguous_date
            ambiguous_sheet:
              value:
                type: /api/v1/problems/ambiguous_sheet
                title: Ambiguous sheet
                status: 400
                detail: A sheet leaves a question open. `errors` says how to answer
                  each.
                code: ambiguous_sheet
    Unauthorized:
      description: The token or password is missing or wrong.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_authenticated:
              value:
                type: /api/v1/problems/not_authenticated
                title: Not authenticated
                status: 401
                detail: 'Send `Authorization: Bearer <token>`. `POST /auth/guest`
                  gives one.'
                code: not_authenticated
            invalid_token:
              value:
                type: /api/v1/problems/invalid_token
                title: Invalid token
                status: 401
                detail: The token is mistyped or was revoked. Sign in again.
                code: invalid_token
            invalid_credentials:
              value:
                type: /api/v1/problems/invalid_credentials
                title: Invalid credentials
                status: 401
                detail: The username and the password or code do not match an account.
                code: invalid_credentials
    Forbidden:
      description: Your role, or your token's scopes, do not allow this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              value:
                type: /api/v1/problems/forbidden
                title: Forbidden
                status: 403
                detail: Your role in this match or group does not allow that.
                code: forbidden
            insufficient_scope:
              value:
                type: /api/v1/problems/insufficient_scope
                title: Insufficient scope
                status: 403
                detail: The token's `scopes` do not cover this route. Use another
                  token.
                code: insufficient_scope
            hints_disabled:
              value:
                type: /api/v1/problems/hints_disabled
                title: Hints disabled
                status: 403
                detail: This table was created with `hints` off.
                code: hints_disabled
    NotFound:
      description: There is no such thing, or it is not shared with you.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              value:
                type: /api/v1/problems/not_found
                title: Not found
                status: 404
                detail: Nothing is at this address, or the match is not one of yours.
                code: not_found
            unknown_code:
              value:
                type: /api/v1/problems/unknown_code
                title: Unknown code
                status: 404
                detail: The code is mistyped, replaced, used up or expired.
                code: unknown_code
    RequestTimeout:
      description: The body stopped arriving.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            request_timeout:
              value:
                type: /api/v1/problems/request_timeout
                title: Request timeout
                status: 408
                detail: The body stopped arriving. Send the request again.
                code: request_timeout
    Conflict:
      description: The present state forbids this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            stale_version:
              value:
                type: /api/v1/problems/stale_version
                title: Stale version
                status: 409
                detail: The match has moved on to `version`. Read it again, then decide.
                code: stale_version
            round_already_scored:
              value:
                type: /api/v1/problems/round_already_scored
                title: Round already scored
                status: 409
                detail: That round number is taken. Read the scorecard and compare.
                code: round_already_scored
            round_changed:
              value:
                type: /api/v1/problems/round_changed
                title: Round changed
                status: 409
                detail: That round has changed since your `version`. Read it again,
                  then decide.
                code: round_changed
            cannot_put_back:
              value:
                type: /api/v1/problems/cannot_put_back
                title: Cannot put back
                status: 409
                detail: Only a change with `can_put_back` can be. Read the changes
                  again.
                code: cannot_put_back
            match_finished:
              value:
                type: /api/v1/problems/match_finished
                title: Match finished
                status: 409
                detail: The match is over. Correct it, reopen it, or start a rematch.
                code: match_finished
            match_not_finished:
              value:
                type: /api/v1/problems/match_not_finished
                title: Match not finished
                status: 409
                detail: Replays and rematches wait for the end of the game.
                code: match_not_finished
            game_not_started:
              value:
                type: /api/v1/problems/game_not_started
                title: Game not started
                status: 409
                detail: The game is still in its lobby.
                code: game_not_started
            game_already_started:
              value:
                type: /api/v1/problems/game_already_started
                title: Game already started
                status: 409
                detail: The table is fixed once play starts. Resign to leave it.
                code: game_already_started
            not_your_turn:
              value:
                type: /api/v1/problems/not_your_turn
                title: Not your turn
                status: 409
                detail: Wait until the view's `legal` is not null.
                code: not_your_turn
            table_full:
              value:
                type: /api/v1/problems/table_full
                title: Table full
                status: 409
                detail: No seat is free, or the deck would be too small for another
                  hand.
                code: table_full
            not_enough_players:
              value:
                type: /api/v1/problems/not_enough_players
                title: Not enough players
                status: 409
                detail: A match needs two players. Add a bot or invite someone.
                code: not_enough_players
            player_out:
              value:
                type: /api/v1/problems/player_out
                title: Player out
                status: 409
                detail: That player is already out of the match.
                code: player_out
            player_not_away:
              value:
                type: /api/v1/problems/player_not_away
                title: Player not away
                status: 409
                detail: A bot may take a seat once its player has kept the table waiting.
                code: player_not_away
            seat_taken:
              value:
                type: /api/v1/problems/seat_taken
                title: Seat taken
                status: 409
                detail: Someone else has claimed that seat.
                code: seat_taken
            already_seated:
              value:
                type: /api/v1/problems/already_seated
                title: Already seated
                status: 409
                detail: You hold another seat in this match. Release it first.
                code: already_seated
            seat_in_use:
              value:
                type: /api/v1/problems/seat_in_use
                title: Seat in use
                status: 409
                detail: After round 1 only an unused last seat can go. Mark others
                  as having left.
                code: seat_in_use
            owner_cannot_leave:
              value:
                type: /api/v1/problems/owner_cannot_leave
                title: Owner cannot leave
                status: 409
                detail: An owner deletes a scorecard, and hands on or deletes a group.
                code: owner_cannot_leave
            person_in_use:
              value:
                type: /api/v1/problems/person_in_use
                title: Person in use
                status: 409
                detail: That person is in a match, a merge or a payment. Archive them
                  instead.
                code: person_in_use
            shared_table:
              value:
                type: /api/v1/problems/shared_table
                title: Shared table
                status: 409
                detail: Two players who sat at one table cannot be one person.
                code: shared_table
            already_in_group:
              value:
                type: /api/v1/problems/already_in_group
                title: Already in group
                status: 409
                detail: A match is in one group at most. Take it out of the other
                  first.
                code: already_in_group
            limit_reached:
              value:
                type: /api/v1/problems/limit_reached
                title: Limit reached
                status: 409
                detail: There is no room for another. `detail` states the limit.
                code: limit_reached
            username_taken:
              value:
                type: /api/v1/problems/username_taken
                title: Username taken
                status: 409
                detail: Choose another username, or sign in.
                code: username_taken
            already_registered:
              value:
                type: /api/v1/problems/already_registered
                title: Already registered
                status: 409
                detail: The token sent belongs to an account, not to a guest.
                code: already_registered
            not_registered:
              value:
                type: /api/v1/problems/not_registered
                title: Not registered
                status: 409
                detail: A guest has no password. Register first.
                code: not_registered
    ContentTooLarge:
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            body_too_large:
              value:
                type: /api/v1/problems/body_too_large
                title: Body too large
                status: 413
                detail: The body is over this route's limit, which `detail` states.
                code: body_too_large
    Unprocessable:
      description: The rules forbid this move, or the idempotency key was reused.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            illegal_discard:
              value:
                type: /api/v1/problems/illegal_discard
                title: Illegal discard
                status: 422
                detail: The cards are not in your hand, or are not one card, a set
                  or a run.
                code: illegal_discard
            illegal_draw:
              value:
                type: /api/v1/problems/illegal_draw
                title: Illegal draw
                status: 422
                detail: Draw from the stock, or take one of the cards in `legal.draws`.
                code: illegal_draw
            hand_too_high:
              value:
                type: /api/v1/problems/hand_too_high
                title: Hand too high
                status: 422
                detail: Calling Yaniv needs a hand of at most `yaniv_max`.
                code: hand_too_high
            idempotency_key_reused:
              value:
                type: /api/v1/problems/idempotency_key_reused
                title: Idempotency key reused
                status: 422
                detail: The key was used for another request. Make a new key for each.
                code: idempotency_key_reused
    TooManyRequests:
      description: A limit was reached.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              value:
                type: /api/v1/problems/rate_limited
                title: Rate limited
                status: 429
                detail: Too many attempts. Wait for the seconds in `Retry-After`.
                code: rate_limited
            too_many_games:
              value:
                type: /api/v1/problems/too_many_games
                title: Too many games
                status: 429
                detail: Finish, leave or resign one of your open games.
                code: too_many_games
            too_many_streams:
              value:
                type: /api/v1/problems/too_many_streams
                title: Too many streams
                status: 429
                detail: Close one of your streams or long polls.
                code: too_many_streams
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    ServerError:
      description: A fault in the server.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            server_error:
              value:
                type: /api/v1/problems/server_error
                title: Server error
                status: 500
                detail: A fault in the server. Retrying with the same `Idempotency-Key`
                  is safe.
                code: server_error
    Unavailable:
      description: The database is unavailable.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unavailable:
              value:
                type: /api/v1/problems/unavailable
                title: Unavailable
                status: 503
                detail: The server is busy or away. Retry after `Retry-After`, with
                  the same key.
                code: unavailable
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
servers:
- url: /
  description: The server that this document came from.
tags:
- name: auth
  description: Get a token. Start with a guest, then paste its token under **Authorize**.
- name: games
  description: Yaniv played on the server, by 2 to 10 people and bots.
- name: scoring
  description: The house rules, and a scorer that stores nothing. Neither needs a
    token.
- name: scorecards
  description: The score of a game with real cards, shared between the phones at the
    table.
- name: history
  description: 'Your scorecards and games together: lists, statistics, export and
    import.'
- name: groups
  description: People who play together, and share one history and one league table.
- name: sharing
  description: Public links, which show a match or a league table to people with no
    token.
- name: notifications
  description: Webhooks for programs and Web Push for browsers, with no connection
    held.
- name: me
  description: Your own account, devices and tokens.
- name: server
  description: The server itself.
webhooks:
  notice:
    post:
      operationId: receive_notice
      description: Signed as Standard Webhooks describes, in the headers `webhook-id`,
        `webhook-timestamp` and `webhook-signature`. It may come twice, under the
        same id.
      summary: Receive a webhook
      tags:
      - notifications
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
        required: true
      responses:
        2XX:
          description: Received. Anything else is tried again.
        '410':
          description: Switch this webhook off.
      security: []
