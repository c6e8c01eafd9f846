openapi: 3.1.0
info:
  title: Yaniv API
  version: 1.0.0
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
  /api/v1/auth/guest:
    post:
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
            examples:
              AGuest:
                value:
                  name: Ana
                summary: A guest
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Create guest
  /api/v1/auth/register:
    post:
      operationId: register
      description: Create an account. Sent with a guest's token, it turns that guest
        into the account.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegisterRequest'
            examples:
              AnAccount:
                value:
                  username: ana
                  password: three low cards
                summary: An account
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Register
  /api/v1/auth/login:
    post:
      operationId: log_in
      description: |-
        Sign in. Sent with a guest's token, it moves that guest's matches to the account.

        The guest and its tokens then cease to exist. Where both sat in one match, the account keeps
        its own seat. The guest's seat stays under its name, unclaimed; in a game under way it
        resigns, and in a lobby it is removed.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Log in
  /api/v1/auth/link:
    post:
      operationId: redeem_link
      description: Sign a second device in, with the one-time code from `POST /me/link`.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Redeem link
  /api/v1/auth/logout:
    post:
      operationId: log_out
      description: Revoke the token that this request was made with, and close its
        streams.
      tags:
      - auth
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Log out
  /api/v1/score:
    post:
      operationId: score
      description: Score up to 1,000 rounds. It needs no token and stores nothing.
      tags:
      - scoring
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            examples:
              AnAssafAndAHalving:
                value:
                  rules:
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
                summary: An Assaf and a halving
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sheet'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Score
  /api/v1/rules:
    get:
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get rules
  /api/v1/scorecards:
    post:
      operationId: create_scorecard
      description: Start keeping score for a game with real cards. You are its owner.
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
              $ref: '#/components/schemas/ScorecardRequest'
            examples:
              AnAssafAndAHalving:
                value:
                  rules:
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
                summary: An Assaf and a halving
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Create scorecard
  /api/v1/scorecards/join:
    post:
      operationId: join_scorecard
      description: 'Join as a scorer or a viewer: the code decides. It never lowers
        the role you have.'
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Join scorecard
  /api/v1/scorecards/{id}:
    get:
      operationId: get_scorecard
      description: The whole scorecard.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get scorecard
    patch:
      operationId: update_scorecard
      description: Correct the rules, finish early or reopen, or change the title,
        note or date.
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
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedScorecardChangeRequest'
            examples:
              PlayTo200:
                value:
                  rules:
                    limit: 200
                summary: Play to 200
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Update scorecard
    delete:
      operationId: delete_scorecard
      description: Owner only. If someone else has claimed a seat, it passes to them
        instead.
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
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Delete scorecard
  /api/v1/scorecards/{id}/rounds:
    post:
      operationId: add_round
      description: Score the next round, or with `insert` put a forgotten one in its
        place.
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
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoundRequest'
            examples:
              Seat0Calls:
                value:
                  caller: 0
                  hand_totals:
                  - 4
                  - 12
                  number: 2
                summary: Seat 0 calls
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Add round
  /api/v1/scorecards/{id}/rounds/{number}:
    put:
      operationId: correct_round
      description: Correct any round. Everything is rescored, and no later round is
        lost.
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
      - in: path
        name: number
        schema:
          type: integer
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Correct round
    delete:
      operationId: delete_round
      description: Remove any round. The later ones are renumbered.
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
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Required, since round numbers shift.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Delete round
  /api/v1/scorecards/{id}/players:
    post:
      operationId: add_player
      description: Seat a late joiner, from the next round.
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
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LatePlayerRequest'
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Add player
  /api/v1/scorecards/{id}/players/{seat}:
    patch:
      operationId: update_player
      description: Rename a player, correct their starting total, mark them as having
        left, or undo that.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - scorecards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerChangeRequest'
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Update player
    delete:
      operationId: remove_player
      description: Remove the last seat, if it has no hand yet.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Remove player
  /api/v1/scorecards/{id}/players/{seat}/claim:
    post:
      operationId: claim_seat
      description: Say that a seat is you, so that the match counts in your record.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Claim seat
    delete:
      operationId: release_seat
      description: Undo your claim. The owner may undo anyone's.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Release seat
  /api/v1/scorecards/{id}/rematch:
    post:
      operationId: rematch_scorecard
      description: |-
        A new scorecard with the same players, rules, members and claims.

        If there already is one, you get that one.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Rematch scorecard
  /api/v1/scorecards/{id}/codes:
    post:
      operationId: replace_scorecard_codes
      description: Owner only. The old codes stop working; those who have joined stay.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Replace scorecard codes
  /api/v1/scorecards/{id}/members/{user}:
    delete:
      operationId: remove_member
      description: |-
        The owner removes someone, which releases their seat and closes their streams.

        Replace the codes too, or they can join again. Others may remove themselves (204).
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
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: ''
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Remove member
  /api/v1/scorecards/{id}/events:
    get:
      operationId: list_scorecard_events
      description: The events after a number, as you may see them. With `wait`, this
        is a long poll.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List scorecard events
  /api/v1/scorecards/{id}/stream:
    get:
      operationId: stream_scorecard
      description: |-
        Server-sent events: first `event: view` with the current view, then each event.

        An event's frame has `id: <seq>`, `event: <type>`, and as `data` the same JSON that polling
        gives. A comment comes every 15 seconds as a heartbeat. Reconnect with `Last-Event-ID` to
        get the view, then everything after that event. A game's stream closes after its last event.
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
      tags:
      - scorecards
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Stream scorecard
  /api/v1/games:
    get:
      operationId: list_games
      description: The games that you play in or watch, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 300
        description: Comes inside `next` and `previous`.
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
          x-spec-enum-id: 1f408c46854d9d8e
          minLength: 1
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List games
    post:
      operationId: create_game
      description: Open a lobby, with you as its host in seat 0.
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
              $ref: '#/components/schemas/GameRequest'
            examples:
              AgainstTwoBots:
                value:
                  bots:
                  - normal
                  - strong
                  bot_delay_ms: 0
                summary: Against two bots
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Create game
  /api/v1/games/join:
    post:
      operationId: join_game
      description: 'Take a seat, or watch: the code decides. Joining again changes
        nothing.'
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Join game
  /api/v1/games/{id}:
    get:
      operationId: get_game
      description: The game as you may see it, with your legal moves when it is your
        turn.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get game
  /api/v1/games/{id}/bots:
    post:
      operationId: add_bot
      description: The host seats a bot.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Add bot
  /api/v1/games/{id}/start:
    post:
      operationId: start_game
      description: The host deals. Once the seats have not changed for five minutes,
        any player may.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Start game
  /api/v1/games/{id}/turn:
    post:
      operationId: play_turn
      description: Discard, then draw. A refusal names the rule that was broken.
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
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnRequest'
            examples:
              APairOfKings:
                value:
                  discard:
                  - KH
                  - KS
                  draw: stock
                summary: A pair of kings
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Play turn
  /api/v1/games/{id}/yaniv:
    post:
      operationId: call_yaniv
      description: Call Yaniv. The answer has the result in `last_round`, and the
        next deal.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Call yaniv
  /api/v1/games/{id}/hint:
    get:
      operationId: get_hint
      description: 'On your turn: what the strong bot would do, seeing only what you
        see, and why.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get hint
  /api/v1/games/{id}/events:
    get:
      operationId: list_game_events
      description: The events after a number, as you may see them. With `wait`, this
        is a long poll.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List game events
  /api/v1/games/{id}/stream:
    get:
      operationId: stream_game
      description: |-
        Server-sent events: first `event: view` with the current view, then each event.

        An event's frame has `id: <seq>`, `event: <type>`, and as `data` the same JSON that polling
        gives. A comment comes every 15 seconds as a heartbeat. Reconnect with `Last-Event-ID` to
        get the view, then everything after that event. A game's stream closes after its last event.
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
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Stream game
  /api/v1/games/{id}/resign:
    post:
      operationId: resign
      description: Go out at once, on anyone's turn. You can still watch.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Resign
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch_game
      description: |-
        Open a lobby with the same players, spectators and settings, and host it.

        The others learn of it from this game's `rematch_id` and its `rematch_created` event. If
        there already is one, you get that one.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Rematch game
  /api/v1/games/{id}/leave:
    post:
      operationId: leave_game
      description: Stop watching, or give up your seat before the start. After it,
        players resign.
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
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Leave game
  /api/v1/games/{id}/codes:
    post:
      operationId: replace_game_codes
      description: The host replaces both codes, say to keep a removed player out.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Replace game codes
  /api/v1/games/{id}/players/{seat}:
    delete:
      operationId: free_seat
      description: |-
        Before the start, the host removes anyone, and anyone removes themselves (204).

        Later seats move down by one. If the host goes, the next person hosts; a lobby with nobody
        left in it is deleted.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: ''
        '204':
          headers:
            Idempotent-Replayed:
              schema:
                type: string
                enum:
                - 'true'
              description: Present when the request was a repeat.
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Free seat
  /api/v1/games/{id}/players/{seat}/autoplay:
    post:
      operationId: start_autoplay
      description: 'Let a `normal` bot play a seat: your own, or from `away_at` the
        one on turn.'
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Start autoplay
    delete:
      operationId: end_autoplay
      description: Take your seat back. Making a move does so too.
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
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      - in: query
        name: version
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Refuse with 409 unless the match is still here.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Your role does not allow this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The rules forbid this move, or the idempotency key was used
            for something else.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: End autoplay
  /api/v1/me:
    get:
      operationId: get_me
      description: Who this token belongs to.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get me
    patch:
      operationId: update_me
      description: Change your name.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMeRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Update me
    delete:
      operationId: delete_me
      description: |-
        Delete your account, and the matches that nobody else has.

        Other people's matches stay whole: your seats keep their names and scores. You resign any
        game under way, and each scorecard that you own passes to another of its members.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Delete me
  /api/v1/me/password:
    post:
      operationId: change_password
      description: Change your password. Other devices are signed out; named tokens
        keep working.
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
        '204':
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The present state forbids this.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: A limit was reached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Change password
  /api/v1/me/link:
    post:
      operationId: create_link
      description: Make a code that signs one more device in. It replaces your last,
        for 10 minutes.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Create link
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      description: Your signed-in devices and named tokens, without their secrets.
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List tokens
    post:
      operationId: create_token
      description: Make a named token for a program.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Create token
  /api/v1/me/tokens/{id}:
    delete:
      operationId: revoke_token
      description: Revoke a token, and close its streams.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Revoke token
  /api/v1/health:
    get:
      operationId: check_health
      description: 200 when the server can reach its database, and 503 when it cannot.
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Check health
  /api/v1/schema:
    get:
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
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get schema
  /api/v1/problems/{code}:
    get:
      operationId: explain_problem
      description: What an error code means, and what to do about it. A problem's
        `type` leads here.
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - server
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProblemType'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is not shared with you.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Explain problem
  /api/v1/share-links:
    post:
      operationId: make_share_link
      description: |-
        A page's full address and its QR code. Nothing is stored.

        Asked on loopback, it uses the server's public or LAN address, if it has one.
      tags:
      - server
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShareLinkRequest'
            examples:
              AScorecard:
                value:
                  path: /score/join#7K2M9QXA
                summary: A scorecard
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShareLink'
          description: ''
        '400':
          description: The request is malformed, or a value in it is impossible.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The token or password is missing or wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The database is unavailable.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Make share link
components:
  schemas:
    AutoplayEndedEvent:
      type: object
      description: The seat's player is back.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - autoplay_ended
          type: string
          x-spec-enum-id: 39e2a43b0dca9f60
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
          enum:
          - autoplay_started
          type: string
          x-spec-enum-id: daa0837c73bce2e9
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
    BotRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        level:
          enum:
          - weak
          - normal
          - strong
          type: string
          x-spec-enum-id: ecee41114af59673
          default: normal
      additionalProperties: false
    ClaimData:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - codes_changed
          type: string
          x-spec-enum-id: e67c5dc329c716f6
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
    DeviceLink:
      type: object
      description: The shape of an answer, for the schema.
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
    FieldError:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body, or `/name` of a query parameter.
        code:
          type: string
        detail:
          type: string
      required:
      - code
      - detail
      - pointer
    Game:
      type: object
      description: Everything on one viewer's screen.
      properties:
        id:
          type: string
          format: uuid
        status:
          enum:
          - waiting
          - playing
          - finished
          type: string
          x-spec-enum-id: 1f408c46854d9d8e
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
        your_seat:
          type:
          - integer
          - 'null'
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
        winners:
          type: array
          items:
            type: integer
          description: Empty until the game is finished.
        codes:
          $ref: '#/components/schemas/GameCodes'
        rules:
          $ref: '#/components/schemas/Rules'
        host_seat:
          type: integer
        turn_seconds:
          type:
          - integer
          - 'null'
        bot_delay_ms:
          type: integer
        hints:
          type: boolean
        you:
          oneOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
          description: Null for a spectator.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When this turn is played for its player.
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
            type: string
          description: The latest discard, as it lies.
        round_turns:
          type: array
          items:
            $ref: '#/components/schemas/PublicTurn'
        legal:
          oneOf:
          - $ref: '#/components/schemas/Legal'
          - type: 'null'
          description: Null unless it is your turn.
        last_round:
          oneOf:
          - $ref: '#/components/schemas/LastRound'
          - type: 'null'
      required:
      - away_at
      - bot_delay_ms
      - codes
      - deadline
      - discard
      - hints
      - host_seat
      - id
      - last_round
      - legal
      - played_at
      - players
      - rematch_id
      - round_number
      - round_turns
      - rules
      - status
      - stock_count
      - turn_seat
      - turn_seconds
      - version
      - winners
      - you
      - your_seat
    GameCodes:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        player:
          type:
          - string
          - 'null'
          description: Null for a spectator.
        spectator:
          type: string
      required:
      - player
      - spectator
    GameEvent:
      oneOf:
      - $ref: '#/components/schemas/MatchCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/MemberJoinedEvent'
      - $ref: '#/components/schemas/MemberChangedEvent'
      - $ref: '#/components/schemas/MemberRemovedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/CodesChangedEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/RematchCreatedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/RoundDealtEvent'
      - $ref: '#/components/schemas/TurnStartedEvent'
      - $ref: '#/components/schemas/TurnPlayedEvent'
      - $ref: '#/components/schemas/StockReshuffledEvent'
      - $ref: '#/components/schemas/YanivCalledEvent'
      - $ref: '#/components/schemas/AutoplayStartedEvent'
      - $ref: '#/components/schemas/AutoplayEndedEvent'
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
          codes_changed: '#/components/schemas/CodesChangedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          rematch_created: '#/components/schemas/RematchCreatedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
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
      description: The shape of an answer, for the schema.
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
    GamePage:
      type: object
      description: The shape of an answer, for the schema.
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
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          enum:
          - limit
          - left
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 271217b82dc5c9f6
        place:
          type: integer
        card_count:
          type: integer
        known_cards:
          type: array
          items:
            type: string
          description: Taken from a discard, and not seen to be discarded since.
        autoplay:
          type: boolean
          description: A bot plays this seat until its player returns.
      required:
      - autoplay
      - bot
      - card_count
      - known_cards
      - name
      - out
      - out_reason
      - place
      - player_key
      - seat
      - total
    GameRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        rules:
          $ref: '#/components/schemas/RulesRequest'
        bots:
          type: array
          items:
            enum:
            - weak
            - normal
            - strong
            type: string
            x-spec-enum-id: ecee41114af59673
          description: A seat for each.
          maxItems: 9
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 1
          description: After this, a turn is played for you.
        bot_delay_ms:
          type: integer
          maximum: 10000
          minimum: 0
          description: A bot's pause. 900 by default; 0 suits programs.
        hints:
          type: boolean
          description: Whether players may ask for hints. True by default.
      additionalProperties: false
    GameStartedData:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - game_started
          type: string
          x-spec-enum-id: fa2dd39a85343f99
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
      description: The shape of an answer, for the schema.
      properties:
        id:
          type: string
          format: uuid
        status:
          enum:
          - waiting
          - playing
          - finished
          type: string
          x-spec-enum-id: 1f408c46854d9d8e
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
        your_seat:
          type:
          - integer
          - 'null'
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
        winners:
          type: array
          items:
            type: integer
          description: Empty until the game is finished.
      required:
      - id
      - played_at
      - players
      - rematch_id
      - round_number
      - status
      - turn_seat
      - version
      - winners
      - your_seat
    GameSummaryPlayer:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: A bot's level.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
        total:
          type: integer
        out:
          type: boolean
        out_reason:
          enum:
          - limit
          - left
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 271217b82dc5c9f6
        place:
          type: integer
      required:
      - bot
      - name
      - out
      - out_reason
      - place
      - player_key
      - seat
      - total
    GuestRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players.
          maxLength: 40
      required:
      - name
      additionalProperties: false
    Health:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        status:
          enum:
          - ok
          type: string
          x-spec-enum-id: 1a8344f4f44a3351
      required:
      - status
    Hint:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        yaniv:
          type: boolean
          description: Call now. There is then no discard or draw.
        discard:
          type:
          - array
          - 'null'
          items:
            type: string
        draw:
          type:
          - string
          - 'null'
        slapdown:
          type: boolean
        assaf_chance:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 1, if you may call.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
        version:
          type: integer
          description: The version that the hint is for.
      required:
      - assaf_chance
      - discard
      - draw
      - reasons
      - slapdown
      - version
      - yaniv
    HostChangedEvent:
      type: object
      description: The host left the lobby, and this seat took over.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - host_changed
          type: string
          x-spec-enum-id: c6d594f3442da708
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
    JoinRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        code:
          type: string
          minLength: 1
          description: In any letter case.
          maxLength: 40
      required:
      - code
      additionalProperties: false
    LastRound:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        number:
          type: integer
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
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: Seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
          description: One for every seat, in order.
        hands:
          type: array
          items:
            type:
            - array
            - 'null'
            items:
              type: string
          description: By seat; null for one that is out.
      required:
      - assaf
      - assafers
      - caller
      - counted
      - hand_totals
      - hands
      - number
      - results
      - sat_out
    LatePlayerRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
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
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
      required:
      - name
      additionalProperties: false
    Legal:
      type: object
      description: Any of the discards goes with any of the draws.
      properties:
        yaniv:
          type: boolean
          description: Whether you may call.
        discards:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each group once, ready to be posted back.
        draws:
          type: array
          items:
            type: string
      required:
      - discards
      - draws
      - yaniv
    LinkRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - code
      additionalProperties: false
    LoginRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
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
    MatchChangedData:
      type: object
      description: The shape of an answer, for the schema.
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
      description: The rules, title, note, date or `stopped` changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - match_changed
          type: string
          x-spec-enum-id: 78beae9ee434c87e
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
      description: The shape of an answer, for the schema.
      properties:
        kind:
          enum:
          - scorecard
          - game
          type: string
          x-spec-enum-id: b544db1d8483e1aa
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
          enum:
          - match_created
          type: string
          x-spec-enum-id: 5ce76928841f6ff3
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
      description: The shape of an answer, for the schema.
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
          enum:
          - match_finished
          type: string
          x-spec-enum-id: 5bf0395a653c34bf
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
    MatchPlayer:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - limit
          - left
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 271217b82dc5c9f6
        place:
          type: integer
          description: From 1. Equals share a place.
        player_key:
          type: string
          description: The person behind the seat, for filters and statistics.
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
          description: A bot's level.
      required:
      - bot
      - claimed_by
      - joined_after_round
      - left_after_round
      - name
      - out
      - out_reason
      - place
      - player_key
      - seat
      - starting_total
      - total
    MatchReopenedEvent:
      type: object
      description: A change left a finished match unfinished.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - match_reopened
          type: string
          x-spec-enum-id: 757dd9dd3130003c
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
    Member:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        id:
          type: string
          format: uuid
          description: The user's id.
        name:
          type: string
        role:
          enum:
          - owner
          - scorer
          - viewer
          type: string
          x-spec-enum-id: aedc94906c942130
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
      description: A member's role rose.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - member_changed
          type: string
          x-spec-enum-id: 29f6617444500c6c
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
      description: The shape of an answer, for the schema.
      properties:
        user_id:
          type: string
          format: uuid
        name:
          type: string
        role:
          enum:
          - owner
          - scorer
          - viewer
          - player
          - spectator
          type: string
          x-spec-enum-id: ec04fb929e54cbd0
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
          enum:
          - member_joined
          type: string
          x-spec-enum-id: 8a96dd7e6db25f86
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
    MemberRemovedEvent:
      type: object
      description: Someone can no longer see the match.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - member_removed
          type: string
          x-spec-enum-id: 3b70955275e2b35a
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/UserData'
      required:
      - at
      - data
      - seq
      - type
    MoveData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        played_by:
          enum:
          - player
          - bot
          - autoplay
          - timeout
          type: string
          x-spec-enum-id: 056e15b2e92fbbfa
      required:
      - played_by
      - seat
    NewRoundRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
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
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        number:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: Answers 409 if that round is already there.
        insert:
          type: boolean
          description: Put it in at `number`. Needs `number` and `version`.
      required:
      - caller
      - hand_totals
      additionalProperties: false
    NewToken:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: Empty for a signed-in device.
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
      - token
    PasswordRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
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
    PatchedMeRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        name:
          type: string
          minLength: 1
          description: 'For later matches: seats keep the names they have.'
          maxLength: 40
      additionalProperties: false
    PatchedPlayerChangeRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        name:
          type: string
          minLength: 1
          maxLength: 40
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
    PatchedScorecardChangeRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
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
          description: Now, unless given. With no offset, UTC.
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        rules:
          allOf:
          - $ref: '#/components/schemas/RulesRequest'
          description: Options left out stay, unless a preset is named.
        stopped:
          type: boolean
          description: True finishes early; false reopens.
      additionalProperties: false
    PlayerChangedEvent:
      type: object
      description: A player's name, starting total or departure changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - player_changed
          type: string
          x-spec-enum-id: ec45218a8eddfbf1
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
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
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
          enum:
          - player_joined
          type: string
          x-spec-enum-id: ca64a1ff5625d69d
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
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
        starting_total:
          type: integer
        left_after_round:
          type:
          - integer
          - 'null'
        reason:
          enum:
          - left
          - resigned
          - removed
          type: string
          x-spec-enum-id: 2a15ec6b47a26551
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
          enum:
          - player_left
          type: string
          x-spec-enum-id: 533e2862981e1bd1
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
    PlayerRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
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
          description: 'Stable: `malformed_request`, `invalid`, `not_authenticated`,
            `invalid_token`, `invalid_credentials`, `forbidden`, `hints_disabled`,
            `not_found`, `unknown_code`, `method_not_allowed`, `request_timeout`,
            `stale_version`, `round_already_scored`, `match_finished`, `match_not_finished`,
            `game_not_started`, `game_already_started`, `not_your_turn`, `table_full`,
            `not_enough_players`, `player_out`, `player_not_away`, `seat_taken`, `already_seated`,
            `seat_in_use`, `owner_cannot_leave`, `username_taken`, `already_registered`,
            `not_registered`, `body_too_large`, `illegal_discard`, `illegal_draw`,
            `hand_too_high`, `idempotency_key_reused`, `rate_limited`, `too_many_games`,
            `too_many_streams`, `server_error`, `unavailable`'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        version:
          type: integer
          description: The match's current version.
      required:
      - code
      - detail
      - status
      - title
      - type
    ProblemType:
      type: object
      description: The shape of an answer, for the schema.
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
    PublicTurn:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        discard:
          type: array
          items:
            type: string
          description: As laid. A slapped card lies after these.
        draw:
          type: string
          description: '"stock", or the card taken from the discard before.'
        slapped:
          type:
          - string
          - 'null'
      required:
      - discard
      - draw
      - seat
      - slapped
    Reason:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        code:
          type: string
        text:
          type: string
          description: In the language of `Accept-Language`.
      required:
      - code
      - text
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
      required:
      - players
      additionalProperties: false
    Reduction:
      type: object
      description: A request's body or query, in which an unknown field is an error.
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
      description: A request's body or query, in which an unknown field is an error.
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
      description: A request's body or query, in which an unknown field is an error.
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
    RematchCreatedEvent:
      type: object
      description: A rematch is ready, and its members are this match's.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - rematch_created
          type: string
          x-spec-enum-id: 385fba93733d5316
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RematchData'
      required:
      - at
      - data
      - seq
      - type
    RematchData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        rematch_id:
          type: string
          format: uuid
      required:
      - rematch_id
    Result:
      type: object
      description: The shape of an answer, for the schema.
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
        total:
          type: integer
          description: After the round.
        out:
          type: boolean
      required:
      - bonus
      - out
      - points
      - reduction
      - seat
      - total
    RoundCorrectedEvent:
      type: object
      description: A round was corrected; later totals changed.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - round_corrected
          type: string
          x-spec-enum-id: 35a9547437319345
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
      description: A request's body or query, in which an unknown field is an error.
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
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Required, since round numbers shift.
      required:
      - caller
      - hand_totals
      - version
      additionalProperties: false
    RoundDealtData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        hand:
          type: array
          items:
            type: string
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        round_number:
          type: integer
        starter:
          type: integer
        discard:
          type: array
          items:
            type: string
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
          enum:
          - round_dealt
          type: string
          x-spec-enum-id: 0333bbb4c45f2382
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
          enum:
          - round_deleted
          type: string
          x-spec-enum-id: f4c1cb41c780bdf6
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
          enum:
          - round_inserted
          type: string
          x-spec-enum-id: d50266973c62d3b4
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
      description: A request's body or query, in which an unknown field is an error.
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
      required:
      - caller
      - hand_totals
      additionalProperties: false
    RoundScoredData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        number:
          type: integer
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
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: Seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
          description: One for every seat, in order.
        hands:
          type: array
          items:
            type:
            - array
            - 'null'
            items:
              type: string
          description: In a game, the cards that each seat held; null for a seat that
            is out.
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
          enum:
          - round_scored
          type: string
          x-spec-enum-id: f9fbae071ec8f8f6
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
      description: The shape of an answer, for the schema.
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
      description: The shape of an answer, for the schema.
      properties:
        name:
          type: string
        type:
          enum:
          - integer
          - boolean
          - choice
          - reductions
          type: string
          x-spec-enum-id: 71870c9fead5f2d3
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
      - maximum
      - minimum
      - name
      - nullable
      - type
    Rules:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - nobody
          - assafers
          - lowest
          type: string
          x-spec-enum-id: e1d96e17d3b73535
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
          enum:
          - last_standing
          - first_out
          type: string
          x-spec-enum-id: 783c4e7a2f69461d
          description: Play until one player is left, or stop when anyone is out.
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
          enum:
          - ten
          - ranked
          type: string
          x-spec-enum-id: 2617d0d00bf23e00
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
      required:
      - assaf_penalty
      - decks
      - ending
      - face_cards
      - halving
      - hand_size
      - jokers
      - jokers_in_sets
      - limit
      - reductions
      - slapdown
      - take_any_from_set
      - third_yaniv_bonus
      - yaniv_max
      - zero_on_assaf
    RulesRequest:
      type: object
      description: Name a preset, set options, or both. `GET /rules` gives the defaults.
      properties:
        preset:
          enum:
          - standard
          - long
          - israeli
          type: string
          x-spec-enum-id: 4cf18619e59ae43c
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
          enum:
          - nobody
          - assafers
          - lowest
          type: string
          x-spec-enum-id: e1d96e17d3b73535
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
          enum:
          - last_standing
          - first_out
          type: string
          x-spec-enum-id: 783c4e7a2f69461d
          description: Play until one player is left, or stop when anyone is out.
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
          enum:
          - ten
          - ranked
          type: string
          x-spec-enum-id: 2617d0d00bf23e00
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
      additionalProperties: false
    Scorecard:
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
          enum:
          - waiting
          - playing
          - finished
          type: string
          x-spec-enum-id: 1f408c46854d9d8e
        stopped:
          type: boolean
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
          enum:
          - scorecard
          - game
          type: string
          x-spec-enum-id: b544db1d8483e1aa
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
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
        role:
          enum:
          - owner
          - scorer
          - viewer
          type: string
          x-spec-enum-id: aedc94906c942130
          description: Yours.
        your_seat:
          type:
          - integer
          - 'null'
          description: The seat that you claimed.
        codes:
          $ref: '#/components/schemas/ScorecardCodes'
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
      required:
      - codes
      - created_at
      - finished_at
      - id
      - kind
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
      - status
      - stopped
      - title
      - version
      - warnings
      - winners
      - your_seat
    ScorecardCodes:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        scorer:
          type:
          - string
          - 'null'
          description: Null for a viewer.
        viewer:
          type: string
      required:
      - scorer
      - viewer
    ScorecardEvent:
      oneOf:
      - $ref: '#/components/schemas/MatchCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/MemberJoinedEvent'
      - $ref: '#/components/schemas/MemberChangedEvent'
      - $ref: '#/components/schemas/MemberRemovedEvent'
      - $ref: '#/components/schemas/RoundScoredEvent'
      - $ref: '#/components/schemas/CodesChangedEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/RematchCreatedEvent'
      - $ref: '#/components/schemas/RoundInsertedEvent'
      - $ref: '#/components/schemas/RoundCorrectedEvent'
      - $ref: '#/components/schemas/RoundDeletedEvent'
      - $ref: '#/components/schemas/PlayerChangedEvent'
      - $ref: '#/components/schemas/SeatClaimedEvent'
      - $ref: '#/components/schemas/SeatReleasedEvent'
      - $ref: '#/components/schemas/MatchChangedEvent'
      - $ref: '#/components/schemas/MatchReopenedEvent'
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
          codes_changed: '#/components/schemas/CodesChangedEvent'
          match_finished: '#/components/schemas/MatchFinishedEvent'
          rematch_created: '#/components/schemas/RematchCreatedEvent'
          round_inserted: '#/components/schemas/RoundInsertedEvent'
          round_corrected: '#/components/schemas/RoundCorrectedEvent'
          round_deleted: '#/components/schemas/RoundDeletedEvent'
          player_changed: '#/components/schemas/PlayerChangedEvent'
          seat_claimed: '#/components/schemas/SeatClaimedEvent'
          seat_released: '#/components/schemas/SeatReleasedEvent'
          match_changed: '#/components/schemas/MatchChangedEvent'
          match_reopened: '#/components/schemas/MatchReopenedEvent'
    ScorecardEventPage:
      type: object
      description: The shape of an answer, for the schema.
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
    ScorecardRequest:
      type: object
      description: A record, with an optional title, note and date.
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
        title:
          type: string
          maxLength: 100
        note:
          type: string
          maxLength: 2000
        played_at:
          type: string
          format: date-time
          description: Now, unless given. With no offset, UTC.
      required:
      - players
      additionalProperties: false
    ScoredRound:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        number:
          type: integer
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
          description: By seat.
        sat_out:
          type: array
          items:
            type: integer
          description: Seats still in that had no hand.
        assaf:
          type: boolean
          description: Whether the caller was caught.
        assafers:
          type: array
          items:
            type: integer
          description: Seats at or below the caller's hand.
        counted:
          type: boolean
          description: False for a round after the end.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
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
    SeatClaimedEvent:
      type: object
      description: A member said that a seat is theirs.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - seat_claimed
          type: string
          x-spec-enum-id: d6fc20440377c163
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
      description: The shape of an answer, for the schema.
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
          enum:
          - seat_released
          type: string
          x-spec-enum-id: 9e3e8f103f7eab5e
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
    ShareLink:
      type: object
      description: The shape of an answer, for the schema.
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
      description: A request's body or query, in which an unknown field is an error.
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
          enum:
          - waiting
          - playing
          - finished
          type: string
          x-spec-enum-id: 1f408c46854d9d8e
        stopped:
          type: boolean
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
      - status
      - stopped
      - warnings
      - winners
    SheetPlayer:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - limit
          - left
          - null
          type:
          - string
          - 'null'
          x-spec-enum-id: 271217b82dc5c9f6
        place:
          type: integer
          description: From 1. Equals share a place.
      required:
      - joined_after_round
      - left_after_round
      - name
      - out
      - out_reason
      - place
      - seat
      - starting_total
      - total
    SheetWarning:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        code:
          type: string
          description: '`hand_after_out`, `missing_hand`, `round_not_counted`, `joined_after_end`'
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
      description: The shape of an answer, for the schema.
      properties:
        token:
          type: string
          description: Shown only now. It lasts until it is revoked.
        user:
          $ref: '#/components/schemas/User'
      required:
      - token
      - user
    StockData:
      type: object
      description: The shape of an answer, for the schema.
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
          enum:
          - stock_reshuffled
          type: string
          x-spec-enum-id: fb393cde6f185bea
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/StockData'
      required:
      - at
      - data
      - seq
      - type
    Token:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: Empty for a signed-in device.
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
    TokenPage:
      type: object
      description: The shape of an answer, for the schema.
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
    TokenRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        name:
          type: string
          minLength: 1
          description: What the token is for.
          maxLength: 40
      required:
      - name
      additionalProperties: false
    TurnPlayedData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        discard:
          type: array
          items:
            type: string
          description: As laid. A slapped card lies after these.
        draw:
          type: string
          description: '"stock", or the card taken from the discard before.'
        slapped:
          type:
          - string
          - 'null'
        played_by:
          enum:
          - player
          - bot
          - autoplay
          - timeout
          type: string
          x-spec-enum-id: 056e15b2e92fbbfa
        hand:
          type: array
          items:
            type: string
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        card_count:
          type: integer
        stock_count:
          type: integer
        drawn:
          type: string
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
          enum:
          - turn_played
          type: string
          x-spec-enum-id: 0a94fe22628b56b1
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
      description: A request's body or query, in which an unknown field is an error.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
        discard:
          type: array
          items:
            type: string
            minLength: 1
          description: In the order in which they should lie.
          maxItems: 20
        draw:
          type: string
          minLength: 1
          description: '"stock", or a card from `legal.draws`.'
        slapdown:
          type: boolean
          default: true
          description: Whether to slap the drawn card down, if the rules allow.
      required:
      - discard
      - draw
      additionalProperties: false
    TurnStartedData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
          description: Only for that seat's own player.
        hand_total:
          type: integer
          description: Only for that seat's own player.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        legal:
          allOf:
          - $ref: '#/components/schemas/Legal'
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
          enum:
          - turn_started
          type: string
          x-spec-enum-id: cb0ef4998745e461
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
    User:
      type: object
      description: The shape of an answer, for the schema.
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
        guest:
          type: boolean
      required:
      - guest
      - id
      - name
      - username
    UserData:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        user_id:
          type: string
          format: uuid
      required:
      - user_id
    VersionRequest:
      type: object
      description: A request's body or query, in which an unknown field is an error.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: Refuse with 409 unless the match is still here.
      additionalProperties: false
    YanivCalledEvent:
      type: object
      description: A seat called. `round_scored` follows.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps.
        type:
          enum:
          - yaniv_called
          type: string
          x-spec-enum-id: 096cde5239a8e4c0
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
    You:
      type: object
      description: The shape of an answer, for the schema.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
        hand_total:
          type: integer
      required:
      - hand
      - hand_total
      - seat
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
