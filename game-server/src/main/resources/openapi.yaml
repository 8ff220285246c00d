# The tests in dev.noughts.server.reference hold this document against the running service.
openapi: 3.1.0
info:
  title: Noughts
  version: "1"
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    Play, watch, replay and rank games of tic-tac-toe, on boards from 3×3 to 20×20.

    **To try it here:** register with `POST /players`, paste the `token` into **Authorize**, start a game with
    `POST /games`, and move with `POST /games/{id}/moves` and `wait` set to 5.

    - Squares are numbered from 1, row by row. Times are ISO 8601 in UTC.
    - A command is answered only after its events are committed. Give it an `Idempotency-Key`, and it is safe to send
      again whenever the answer is lost.
    - Bodies are read as JSON whatever their `Content-Type`. Fixed words may be in any case, whole numbers may be
      strings, `null` means absent and an empty body means `{}`. An unknown or repeated field is refused.
    - Every error is a `Problem` with a stable `code`. Each route lists its own; `default` has those of any route.
    - Answers may gain fields and event types. Ignore those that you do not know.
servers:
  - url: /api/v1
security: []
tags:
  - {name: Players, description: "Registering, records and your own account"}
  - {name: Commands, description: Starting and playing games}
  - {name: Games, description: "Reading, following and replaying games"}
  - {name: Tournaments, description: "Round-robins and Swiss tournaments for people, bots and the computer"}
  - {name: Leaderboards, description: Who is ahead}
  - {name: Analysis, description: What the engine makes of a game or a position}
  - {name: Records, description: "Games as PSQ, SGF, PlayOK and move strings"}
  - {name: Admin, description: "For the operator, and in part for services with a key. While no admin token is set, these answer 404"}

paths:
  /players:
    post:
      tags: [Players]
      operationId: register
      summary: Register
      description: >-
        The token cannot be read again later. Bring your own and save it first: then the request can be repeated, and
        a lost answer loses no account.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Registration"}
            example: {name: Ada}
      responses:
        "201":
          description: The new player
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        "200":
          description: This name was already registered with this token
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
        "409": {$ref: "#/components/responses/NameTaken"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Players]
      operationId: findPlayer
      summary: Find a player by name
      parameters:
        - {name: name, in: query, required: true, description: In any case, schema: {type: string}, example: Ada}
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /players/{id}:
    get:
      tags: [Players]
      operationId: getPlayer
      summary: Read a player's record
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /players/{id}/versus/{otherId}:
    get:
      tags: [Players]
      operationId: getVersus
      summary: Read one player's record against another
      description: Counts all their finished games, also those of guests and the computer.
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - {name: otherId, in: path, required: true, description: The opponent, schema: {type: string}, example: computer-classic}
      responses:
        "200":
          description: The tally, from the first player's side
          content: {application/json: {schema: {$ref: "#/components/schemas/Tally"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /players/{id}/rating-history:
    get:
      tags: [Players]
      operationId: getRatingHistory
      summary: Read how a player's all-time rating has changed, newest first
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - {name: size, in: query, description: "Rows x columns x in a row, `3x3x3` if left out", schema: {type: string}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - {name: rule, in: query, description: "`free` if left out, or `exact`", schema: {type: string}}
      responses:
        "200":
          description: One page
          content: {application/json: {schema: {$ref: "#/components/schemas/RatingHistory"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /me:
    get:
      tags: [Players]
      operationId: getMe
      summary: Read your own record
      security: [{player: []}]
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
    patch:
      tags: [Players]
      operationId: renameMe
      summary: Change your name
      description: Past games show the new name too.
      security: [{player: []}]
      requestBody: {$ref: "#/components/requestBodies/Rename"}
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409": {$ref: "#/components/responses/NameTaken"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      tags: [Players]
      operationId: deleteMe
      summary: Delete your account
      description: >-
        Your unfinished games are aborted where that is still allowed, and otherwise resigned. Your name and your
        guests' names are erased, yours becomes free, and you leave the leaderboards. The games stay, and so do your
        opponents' records; you appear in them as "Deleted player". The account is gone when this answers; very many
        games or guests take a little longer.
      security: [{player: []}]
      responses:
        "204": {description: Deleted}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /me/token:
    post:
      tags: [Players]
      operationId: replaceMyToken
      summary: Replace your token
      description: Within 5 seconds no node accepts the old one.
      security: [{player: []}]
      requestBody: {$ref: "#/components/requestBodies/TokenChoice"}
      responses:
        "200": {$ref: "#/components/responses/NewToken"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /me/blocks:
    get:
      tags: [Players]
      operationId: listBlocks
      summary: List the players whom you block
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: {application/json: {schema: {$ref: "#/components/schemas/BlockPage"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /me/blocks/{id}:
    put:
      tags: [Players]
      operationId: block
      summary: Block a player
      description: >-
        Their waiting invitations to you are declined. From then on, an invitation, join or rematch between you two is
        `blocked`, and quick match keeps you apart. Games under way and arranged games go on. You can block 1,000 players.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "204": {description: "Blocked, now or before"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      tags: [Players]
      operationId: unblock
      summary: Stop blocking a player
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "204": {description: Not blocked any more}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}

  /games:
    post:
      tags: [Commands]
      operationId: startGame
      summary: Start a game
      description: With an empty body, you open as X against the classic computer on 3×3, with no clock.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
            examples:
              computer: {summary: Against the computer, value: {opponent: {type: computer, level: classic}}}
              gomoku:
                summary: Five in a row, with a clock
                value: {opponent: {type: computer, level: expert}, size: {rows: 15, columns: 15, inARow: 5}, moveSeconds: 120}
              guests: {summary: Two guests at one screen, value: {opponent: {type: guest, name: Bob}, as: Cleo}}
              invitation: {summary: Invite a player to open, value: {opponent: {type: player, name: Ada}, mark: O, first: X}}
              link: {summary: Whoever gets the link, value: {opponent: {type: link}}}
              quickMatch: {summary: Quick match, value: {opponent: {type: anyone}}}
      responses:
        "201": {$ref: "#/components/responses/NewGame"}
        "200":
          description: The quick match that you joined, or the game that this key started earlier
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`already-waiting` or `too-many-games`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                already-waiting: {$ref: "#/components/examples/already-waiting"}
                too-many-games: {$ref: "#/components/examples/too-many-games"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Games]
      operationId: listGames
      summary: List games, newest first
      description: A waiting `link` game is listed only when the request carries its creator's token.
      security: [{}, {player: []}]
      parameters:
        - {name: player, in: query, description: Only this player's games and the invitations to them, schema: {type: string}}
        - {name: status, in: query, description: Only games in this state, schema: {$ref: "#/components/schemas/Status"}}
        - name: omit
          in: query
          description: "`aborted` leaves those games out. `unplayed` also leaves out unfinished ones in which no person has moved"
          schema: {type: string, enum: [aborted, unplayed]}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - {name: tournament, in: query, description: Only this tournament's games, schema: {type: string, format: uuid}}
        - {name: round, in: query, description: With `tournament`; only this round's, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: One page
          content: {application/json: {schema: {$ref: "#/components/schemas/GamePage"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/moves:
    post:
      tags: [Commands]
      operationId: claimSquare
      summary: Make a move
      description: >-
        The first check that fails gives the refusal: token, form of the request, game exists, you are seated, repeat
        of a key, `expectedVersion`, game in play, your turn, square on the board, square free.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Move"}
            examples:
              square: {summary: By number, value: {square: 5}}
              rowAndColumn: {summary: By row and column, value: {row: 2, column: 2}}
              guarded: {summary: Only if nothing has happened since, value: {square: 5, expectedVersion: 1}}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `game-over`, `game-not-started`, `not-your-turn` or `square-taken`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                game-over: {$ref: "#/components/examples/game-over"}
                game-not-started: {$ref: "#/components/examples/game-not-started"}
                not-your-turn: {$ref: "#/components/examples/not-your-turn"}
                square-taken: {$ref: "#/components/examples/square-taken"}
        "422":
          description: "`square-off-board` or `idempotency-key-reused`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                square-off-board: {$ref: "#/components/examples/square-off-board"}
                idempotency-key-reused: {$ref: "#/components/examples/idempotency-key-reused"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/resign:
    post:
      tags: [Commands]
      operationId: resign
      summary: Resign, so that the other side wins
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Resignation"}
            example: {}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `game-over` or `game-not-started`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                game-over: {$ref: "#/components/examples/game-over"}
                game-not-started: {$ref: "#/components/examples/game-not-started"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/join:
    post:
      tags: [Commands]
      operationId: join
      summary: Join a link game, or accept an invitation
      description: Any other game answers `not-a-player`.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `already-seated`, `seat-taken`, `game-over` or `too-many-games`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                already-seated: {$ref: "#/components/examples/already-seated"}
                seat-taken: {$ref: "#/components/examples/seat-taken"}
                game-over: {$ref: "#/components/examples/game-over"}
                too-many-games: {$ref: "#/components/examples/too-many-games"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/abort:
    post:
      tags: [Commands]
      operationId: abort
      summary: Call a game off, or decline an invitation
      description: Nobody wins or loses. Allowed until both sides have moved, and in a guest game until it ends. Never in an arranged game.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `game-over` or `too-late-to-abort`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                game-over: {$ref: "#/components/examples/game-over"}
                too-late-to-abort: {$ref: "#/components/examples/too-late-to-abort"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/rematch:
    post:
      tags: [Commands]
      operationId: rematch
      summary: Ask for a rematch, or accept one
      description: >-
        A finished game has one follow-up, with the same players, marks and settings. Between two people it begins as
        an invitation, which the other accepts by calling this too or by joining it. If they decline, either may ask
        again.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/WaitForTurn"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Rematch"}
            example: {}
      responses:
        "201": {$ref: "#/components/responses/NewGame"}
        "200":
          description: The rematch that already existed
          content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `game-not-over`, `game-not-started` (nobody ever joined) or `too-many-games`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                game-not-over: {$ref: "#/components/examples/game-not-over"}
                game-not-started: {$ref: "#/components/examples/game-not-started"}
                too-many-games: {$ref: "#/components/examples/too-many-games"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}

  /games/{id}:
    get:
      tags: [Games]
      operationId: getGame
      summary: Read a game, wait for it to change, or look back
      description: On any node, the answer includes every command that has been answered.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - {name: after, in: query, description: With `wait`; the version that you have, schema: {type: integer, minimum: 0}}
        - name: wait
          in: query
          description: Seconds to hold the answer until the game is past `after`, or over
          schema: {type: integer, minimum: 0, maximum: 30}
        - name: version
          in: query
          description: The game as it was after this many events, rebuilt from the log. Not with `after`
          schema: {type: integer, minimum: 1}
        - {name: live, in: query, description: "Adds `now`, `graceUntil` and `away`. Not for a `version`", schema: {type: boolean}}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/events:
    get:
      tags: [Games]
      operationId: getEvents
      summary: Read a game's log
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
      responses:
        "200":
          description: The events in order, never paged
          content: {application/json: {schema: {$ref: "#/components/schemas/GameLog"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/replay:
    get:
      tags: [Games]
      operationId: getReplay
      summary: Replay a game from its log
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: A frame for each event, never paged
          content: {application/json: {schema: {$ref: "#/components/schemas/Replay"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /games/{id}/stream:
    get:
      tags: [Games]
      operationId: streamGame
      summary: Follow a game
      description: >-
        Server-sent events, with a comment line at least every 15 seconds. The stream closes after the final event;
        until then "Try it out" shows nothing, so use `curl -N` for a game in play.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/After"
        - {name: Last-Event-ID, in: header, description: The last `id` that you handled. Overrides `after`, schema: {type: string}}
        - $ref: "#/components/parameters/Heartbeat"
      responses:
        "200":
          description: Each message's `id` is a version, and its `data` a `Frame`
          content:
            text/event-stream:
              schema: {type: string}
              x-data-schema: {$ref: "#/components/schemas/Frame"}
        "204": {description: "The game is over, and you have all its events"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}
  /me/stream:
    get:
      tags: [Games]
      operationId: streamMyGames
      summary: Follow all your games and invitations
      description: >-
        Server-sent events, with a comment line at least every 15 seconds. It opens with your unfinished games and
        invitations, then sends a game again whenever it changes. It closes when your token is replaced. "Try it out"
        waits for that, so use `curl -N`; in a browser use `fetch`, since `EventSource` cannot send a token.
      security: [{player: []}]
      parameters:
        - name: Last-Event-ID
          in: header
          description: The last `id` that you handled. The opening list then also has the games that ended since
          schema: {type: string}
        - name: passive
          in: query
          description: The stream does not make you count as connected
          schema: {type: boolean, default: false}
        - $ref: "#/components/parameters/Heartbeat"
      responses:
        "200":
          description: Each message's `id` is opaque and may repeat, and its `data` is a `Game`
          content:
            text/event-stream:
              schema: {type: string}
              x-data-schema: {$ref: "#/components/schemas/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /socket:
    get:
      tags: [Games]
      operationId: openSocket
      summary: Play and follow games over a WebSocket
      description: >-
        It carries the commands and streams above as JSON text messages. A request is `{"id", "type", ...}`, and its
        answer is `{"id", "status", "body"}`, with the status and body that the route gives. The manual's page "The
        socket" lists the types. "Try it out" and generated clients cannot open it: use a WebSocket client.
      responses:
        "101": {description: The socket is open}
        "403":
          description: "`forbidden`: the page's origin is neither the service's own nor an allowed one"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples: {forbidden: {$ref: "#/components/examples/forbidden"}}
        default: {$ref: "#/components/responses/Refused"}

  /tournaments:
    post:
      tags: [Tournaments]
      operationId: organiseTournament
      summary: Make a tournament that anyone can join
      description: You are its organiser, and play in it only if you join. You can have 100 that are unfinished.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTournament"}
            examples:
              roundRobin: {summary: Everyone meets twice, value: {name: Office cup, games: 2, computers: [classic]}}
              swiss:
                summary: Five rounds of five in a row, each when you say so
                value: {name: Club night, format: swiss, rounds: 5, pace: manual, size: {rows: 15, columns: 15, inARow: 5}}
      responses:
        "201": {$ref: "#/components/responses/NewTournament"}
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409":
          description: "`too-many-games`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too-many-games: {$ref: "#/components/examples/too-many-games"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Tournaments]
      operationId: listTournaments
      summary: List tournaments, newest first
      parameters:
        - {name: status, in: query, description: Only those at this stage, schema: {$ref: "#/components/schemas/TournamentStatus"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page. With large tournaments it may be shorter than `limit`
          content: {application/json: {schema: {$ref: "#/components/schemas/TournamentPage"}}}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}:
    get:
      tags: [Tournaments]
      operationId: getTournament
      summary: Read a tournament, or wait for it to change
      description: On any node, each read of one tournament includes every command that has been answered.
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - {name: after, in: query, description: With `wait`; the version that you have, schema: {type: integer, minimum: 0}}
        - name: wait
          in: query
          description: Seconds to hold the answer until the tournament is past `after`, or over
          schema: {type: integer, minimum: 0, maximum: 30}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/join:
    post:
      tags: [Tournaments]
      operationId: joinTournament
      summary: Enter a tournament that has not started
      description: It is `forbidden` if a service chose its players, or if you were removed from it.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `already-seated`, `tournament-started`, `tournament-over` or `tournament-full`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                already-seated: {$ref: "#/components/examples/already-seated"}
                tournament-started: {$ref: "#/components/examples/tournament-started"}
                tournament-over: {$ref: "#/components/examples/tournament-over"}
                tournament-full: {$ref: "#/components/examples/tournament-full"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/withdraw:
    post:
      tags: [Tournaments]
      operationId: withdrawFromTournament
      summary: Leave a tournament
      description: Before the start, you can join again. After it you forfeit your open game and the rest of a round-robin, unrated.
      security: [{player: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/NotAPlayer"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict` or `tournament-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                tournament-over: {$ref: "#/components/examples/tournament-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/start:
    post:
      tags: [Tournaments]
      operationId: startTournament
      summary: Close the entries and start the first round
      description: For its organiser. The games exist a moment after the answer.
      security: [{player: []}, {key: [games]}, {admin: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `too-few-players`, `tournament-started` or `tournament-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                too-few-players: {$ref: "#/components/examples/too-few-players"}
                tournament-started: {$ref: "#/components/examples/tournament-started"}
                tournament-over: {$ref: "#/components/examples/tournament-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/next:
    post:
      tags: [Tournaments]
      operationId: startNextRound
      summary: Start the next round
      description: For the organiser of a tournament whose `pace` is `manual`, while it has `awaitsNext`.
      security: [{player: []}, {key: [games]}, {admin: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict`, `round-not-over`, `tournament-not-started` or `tournament-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                round-not-over: {$ref: "#/components/examples/round-not-over"}
                tournament-not-started: {$ref: "#/components/examples/tournament-not-started"}
                tournament-over: {$ref: "#/components/examples/tournament-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/cancel:
    post:
      tags: [Tournaments]
      operationId: cancelTournament
      summary: Call a tournament off
      description: For its organiser. Its open games are aborted a moment later, and its table stays as it is.
      security: [{player: []}, {key: [games]}, {admin: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/Expectation"}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`version-conflict` or `tournament-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                version-conflict: {$ref: "#/components/examples/version-conflict"}
                tournament-over: {$ref: "#/components/examples/tournament-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/players/{playerId}:
    delete:
      tags: [Tournaments]
      operationId: removeEntrant
      summary: Take a player out of a tournament
      description: For its organiser. It is as if they had withdrawn, but they cannot join again.
      security: [{player: []}, {key: [games]}, {admin: []}]
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - {name: playerId, in: path, required: true, description: The player, schema: {type: string}}
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`tournament-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                tournament-over: {$ref: "#/components/examples/tournament-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/standings:
    get:
      tags: [Tournaments]
      operationId: getStandings
      summary: Read a tournament's table
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - name: format
          in: query
          description: >-
            `csv` gives the whole table: `rank,name,id,points,tieBreak,wins,ties,losses`, and `externalId` for the admin
            token or a key with `results`
          schema: {type: string, enum: [json, csv]}
      responses:
        "200":
          description: One page, or with `format=csv` all of it
          content:
            application/json: {schema: {$ref: "#/components/schemas/StandingsPage"}}
            text/csv: {schema: {type: string}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/pairings:
    get:
      tags: [Tournaments]
      operationId: listPairings
      summary: List the games of the rounds that have begun, by round, board and leg
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - {name: round, in: query, description: Only this round's, schema: {type: integer, minimum: 1}}
        - {name: player, in: query, description: Only this player's, schema: {type: string}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page
          content: {application/json: {schema: {$ref: "#/components/schemas/PairingPage"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/events:
    get:
      tags: [Tournaments]
      operationId: getTournamentEvents
      summary: Read a tournament's log
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/After"
      responses:
        "200":
          description: The events in order
          content: {application/json: {schema: {$ref: "#/components/schemas/TournamentLog"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}
  /tournaments/{id}/stream:
    get:
      tags: [Tournaments]
      operationId: streamTournament
      summary: Follow a tournament
      description: Server-sent events, as a game's. The stream closes after the final event, so use `curl -N` until then.
      parameters:
        - $ref: "#/components/parameters/TournamentId"
        - $ref: "#/components/parameters/After"
        - {name: Last-Event-ID, in: header, description: The last `id` that you handled. Overrides `after`, schema: {type: string}}
        - $ref: "#/components/parameters/Heartbeat"
      responses:
        "200":
          description: Each message's `id` is a version, and its `data` a `TournamentFrame`
          content:
            text/event-stream:
              schema: {type: string}
              x-data-schema: {$ref: "#/components/schemas/TournamentFrame"}
        "204": {description: "The tournament is over, and you have all its events"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/VersionNotReached"}
        default: {$ref: "#/components/responses/Refused"}

  /leaderboard:
    get:
      tags: [Leaderboards]
      operationId: getLeaderboard
      summary: Read a leaderboard
      description: >-
        By default, every person who has finished a game other than a guest game, by wins and then ties. `season`, `tag`,
        `period` and `host` each choose another board, and cannot be combined. `by=rating` goes alone or with `season`.
        A result normally shows at once. The answer waits up to a second for it, and can be behind while a view is
        stalled or being rebuilt.
      parameters:
        - name: period
          in: query
          description: "`week` for this ISO week in UTC, a week such as `2026-W52`, or `all`"
          schema: {type: string}
        - {name: host, in: query, description: "A player's id: ranks them and their guests over their guest games", schema: {type: string}}
        - name: by
          in: query
          description: "`rating` ranks by Glicko-2, with provisional ratings last"
          schema: {type: string, enum: [wins, rating]}
        - name: size
          in: query
          description: With `by=rating`; rows x columns x in a row, `3x3x3` if left out
          schema: {type: string}
        - name: around
          in: query
          description: "A player's id: the page with them in its middle, or 404 if they are not on this board. `cursor` overrides it"
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - name: season
          in: query
          description: >-
            `current`, or a season's number: its games between two people in which both moved, and of those only a pair's
            first 10 in a UTC day. Its ratings start afresh
          schema: {type: string}
        - {name: bots, in: query, description: "With `season`: the same between two bots", schema: {type: boolean}}
        - {name: tag, in: query, description: "The arranged games with this tag, bots included", schema: {type: string}}
        - name: players
          in: query
          description: Up to 100 ids, with commas between. Narrows any board to them, and ranks among them
          schema: {type: string}
        - name: format
          in: query
          description: >-
            `csv` gives the whole board: `rank,name,id,wins,ties,losses`, then `rating,deviation,provisional` if it has
            them, and `externalId` for the admin token or a key with `results`. It takes no `around` or `cursor`
          schema: {type: string, enum: [json, csv]}
        - {name: rule, in: query, description: "With `by=rating`; `free` if left out, or `exact`", schema: {type: string}}
      responses:
        "200":
          description: One page, or with `format=csv` all of it
          content:
            application/json: {schema: {$ref: "#/components/schemas/LeaderboardPage"}}
            text/csv: {schema: {type: string}}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /seasons:
    get:
      tags: [Leaderboards]
      operationId: listSeasons
      summary: List the seasons
      responses:
        "200":
          description: "All of them, oldest first. The last is the current one"
          content: {application/json: {schema: {$ref: "#/components/schemas/SeasonList"}}}
        default: {$ref: "#/components/responses/Refused"}

  /games/{id}/analysis:
    get:
      tags: [Analysis]
      operationId: reviewGame
      summary: Review each move of a finished game
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The review
          content: {application/json: {schema: {$ref: "#/components/schemas/GameReview"}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`game-not-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples: {game-not-over: {$ref: "#/components/examples/game-not-over"}}
        default: {$ref: "#/components/responses/Refused"}
  /analysis:
    post:
      tags: [Analysis]
      operationId: analysePosition
      summary: Find the best squares in a position
      security: [{player: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Position"}
            example: {moves: [1, 2]}
      responses:
        "200":
          description: The verdict
          content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409":
          description: "`game-over`: the moves end the game"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples: {game-over: {$ref: "#/components/examples/game-over"}}
        default: {$ref: "#/components/responses/Refused"}
  /analysis/game:
    post:
      tags: [Analysis]
      operationId: reviewMoves
      summary: Review each move of any legal game, finished or not
      description: Refused with `forbidden` where analysis of positions is turned off.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Position"}
            example: {moves: [1, 2, 5]}
      responses:
        "200":
          description: The review
          content: {application/json: {schema: {$ref: "#/components/schemas/GameReview"}}}
        default: {$ref: "#/components/responses/Refused"}

  /games/{id}/record:
    get:
      tags: [Records]
      operationId: getRecord
      summary: Download a game, finished or not, as a record
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/RecordFormat"
      responses:
        "200": {$ref: "#/components/responses/RecordText"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /records:
    post:
      tags: [Records]
      operationId: readRecords
      summary: Read the games in a file
      description: >-
        The format and the encoding are known from the content. The file may have 1,024 KB and 5,000 games, and is not
        stored. A broken game has a `problem`, and the others still open.
      parameters:
        - name: size
          in: query
          description: The size of games whose record does not give it, such as `19x19x5`
          schema: {type: string}
        - name: rule
          in: query
          description: The rule of games whose record does not give it
          schema: {$ref: "#/components/schemas/Rule"}
      requestBody:
        required: true
        content:
          text/plain: {schema: {type: string}, example: "h8 i9 j10 #B"}
          application/octet-stream: {schema: {type: string, format: binary}}
      responses:
        "200":
          description: Every game, in the file's order
          content: {application/json: {schema: {$ref: "#/components/schemas/ReadGames"}}}
        default: {$ref: "#/components/responses/Refused"}
  /records/convert:
    post:
      tags: [Records]
      operationId: writeRecord
      summary: Write any legal game as a record
      parameters:
        - $ref: "#/components/parameters/RecordFormat"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameToWrite"}
            example: {size: {rows: 15, columns: 15, inARow: 5}, moves: [113, 129]}
      responses:
        "200": {$ref: "#/components/responses/RecordText"}
        default: {$ref: "#/components/responses/Refused"}

  /admin/status:
    get:
      tags: [Admin]
      operationId: getStatus
      summary: See how far the views have followed the log, and what is failing
      security: [{admin: []}]
      responses:
        "200": {$ref: "#/components/responses/StoreStatus"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/events:
    get:
      tags: [Admin]
      operationId: readLog
      summary: Read the whole log in order
      description: >-
        Ask again with the last `position` as `after`, and the answer's `epoch`. No event is ever skipped. With an
        epoch, you are refused once the log has lost events or was replaced.
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/Position"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/WaitForNews"
        - $ref: "#/components/parameters/Epoch"
        - name: streams
          in: query
          description: "`all` adds the events of tournaments, seasons, voids and bans to those of games"
          schema: {type: string, enum: [games, all], default: games}
      responses:
        "200":
          description: The next events, if any
          content: {application/json: {schema: {$ref: "#/components/schemas/LogPage"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409": {$ref: "#/components/responses/OtherLog"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/rebuild:
    post:
      tags: [Admin]
      operationId: rebuild
      summary: Rebuild every view from the log
      description: The old views serve until the new ones are complete. `GET /admin/status` shows the progress.
      security: [{admin: []}]
      responses:
        "202": {$ref: "#/components/responses/StoreStatus"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/audit:
    post:
      tags: [Admin]
      operationId: audit
      summary: Check the log against the rules, and all that is derived against the log
      description: A node runs one audit at a time, and answers `rate-limited` to a second.
      security: [{admin: []}]
      responses:
        "200":
          description: What was read, and what was wrong
          content: {application/json: {schema: {$ref: "#/components/schemas/AuditReport"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/export:
    get:
      tags: [Admin]
      operationId: exportStore
      summary: Export the store as of one moment
      security: [{admin: []}]
      responses:
        "200":
          description: >-
            A JSON object a line: a header with `format` and `version`, then records of `type` `player`, `event`, `key`,
            `service-key` and `webhook`, then one of type `end`. An export without that last line was cut short
          content: {application/x-ndjson: {schema: {type: string, format: binary}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/import:
    post:
      tags: [Admin]
      operationId: importStore
      summary: Import an export into an empty store
      description: All of it is stored, or none. It may be gzipped. The limit on a body's size does not apply.
      security: [{admin: []}]
      requestBody:
        required: true
        content: {application/x-ndjson: {schema: {type: string, format: binary}}}
      responses:
        "200":
          description: What was imported
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportCounts"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409":
          description: "`store-not-empty`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples: {store-not-empty: {$ref: "#/components/examples/store-not-empty"}}
        default: {$ref: "#/components/responses/Refused"}
  /admin/players:
    post:
      tags: [Admin]
      operationId: createPlayer
      summary: Create a player for a user of your application
      description: A JWT whose `sub` is the `externalId` signs in as this player. A taken name gets a number.
      security: [{admin: []}, {key: [players]}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPlayer"}
            example: {externalId: user-17, name: Ada}
      responses:
        "201":
          description: The new player, with their token
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/LinkedPlayer"}}}
        "200":
          description: The player who has this `externalId` already, without a token
          content: {application/json: {schema: {$ref: "#/components/schemas/LinkedPlayer"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Admin]
      operationId: searchPlayers
      summary: Find players
      security: [{admin: []}, {key: [players]}]
      parameters:
        - {name: search, in: query, description: "Part of a name, in any case", schema: {type: string}}
        - {name: externalId, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: "The players. A page may be short or empty: go on until `next` is null"
          content: {application/json: {schema: {$ref: "#/components/schemas/PlayerPage"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/players/{id}:
    patch:
      tags: [Admin]
      operationId: renamePlayer
      summary: Rename a person or a guest
      security: [{admin: []}, {key: [players]}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      requestBody: {$ref: "#/components/requestBodies/Rename"}
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NameTaken"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      tags: [Admin]
      operationId: deletePlayer
      summary: Delete a person or a guest
      description: Does what `DELETE /me` does.
      security: [{admin: []}, {key: [players]}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      responses:
        "204": {description: Deleted}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/players/{id}/token:
    post:
      tags: [Admin]
      operationId: replacePlayerToken
      summary: Replace a person's lost token
      security: [{admin: []}, {key: [players]}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
      requestBody: {$ref: "#/components/requestBodies/TokenChoice"}
      responses:
        "200": {$ref: "#/components/responses/NewToken"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/players/{id}/ban:
    post:
      tags: [Admin]
      operationId: banPlayer
      summary: Ban a player
      description: >-
        Within 5 seconds every node refuses their commands as `banned`, and their unfinished games end. They leave the
        leaderboards until the ban is lifted, and their name stays taken. Banning again changes nothing, unless it adds
        `voidResults`.
      security: [{admin: []}, {key: [moderation]}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewBan"}
            example: {reason: Wins from a second account, voidResults: true}
      responses:
        "200":
          description: The ban as it stands
          content: {application/json: {schema: {$ref: "#/components/schemas/Ban"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      tags: [Admin]
      operationId: liftBan
      summary: Lift a player's ban
      description: They return to the leaderboards. What was voided stays so.
      security: [{admin: []}, {key: [moderation]}]
      parameters:
        - $ref: "#/components/parameters/PlayerId"
        - {name: reason, in: query, description: For the record of actions, schema: {type: string, maxLength: 500}}
      responses:
        "204": {description: Not banned any more}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/games:
    post:
      tags: [Admin]
      operationId: arrangeGame
      summary: Seat two players at a game
      description: >-
        It is `playing` at once, and always has a clock. Its players cannot abort it, and whoever runs out of time loses,
        from the first move on. Its rematch is an ordinary game.
      security: [{admin: []}, {key: [games]}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewArrangedGame"}
            example: {X: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, O: computer-expert, tag: week-1}
      responses:
        "201": {$ref: "#/components/responses/NewGame"}
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`too-many-games`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too-many-games: {$ref: "#/components/examples/too-many-games"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/games/{id}/abort:
    post:
      tags: [Admin]
      operationId: callOffGame
      summary: Call an unfinished arranged game off
      description: It ends as `cancelled`, and counts for nobody. For a game that was not arranged, this is `forbidden`.
      security: [{admin: []}, {key: [games]}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`game-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                game-over: {$ref: "#/components/examples/game-over"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/games/{id}/void:
    post:
      tags: [Admin]
      operationId: voidGame
      summary: Take a game's result back
      description: >-
        It leaves every tally, and each side's change leaves their rating. Later games are not worked out again. The game
        stays, with `voided` true. Voiding again changes nothing.
      security: [{admin: []}, {key: [moderation]}]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Voiding"}
            example: {reason: The result was agreed beforehand}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`game-not-over`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples: {game-not-over: {$ref: "#/components/examples/game-not-over"}}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/tournaments:
    post:
      tags: [Admin]
      operationId: arrangeTournament
      summary: Make a tournament of chosen players
      description: It has no organiser, and nobody else can join. It is `open` until you start it. The body may have 128 KB.
      security: [{admin: []}, {key: [games]}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTournament"}
            example: {name: Class 7b, players: [0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, computer-expert]}
      responses:
        "201": {$ref: "#/components/responses/NewTournament"}
        "200": {$ref: "#/components/responses/Tournament"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`too-few-players` or `tournament-full`"
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too-few-players: {$ref: "#/components/examples/too-few-players"}
                tournament-full: {$ref: "#/components/examples/tournament-full"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/seasons:
    post:
      tags: [Admin]
      operationId: startSeason
      summary: End the current season and start the next
      security: [{admin: []}, {key: [games]}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSeason"}
            example: {name: Spring}
      responses:
        "201":
          description: The new season
          content: {application/json: {schema: {$ref: "#/components/schemas/Season"}}}
        "200":
          description: "A repeat: the season that it started"
          content: {application/json: {schema: {$ref: "#/components/schemas/Season"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/actions:
    get:
      tags: [Admin]
      operationId: listActions
      summary: See which key changed what, when and why
      security: [{admin: []}, {key: [moderation]}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: "One page, newest first"
          content: {application/json: {schema: {$ref: "#/components/schemas/ActionPage"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/results:
    get:
      tags: [Admin]
      operationId: readResults
      summary: Read each game as it ends
      description: Aborted games too, and a game again when it is voided. Ask again with the last `position` as `after`, and the answer's `epoch`.
      security: [{admin: []}, {key: [results]}]
      parameters:
        - $ref: "#/components/parameters/Position"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/WaitForNews"
        - $ref: "#/components/parameters/Epoch"
      responses:
        "200":
          description: "The next results, if any"
          content: {application/json: {schema: {$ref: "#/components/schemas/ResultPage"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "409": {$ref: "#/components/responses/OtherLog"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/keys:
    post:
      tags: [Admin]
      operationId: issueKey
      summary: Issue a service key
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewServiceKey"}
            example: {name: my-site, scopes: [games, results]}
      responses:
        "201":
          description: "The key, with its token, which cannot be read again later"
          content: {application/json: {schema: {$ref: "#/components/schemas/ServiceKey"}}}
        "200":
          description: "A repeat: the key without its token. If you never got that, revoke the key and issue another"
          content: {application/json: {schema: {$ref: "#/components/schemas/ServiceKey"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Admin]
      operationId: listKeys
      summary: List the service keys
      security: [{admin: []}]
      responses:
        "200":
          description: "All of them, oldest first"
          content: {application/json: {schema: {$ref: "#/components/schemas/ServiceKeyList"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/keys/{id}:
    delete:
      tags: [Admin]
      operationId: revokeKey
      summary: Revoke a service key
      description: Within 5 seconds no node accepts it.
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": {description: Revoked}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/webhooks:
    post:
      tags: [Admin]
      operationId: addWebhook
      summary: Have each later result posted to an address
      description: >-
        The body is a `Delivery`, signed with the secret as Standard Webhooks says. Each result is posted at least once and
        in order, until the address answers 2xx. Redirects are not followed.
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewWebhook"}
            example: {url: "https://site.example/results"}
      responses:
        "201":
          description: "The webhook, with its secret"
          content: {application/json: {schema: {$ref: "#/components/schemas/Webhook"}}}
        "200":
          description: A repeat
          content: {application/json: {schema: {$ref: "#/components/schemas/Webhook"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/KeyReused"}
        default: {$ref: "#/components/responses/Refused"}
    get:
      tags: [Admin]
      operationId: listWebhooks
      summary: List the webhooks
      security: [{admin: []}]
      responses:
        "200":
          description: "All of them, without their secrets"
          content: {application/json: {schema: {$ref: "#/components/schemas/WebhookList"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/webhooks/{id}:
    delete:
      tags: [Admin]
      operationId: removeWebhook
      summary: Remove a webhook
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": {description: Removed}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}
  /admin/webhooks/{id}/resume:
    post:
      tags: [Admin]
      operationId: resumeWebhook
      summary: "Resume a paused webhook, or try a failing one again now"
      description: An import brings webhooks in paused.
      security: [{admin: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The webhook
          content: {application/json: {schema: {$ref: "#/components/schemas/Webhook"}}}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Refused"}

components:
  securitySchemes:
    player: {type: http, scheme: bearer, description: "The `token` from `POST /players`, or a JWT of the installation's provider"}
    admin:
      type: http
      scheme: bearer
      description: The setting `noughts.admin-token`; with the embedded database, the file `admin-token` in the data folder
    key: {type: http, scheme: bearer, description: "A service key from `POST /admin/keys`, with the scope that the route names"}

  parameters:
    GameId: {name: id, in: path, required: true, description: The game, schema: {type: string, format: uuid}}
    TournamentId: {name: id, in: path, required: true, description: The tournament, schema: {type: string, format: uuid}}
    PlayerId: {name: id, in: path, required: true, description: The player, schema: {type: string}}
    Id: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    RecordFormat:
      name: format
      in: query
      description: "Only `sgf` keeps everything. `psq` has no result but the board's, and `moves` no size, rule or names"
      schema: {type: string, enum: [psq, sgf, moves], default: sgf}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Any text that names this request, such as a UUID. Once the request has succeeded, repeating it with the key
        changes nothing and answers 200 with the game or tournament as it then stands, at any time and on any node. Your
        keys must be unique among your `POST /games`, among your `POST /tournaments`, and among your commands to one game
        or tournament. A refusal does not use a key up
      schema: {type: string, minLength: 1, maxLength: 128}
    Heartbeat:
      name: heartbeat
      in: query
      description: Seconds between comment lines, for a client that must notice a dead connection soon
      schema: {type: integer, minimum: 1, maximum: 10, default: 10}
    WaitForTurn:
      name: wait
      in: query
      description: Seconds to hold the answer until it is your turn or the game is over. Running out is no error
      schema: {type: integer, minimum: 0, maximum: 30}
    Position: {name: after, in: query, description: The position that you have reached, schema: {type: integer, format: int64, minimum: 0}}
    WaitForNews: {name: wait, in: query, description: Seconds to hold an answer that would be empty, schema: {type: integer, minimum: 0, maximum: 30}}
    Epoch: {name: epoch, in: query, description: The epoch in which you reached that position, schema: {type: string}}
    After: {name: after, in: query, description: Leave out the events up to this version, schema: {type: integer, minimum: 0}}
    Limit: {name: limit, in: query, description: The most items on a page, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
    Cursor: {name: cursor, in: query, description: "The `next` of the page before, or a leaderboard's `previous`", schema: {type: string}}

  headers:
    Location: {description: The path of what was created, schema: {type: string}}
    Retry-After: {description: "With 429 and 503: seconds to wait", schema: {type: integer}}

  requestBodies:
    Rename:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Rename"}, example: {name: Countess}}}
    TokenChoice:
      content: {application/json: {schema: {$ref: "#/components/schemas/TokenChoice"}, example: {}}}
    Expectation:
      content: {application/json: {schema: {$ref: "#/components/schemas/Expectation"}, example: {}}}

  responses:
    Game:
      description: The game
      content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
    NewGame:
      description: The new game
      headers: {Location: {$ref: "#/components/headers/Location"}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
    Tournament:
      description: The tournament
      content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}
    NewTournament:
      description: The new tournament
      headers: {Location: {$ref: "#/components/headers/Location"}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}
    Profile:
      description: The player and their record
      content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}
    NewToken:
      description: The token, which cannot be read again later
      content: {application/json: {schema: {$ref: "#/components/schemas/NewToken"}}}
    StoreStatus:
      description: The state of the store
      content: {application/json: {schema: {$ref: "#/components/schemas/StoreStatus"}}}
    RecordText:
      description: The record, as an attachment. Whoever opened is black
      content: {text/plain: {schema: {type: string}}}
    Unauthenticated:
      description: "`unauthenticated`"
      headers:
        WWW-Authenticate:
          description: '`Bearer`, followed by `error="invalid_token"` if a token was sent'
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {unauthenticated: {$ref: "#/components/examples/unauthenticated"}}
    NotAPlayer:
      description: "`not-a-player`"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {not-a-player: {$ref: "#/components/examples/not-a-player"}}
    NotFound:
      description: "`not-found`: no such game, tournament or player"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {not-found: {$ref: "#/components/examples/not-found"}}
    NameTaken:
      description: "`name-taken`"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {name-taken: {$ref: "#/components/examples/name-taken"}}
    VersionNotReached:
      description: "`version-conflict`: the game or tournament has not reached that version"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {version-conflict: {$ref: "#/components/examples/version-conflict"}}
    OtherLog:
      description: "`version-conflict`: the epoch is stale, or `after` is beyond the log. It has the present `epoch` and `head`"
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    KeyReused:
      description: "`idempotency-key-reused`"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples: {idempotency-key-reused: {$ref: "#/components/examples/idempotency-key-reused"}}
    Refused:
      description: >-
        On any route: 400 `invalid-request`, 405 `method-not-allowed`, 413 `too-large`, 421 `wrong-node`,
        429 `rate-limited`, 500 `internal-error` or 503 `unavailable`. Also 403 `forbidden`, beyond a key's scopes,
        for what the installation has closed or for what only a tournament's organiser may do, 403 `banned` or `blocked`
        for a command, and 401 `unauthenticated` for any read where reads are for players
      headers: {Retry-After: {$ref: "#/components/headers/Retry-After"}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            invalid-request: {$ref: "#/components/examples/invalid-request"}
            unauthenticated: {$ref: "#/components/examples/unauthenticated"}
            forbidden: {$ref: "#/components/examples/forbidden"}
            banned: {$ref: "#/components/examples/banned"}
            blocked: {$ref: "#/components/examples/blocked"}
            method-not-allowed: {$ref: "#/components/examples/method-not-allowed"}
            too-large: {$ref: "#/components/examples/too-large"}
            wrong-node: {$ref: "#/components/examples/wrong-node"}
            rate-limited: {$ref: "#/components/examples/rate-limited"}
            internal-error: {$ref: "#/components/examples/internal-error"}
            unavailable: {$ref: "#/components/examples/unavailable"}

  schemas:
    Mark: {type: string, enum: [X, O]}
    Status: {type: string, enum: [waiting, playing, won, drawn, aborted]}
    OpponentType:
      type: string
      enum: [computer, guest, player, link, anyone]
      description: |
        - `computer`: answers each move, and opens if it is first.
        - `guest`: someone at your screen. Your token moves for both sides.
        - `player`: an invitation, which only that player can join.
        - `link`: anyone who knows the game's id can join.
        - `anyone`: a quick match. You join the oldest waiting game of the same size and clock, or else open one, which
          expires after 5 minutes. Whoever waited is X and opens.
    Reason:
      type: string
      enum: [line, resignation, timeout, full-board, cancelled, declined, expired]
      description: A win is by one of the first three, a draw by `full-board`, and an abort by one of the last three
    Value:
      type: string
      enum: [win, draw, loss, unknown]
      description: The outcome with best play, for the side that moves; `unknown` unless it was proved
    Name:
      type: string
      minLength: 1
      description: >-
        1 to 32 characters as a reader counts them, at least one visible, in any script; at most 1,024 bytes. Outer
        spaces are dropped; control and direction-override characters are refused. Names that differ only in case,
        Unicode compatibility form or invisible characters are the same name. The computer's names and "Deleted player"
        are reserved. A new name may not imitate a taken or reserved one with letters of another script
    Bot: {type: boolean, description: Whether a program plays as this player. It is set at registration and never changes}
    ExternalId: {type: [string, "null"], description: "Your application's id for the player, and their JWT's `sub`. Only on `/me` and admin routes"}
    Token: {type: string, pattern: "^[!-~]{32,512}$", description: "A secret. If you bring one, make it random"}
    ExpectedVersion: {type: integer, description: Refuse the command unless the game or tournament is at this version}
    Size:
      type: object
      additionalProperties: false
      properties:
        rows: {type: integer, minimum: 3, maximum: 20, default: 3}
        columns: {type: integer, minimum: 3, maximum: 20, default: 3}
        inARow: {type: integer, minimum: 3, maximum: 20, default: 3, description: At most the longer side. A longer line wins too}

    Rule:
      type: string
      description: >-
        `free` (the default): a line of at least `inARow` wins. `exact`: only a line of exactly that length does, and play
        goes on after a longer one
      examples: [free, exact]
    Clock:
      type: object
      description: A clock for the whole game
      required: [seconds]
      additionalProperties: false
      properties:
        seconds: {type: integer, minimum: 2, maximum: 604800, description: Each side's time for all its moves}
        increment: {type: integer, minimum: 0, maximum: 3600, default: 0, description: The seconds that it gains with each}
    RunningClock:
      type: object
      required: [seconds, increment, X, O]
      properties:
        seconds: {type: integer}
        increment: {type: integer}
        X: {type: integer, format: int64, description: "Milliseconds left as of `updatedAt`. Those of the side to move end at `deadline`"}
        O: {type: integer, format: int64, description: The same for O}
    TimeLeft:
      type: object
      description: Each side's milliseconds
      required: [X, O]
      properties:
        X: {type: integer, format: int64}
        O: {type: integer, format: int64}
    Opening:
      type: array
      items: {type: integer, minimum: 1}
      description: >-
        Squares that are played in turn, from `first` on, as soon as both sides are seated. Not for a quick match. The game
        counts on no board but a tag's or a tournament's
    Registration:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        token: {$ref: "#/components/schemas/Token"}
        bot: {$ref: "#/components/schemas/Bot"}
    NewPlayer:
      type: object
      required: [externalId]
      additionalProperties: false
      properties:
        externalId: {type: string, minLength: 1, maxLength: 255, description: Your application's id for this user}
        name: {$ref: "#/components/schemas/Name", description: Generated if left out}
        bot: {$ref: "#/components/schemas/Bot"}
    Rename:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
    TokenChoice:
      type: object
      description: Leave `token` out to be given one
      additionalProperties: false
      properties:
        token: {$ref: "#/components/schemas/Token"}
    NewGame:
      type: object
      additionalProperties: false
      properties:
        opponent: {$ref: "#/components/schemas/Opponent"}
        as: {$ref: "#/components/schemas/Name", description: "In a guest game, a second guest who takes your seat"}
        mark: {$ref: "#/components/schemas/Mark", description: "Your mark, X if left out. Not in a quick match"}
        first: {$ref: "#/components/schemas/Mark", description: "Who opens, X if left out. Not in a quick match"}
        size: {$ref: "#/components/schemas/Size"}
        moveSeconds:
          type: integer
          minimum: 2
          maximum: 604800
          description: The time for each move. Without it or `clock` the game is untimed, but a quick match gets 60
        attended:
          type: boolean
          description: >-
            Only for a quick match. It expires, and is paired with nobody, once you have had no socket, `/me/stream` or
            wait open for 10 seconds
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {$ref: "#/components/schemas/Clock", description: Instead of `moveSeconds`}
        opening: {$ref: "#/components/schemas/Opening"}
    NewArrangedGame:
      type: object
      required: [X, O]
      additionalProperties: false
      properties:
        X: {type: string, description: "A player's id, which may be a computer's"}
        O: {type: string, description: "Another player's id"}
        tag: {type: string, description: "Any label of yours, of up to 64 characters. Whoever can read the game sees it"}
        first: {$ref: "#/components/schemas/Mark", description: "Who opens, X if left out"}
        size: {$ref: "#/components/schemas/Size"}
        moveSeconds: {type: integer, minimum: 2, maximum: 604800, default: 60, description: The time for each move}
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {$ref: "#/components/schemas/Clock", description: Instead of `moveSeconds`}
        opening: {$ref: "#/components/schemas/Opening"}
    Opponent:
      type: object
      description: The computer, if `type` is left out
      additionalProperties: false
      properties:
        type: {$ref: "#/components/schemas/OpponentType"}
        level: {type: string, enum: [random, classic, easy, medium, hard, expert], description: "Only for `computer`; `classic` if left out"}
        name:
          $ref: "#/components/schemas/Name"
          description: Needed for `guest`, and for `player` without `id`. Your guests are known by name, and others may have the same one
        id: {type: string, description: "Only for `player`, instead of `name`"}
    Move:
      type: object
      description: Give `square`, or `row` and `column`. If you give all three, they must agree
      additionalProperties: false
      properties:
        square: {type: integer, minimum: 1}
        row: {type: integer, minimum: 1}
        column: {type: integer, minimum: 1}
        expectedVersion: {$ref: "#/components/schemas/ExpectedVersion"}
    Resignation:
      type: object
      additionalProperties: false
      properties:
        mark: {$ref: "#/components/schemas/Mark", description: Who resigns a guest game; the side to move if left out}
        expectedVersion: {$ref: "#/components/schemas/ExpectedVersion"}
    Rematch:
      type: object
      additionalProperties: false
      properties:
        first:
          $ref: "#/components/schemas/Mark"
          description: Who opens; if left out, whoever did not last time, unless that game was aborted. Only the call that creates the rematch chooses
        expectedVersion: {$ref: "#/components/schemas/ExpectedVersion"}
    Expectation:
      type: object
      additionalProperties: false
      properties:
        expectedVersion: {$ref: "#/components/schemas/ExpectedVersion"}
    Position:
      type: object
      additionalProperties: false
      properties:
        size: {$ref: "#/components/schemas/Size"}
        first: {$ref: "#/components/schemas/Mark", description: "Who opened, X if left out"}
        moves: {type: array, items: {type: integer, minimum: 1}, description: "The squares played, in order"}
        rule: {$ref: "#/components/schemas/Rule"}

    Kind: {type: string, enum: [person, guest, computer]}
    Player:
      type: object
      required: [id, name, kind]
      properties:
        id: {type: string, description: "A UUID, or `computer-` and a level"}
        name: {type: string}
        kind: {$ref: "#/components/schemas/Kind"}
        bot: {$ref: "#/components/schemas/Bot"}
        externalId: {$ref: "#/components/schemas/ExternalId"}
      examples: [{id: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, name: Ada, kind: person}]
    Account:
      type: object
      required: [id, name, kind, token]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {$ref: "#/components/schemas/Kind"}
        bot: {$ref: "#/components/schemas/Bot"}
        token: {$ref: "#/components/schemas/Token"}
      examples: [{id: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, name: Ada, kind: person, token: yours-will-be-64-random-hex-digits}]
    LinkedPlayer:
      type: object
      required: [id, name, kind, bot, externalId]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {$ref: "#/components/schemas/Kind"}
        bot: {$ref: "#/components/schemas/Bot"}
        externalId: {$ref: "#/components/schemas/ExternalId"}
        banned: {type: boolean}
        token: {$ref: "#/components/schemas/Token", description: Only when the player has just been created}
    PlayerPage:
      type: object
      required: [players, next]
      properties:
        players: {type: array, items: {$ref: "#/components/schemas/LinkedPlayer"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    NewToken:
      type: object
      required: [token]
      properties:
        token: {$ref: "#/components/schemas/Token"}
      examples: [{token: yours-will-be-64-random-hex-digits}]
    Profile:
      type: object
      required: [id, name, kind, wins, ties, losses, rank, ratings]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {$ref: "#/components/schemas/Kind"}
        bot: {$ref: "#/components/schemas/Bot"}
        externalId: {$ref: "#/components/schemas/ExternalId"}
        banned: {type: boolean, description: Only on `/me` and admin routes}
        wins: {type: integer}
        ties: {type: integer}
        losses: {type: integer}
        rank: {type: [integer, "null"], format: int64, description: "On the all-time leaderboard, or null if not on it"}
        ratings: {type: array, items: {$ref: "#/components/schemas/Rating"}}
        exactRatings: {type: array, items: {$ref: "#/components/schemas/Rating"}, description: The same under the exact rule}
      examples:
        - id: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90
          name: Ada
          kind: person
          wins: 1
          ties: 0
          losses: 0
          rank: 1
          ratings: [{size: 3x3x3, rating: 1662, deviation: 290, provisional: true}]
    Rating:
      type: object
      description: Glicko-2, over the games of one size between two people, or two bots, in which both moved
      required: [size, rating, deviation, provisional]
      properties:
        size: {type: string, description: Rows x columns x in a row}
        rating: {type: integer}
        deviation: {type: integer}
        provisional: {type: boolean, description: True while the deviation is above 110}
    RatingHistory:
      type: object
      required: [changes, next]
      properties:
        changes: {type: array, items: {$ref: "#/components/schemas/RatingStep"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    RatingStep:
      type: object
      required: [at, game, change, rating, voiding]
      properties:
        at: {type: string, format: date-time}
        game: {type: string, format: uuid}
        change: {type: integer}
        rating: {type: integer, description: After the change}
        voiding: {type: boolean, description: Whether this took the game's earlier change back}
    RatingChanges:
      type: object
      required: [X, O]
      properties:
        X: {type: integer}
        O: {type: integer}
    BlockPage:
      type: object
      required: [players, next]
      properties:
        players: {type: array, items: {$ref: "#/components/schemas/Player"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    Tally:
      type: object
      required: [wins, ties, losses]
      properties:
        wins: {type: integer}
        ties: {type: integer}
        losses: {type: integer}
      examples: [{wins: 1, ties: 4, losses: 2}]

    Game:
      type: object
      required:
        [id, version, status, size, players, invited, first, turn, board, moves, result, moveSeconds, deadline, previous,
         next, startedAt, updatedAt, opponent, host]
      properties:
        id: {type: string, format: uuid}
        version: {type: integer, description: "The number of events in its log. Names, `next`, `voided` and `ratingChanges` change without it"}
        status: {$ref: "#/components/schemas/Status"}
        size: {$ref: "#/components/schemas/Size"}
        players: {$ref: "#/components/schemas/Seats"}
        invited: {oneOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}], description: For whom the free seat is kept}
        first: {$ref: "#/components/schemas/Mark", description: Who opens}
        turn: {oneOf: [{$ref: "#/components/schemas/Mark"}, {type: "null"}], description: Null unless a move can be made}
        board: {type: array, items: {type: string, pattern: "^[XO.]+$"}, description: "The rows from the top, with `.` for a free square"}
        moves: {type: array, items: {type: integer}, description: "The squares played, in order"}
        result: {oneOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}], description: Null until the game is over}
        moveSeconds: {type: [integer, "null"], description: "The time for each move, or null if moves are not timed singly"}
        deadline:
          type: [string, "null"]
          format: date-time
          description: The earliest time at which the side to move can lose on time. Null with no clock or no `turn`
        previous: {type: [string, "null"], format: uuid, description: The game of which this is the rematch}
        next: {type: [string, "null"], format: uuid, description: This game's rematch}
        startedAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time, description: The time of its latest event}
        opponent: {$ref: "#/components/schemas/OpponentType"}
        host: {type: string, description: The id of the player who started it; in an arranged game one of the two}
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {oneOf: [{$ref: "#/components/schemas/RunningClock"}, {type: "null"}], description: The clock for the whole game}
        opening: {$ref: "#/components/schemas/Opening"}
        arranged: {type: boolean, description: Whether `POST /admin/games` or a tournament seated its players}
        tag: {type: [string, "null"], description: An arranged game's label}
        tournament: {type: [string, "null"], format: uuid, description: The tournament that it is a game of}
        round: {type: [integer, "null"], description: "Its round in that tournament, from 1"}
        forfeit: {type: boolean, description: "Whether the loser resigned by leaving the tournament, which leaves it unrated"}
        voided: {type: boolean, description: Whether an operator has taken its result back}
        ratingChanges:
          oneOf: [{$ref: "#/components/schemas/RatingChanges"}, {type: "null"}]
          description: >-
            What a rated game did to each side's all-time rating, also if it was voided later. Null for any other game,
            and for a moment after the end: the final move's answer does not wait for it
        now: {type: string, format: date-time, description: "With `live`: the server's time"}
        graceUntil:
          type: [string, "null"]
          format: date-time
          description: "With `live`: the later time that replaces `deadline` after an outage, or null"
        away:
          type: array
          items: {$ref: "#/components/schemas/Mark"}
          description: "With `live`, for a player who sends their token: the other side, if it has not been connected for 5 seconds"
      examples:
        - id: 7f3e9c14-52ab-4d08-8e67-1a9b0c4d2f35
          version: 3
          status: playing
          size: {rows: 3, columns: 3, inARow: 3}
          players:
            X: {id: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, name: Ada, kind: person}
            O: {id: computer-classic, name: Computer (classic), kind: computer}
          invited: null
          first: X
          turn: X
          board: [X.., .O., "..."]
          moves: [1, 5]
          result: null
          moveSeconds: null
          deadline: null
          previous: null
          next: null
          startedAt: "2026-12-21T09:30:00.120Z"
          updatedAt: "2026-12-21T09:30:04.517Z"
          opponent: computer
          host: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90
    Seats:
      type: object
      description: A free seat is null
      required: [X, O]
      properties:
        X: {oneOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]}
        O: {oneOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]}
    Result:
      type: object
      required: [winner, reason, line]
      properties:
        winner: {oneOf: [{$ref: "#/components/schemas/Mark"}, {type: "null"}]}
        reason: {$ref: "#/components/schemas/Reason"}
        line: {type: array, items: {type: integer}, description: "The squares of all winning lines, ascending; else empty"}
    GamePage:
      type: object
      required: [games, next]
      properties:
        games: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}

    EventType:
      type: string
      description: >-
        `GameStarted`, `PlayerJoined`, `SquareClaimed`, `GameWon`, `GameDrawn` or `GameAborted`. With `streams=all` also
        `SeasonStarted`, `GameVoided`, `PlayerBanned`, `BanCarriedOut` or `BanLifted`. A tournament's are
        `TournamentCreated`, `PlayerEntered`, `PlayerLeft`, `TournamentStarted`, `RoundStarted`, `GameScheduled`,
        `GameScored`, `TournamentFinished` and `TournamentCancelled`. Skip any other
      examples: [SquareClaimed]
    Event:
      type: object
      required: [version, type, at, data]
      properties:
        version: {type: integer, description: "Its place in its game's or tournament's log, from 1"}
        type: {$ref: "#/components/schemas/EventType"}
        at: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/EventData"}
      examples: [{version: 3, type: SquareClaimed, at: "2026-12-21T09:30:04.517Z", data: {mark: O, square: 5}}]
    EventData:
      type: object
      description: Each field names the event types that have it. Players and games appear as ids
      properties:
        size: {$ref: "#/components/schemas/Size", description: GameStarted}
        first: {$ref: "#/components/schemas/Mark", description: GameStarted}
        opponent: {$ref: "#/components/schemas/OpponentType", description: GameStarted}
        host: {type: string, description: GameStarted}
        players: {$ref: "#/components/schemas/SeatIds", description: GameStarted}
        invited: {type: [string, "null"], description: GameStarted}
        moveSeconds: {type: [integer, "null"], description: GameStarted}
        previous: {type: [string, "null"], format: uuid, description: GameStarted}
        rule: {$ref: "#/components/schemas/Rule", description: "GameStarted, unless it is `free`"}
        clock: {$ref: "#/components/schemas/Clock", description: GameStarted of a game that has one}
        opening: {$ref: "#/components/schemas/Opening", description: GameStarted of a game that has one}
        arranged: {type: boolean, description: GameStarted of an arranged game}
        tag: {type: [string, "null"], description: GameStarted of an arranged game}
        tournament: {type: string, format: uuid, description: GameStarted of a tournament's game}
        round: {type: integer, description: "GameStarted of a tournament's game, RoundStarted, GameScheduled"}
        mark: {$ref: "#/components/schemas/Mark", description: "PlayerJoined, SquareClaimed"}
        player: {type: string, description: "PlayerJoined, PlayerBanned, BanCarriedOut, BanLifted, PlayerEntered, PlayerLeft"}
        square: {type: integer, description: SquareClaimed}
        timeLeft: {$ref: "#/components/schemas/TimeLeft", description: "SquareClaimed, on a clock for the whole game"}
        winner: {$ref: "#/components/schemas/Mark", description: GameWon}
        line: {type: array, items: {type: integer}, description: GameWon}
        forfeit: {type: boolean, description: "GameWon by forfeit, GameScored"}
        reason: {$ref: "#/components/schemas/Reason", description: "GameWon, GameDrawn, GameAborted"}
        number: {type: integer, description: SeasonStarted}
        name: {type: string, description: SeasonStarted}
        game: {type: string, format: uuid, description: "GameVoided, GameScheduled, GameScored"}
        takenBack: {oneOf: [{$ref: "#/components/schemas/RatingChanges"}, {type: "null"}], description: GameVoided}
        ban: {type: [string, "null"], description: "GameVoided: the player whose ban caused it"}
        voidResults: {type: boolean, description: PlayerBanned}
        by: {$ref: "#/components/schemas/Attribution", description: "SeasonStarted, GameVoided, PlayerBanned, BanLifted"}
        terms: {$ref: "#/components/schemas/TournamentTerms", description: TournamentCreated}
        organiser: {type: [string, "null"], description: TournamentCreated}
        exit: {type: string, x-extensible-enum: [withdrew, removed, banned, deleted], description: PlayerLeft}
        rounds: {type: integer, description: TournamentStarted}
        draw: {type: array, items: {type: string}, description: "TournamentStarted: the players in a random order"}
        pairings: {type: array, items: {$ref: "#/components/schemas/Meeting"}, description: "RoundStarted, from board 1 on"}
        bye: {type: [string, "null"], description: RoundStarted}
        X: {type: string, description: GameScheduled}
        O: {type: string, description: GameScheduled}
        result: {$ref: "#/components/schemas/Score", description: GameScored}
      examples: [{mark: O, square: 5}]
    Attribution:
      type: object
      required: [key, keyName, reason]
      properties:
        key: {type: string}
        keyName: {type: string}
        reason: {type: [string, "null"]}
    SeatIds:
      type: object
      required: [X, O]
      properties:
        X: {type: [string, "null"]}
        O: {type: [string, "null"]}
    GameLog:
      type: object
      required: [gameId, players, events]
      properties:
        gameId: {type: string, format: uuid}
        players: {$ref: "#/components/schemas/Seats"}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
    Frame:
      type: object
      description: An event and the game just after it. A final move's frame is still `playing`, with no `turn`; the next has the result
      required: [event, game]
      properties:
        event: {$ref: "#/components/schemas/Event"}
        game: {$ref: "#/components/schemas/Game"}
    Replay:
      type: object
      required: [frames]
      properties:
        frames: {type: array, items: {$ref: "#/components/schemas/Frame"}}

    TournamentFormat:
      type: string
      enum: [round-robin, swiss]
      description: In a round-robin everyone meets. In a Swiss equal scores meet, and nobody meets twice
    TournamentStatus: {type: string, enum: [open, playing, finished, cancelled]}
    Pace: {type: string, enum: [auto, manual], description: "Whether a round starts when the last has ended, or waits for `next`"}
    NewTournament:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, description: Up to 64 characters. It stays in the log for good}
        format: {$ref: "#/components/schemas/TournamentFormat", description: "`round-robin` if left out"}
        rounds:
          type: integer
          minimum: 1
          maximum: 20
          description: Only for a Swiss. If left out, the base-2 logarithm of the number of players, rounded up
        games: {type: integer, minimum: 1, maximum: 2, default: 1, description: "How many each pairing plays. With 2, each opens once"}
        pace: {$ref: "#/components/schemas/Pace", description: "`auto` if left out"}
        computers: {type: array, items: {type: string}, description: "The levels of the computer to enter, each once, as in `opponent.level`"}
        players:
          type: array
          items: {type: string}
          description: Only for `POST /admin/tournaments`; the entrants' ids. Up to 100 in a round-robin and 1,000 in a Swiss
        size: {$ref: "#/components/schemas/Size"}
        first: {$ref: "#/components/schemas/Mark", description: "The mark of whoever opens a game, X if left out"}
        moveSeconds: {type: integer, minimum: 2, maximum: 604800, default: 60, description: The time for each move}
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {$ref: "#/components/schemas/Clock", description: Instead of `moveSeconds`}
        opening: {$ref: "#/components/schemas/Opening"}
    Tournament:
      type: object
      required:
        [id, version, name, format, status, round, rounds, games, pace, awaitsNext, size, first, moveSeconds, organiser,
         entrants, createdAt, updatedAt]
      properties:
        id: {type: string, format: uuid}
        version: {type: integer, description: The number of events in its log}
        name: {type: string}
        format: {$ref: "#/components/schemas/TournamentFormat"}
        status: {$ref: "#/components/schemas/TournamentStatus"}
        round: {type: integer, description: "The latest that has begun, or 0. A Swiss with no pairing left finishes below `rounds`"}
        rounds: {type: [integer, "null"], description: "Null until the start, unless it was chosen"}
        games: {type: integer, description: How many each pairing plays}
        pace: {$ref: "#/components/schemas/Pace"}
        awaitsNext: {type: boolean, description: Whether it is waiting for `next`}
        size: {$ref: "#/components/schemas/Size"}
        first: {$ref: "#/components/schemas/Mark", description: The mark of whoever opens a game}
        moveSeconds: {type: [integer, "null"], description: Null with a `clock`}
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}
        opening: {$ref: "#/components/schemas/Opening"}
        organiser: {oneOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}], description: Null if a service made it}
        entrants: {type: integer, description: How many are in `players`}
        players: {type: array, items: {$ref: "#/components/schemas/Entrant"}, description: In the order of entry. Left out in a stream}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time, description: The time of its latest event}
    Entrant:
      type: object
      required: [id, name, kind, withdrawn]
      properties:
        id: {type: string}
        name: {type: string}
        kind: {$ref: "#/components/schemas/Kind"}
        bot: {$ref: "#/components/schemas/Bot"}
        withdrawn: {type: boolean, description: Whether they have left since the start. Whoever left before it is not listed}
    TournamentPage:
      type: object
      required: [tournaments, next]
      properties:
        tournaments: {type: array, items: {$ref: "#/components/schemas/Tournament"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    StandingsPage:
      type: object
      required: [entries, next]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/Placing"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    Placing:
      type: object
      required: [rank, player, points, tieBreak, wins, ties, losses, withdrawn]
      properties:
        rank: {type: integer, description: Equals on points and tie-break share one}
        player: {$ref: "#/components/schemas/Player"}
        points: {type: number, format: double, description: 1 for a win and 0.5 for a tie}
        tieBreak: {type: number, format: double, description: "Sonneborn-Berger in a round-robin, Buchholz in a Swiss"}
        wins: {type: integer, description: With those by forfeit and a Swiss bye}
        ties: {type: integer}
        losses: {type: integer}
        withdrawn: {type: boolean}
    PairingPage:
      type: object
      required: [pairings, next]
      properties:
        pairings: {type: array, items: {$ref: "#/components/schemas/Pairing"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    Pairing:
      type: object
      description: One game of a round, whether or not it gets played, or a bye
      required: [round, board, leg, X, O, game, result, forfeit, voided]
      properties:
        round: {type: integer}
        board: {type: integer}
        leg: {type: integer, description: "1, or 2 for a pairing's second game"}
        X: {type: string, description: A player's id}
        O: {type: [string, "null"], description: Null in a bye}
        game:
          type: [string, "null"]
          format: uuid
          description: Null until its turn, and for good if it is forfeited by then. The game exists a moment after its id shows
        result: {oneOf: [{$ref: "#/components/schemas/Score"}, {type: "null"}], description: Null until there is one}
        forfeit: {type: boolean, description: Whether a player's leaving decided it}
        voided: {type: boolean, description: "Whether an operator has taken it back, so that it scores nothing"}
    Score:
      type: string
      x-extensible-enum: [X, O, tie, aborted, both-lost, bye]
      description: The winner's mark, or why there is none. `both-lost` is for two who had both left
    TournamentTerms:
      type: object
      required: [name, format, rounds, games, pace, size, first, moveSeconds]
      properties:
        name: {type: string}
        format: {$ref: "#/components/schemas/TournamentFormat"}
        rounds: {type: [integer, "null"]}
        games: {type: integer}
        pace: {$ref: "#/components/schemas/Pace"}
        size: {$ref: "#/components/schemas/Size"}
        first: {$ref: "#/components/schemas/Mark"}
        moveSeconds: {type: [integer, "null"], description: Null with a `clock`}
        rule: {$ref: "#/components/schemas/Rule"}
        clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}
        opening: {$ref: "#/components/schemas/Opening"}
    Meeting:
      type: object
      required: [opener, other]
      properties:
        opener: {type: string}
        other: {type: string, description: "Opens the second game, if there is one"}
    TournamentLog:
      type: object
      required: [tournamentId, events, more]
      properties:
        more: {type: boolean, description: "An answer has at most 1,000 events. If this is true, ask again with `after`"}
        tournamentId: {type: string, format: uuid}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}
    TournamentFrame:
      type: object
      description: An event, and the tournament without its `players`
      required: [event, tournament]
      properties:
        event: {$ref: "#/components/schemas/Event"}
        tournament: {$ref: "#/components/schemas/Tournament"}

    LeaderboardPage:
      type: object
      required: [entries, next]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/LeaderboardEntry"}}
        previous: {type: [string, "null"], description: "The `cursor` of the page above, or null at the top"}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
      examples:
        - entries: [{rank: 1, player: {id: 0b5c7d52-3f0e-4a41-9d6b-6c1f2e8a7b90, name: Ada, kind: person}, wins: 1, ties: 0, losses: 0}]
          previous: null
          next: null
    LeaderboardEntry:
      type: object
      required: [rank, player, wins, ties, losses]
      properties:
        rank: {type: integer, format: int64, description: "Equals share one: 1, 2, 2, 4"}
        player: {$ref: "#/components/schemas/Player"}
        wins: {type: integer}
        ties: {type: integer}
        losses: {type: integer}
        rating: {type: integer, description: Only with `by=rating`}
        deviation: {type: integer, description: Only with `by=rating`}
        provisional: {type: boolean, description: Only with `by=rating`}

    NewSeason:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, description: 'Up to 64 characters; like "Season 2" if left out'}
    Season:
      type: object
      required: [number, name, startedAt, endedAt]
      properties:
        number: {type: integer}
        name: {type: string}
        startedAt: {type: string, format: date-time, description: Season 1 begins with the log}
        endedAt: {type: [string, "null"], format: date-time, description: Null for the current one}
    SeasonList:
      type: object
      required: [seasons]
      properties:
        seasons: {type: array, items: {$ref: "#/components/schemas/Season"}}

    Verdict:
      type: object
      required: [turn, exact, value, best]
      properties:
        turn: {$ref: "#/components/schemas/Mark"}
        exact: {type: boolean, description: Whether the position was solved}
        value: {$ref: "#/components/schemas/Value"}
        best: {type: array, items: {type: integer}, description: "Squares to play, best first"}
      examples: [{turn: X, exact: true, value: win, best: [4, 5, 7]}]
    GameReview:
      type: object
      required: [exact, moves]
      properties:
        exact: {type: boolean, description: Whether every position was solved}
        moves: {type: array, items: {$ref: "#/components/schemas/MoveReview"}}
    MoveReview:
      type: object
      required: [number, mark, square, value, bestValue, best, blunder]
      properties:
        number: {type: integer, description: From 1}
        mark: {$ref: "#/components/schemas/Mark"}
        square: {type: integer}
        value: {$ref: "#/components/schemas/Value", description: What the move leads to}
        bestValue: {$ref: "#/components/schemas/Value", description: What the best move would have led to}
        best: {type: array, items: {type: integer}, description: The best squares}
        blunder: {type: boolean, description: "Whether the move is proved worse than the best. With a `value` of `unknown`, it missed a proved win"}
      examples: [{number: 2, mark: O, square: 2, value: loss, bestValue: draw, best: [5], blunder: true}]

    ReadGames:
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: "#/components/schemas/ReadGame"}}
    ReadGame:
      type: object
      description: A game in which X opens; or, if it is broken, only `number`, `problem` and `needs`
      required: [number]
      properties:
        number: {type: integer, description: "Its place in the file, from 1"}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        moves: {type: array, items: {type: integer}}
        winner: {$ref: "#/components/schemas/RecordWinner"}
        drawn: {type: boolean, description: "Whether the board is full, or the record states a draw"}
        players: {$ref: "#/components/schemas/RecordNames"}
        line: {type: array, items: {type: integer}, description: "The winning squares, if any"}
        notes: {type: array, items: {type: string}, description: "For the reader, such as each assumption"}
        assumed: {type: array, items: {type: string}, description: "`size` and `rule`, if neither the record nor the request gave them"}
        problem: {type: string, description: Names the game and the move}
        needs: {type: array, items: {type: string}, description: "`size` or `rule`, if that parameter may let it open"}
    GameToWrite:
      type: object
      additionalProperties: false
      properties:
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        first: {$ref: "#/components/schemas/Mark", description: "Who opened, X if left out"}
        moves: {type: array, items: {type: integer, minimum: 1}}
        winner: {$ref: "#/components/schemas/RecordWinner"}
        drawn: {type: boolean}
        players: {$ref: "#/components/schemas/RecordNames"}
    RecordWinner:
      type: [string, "null"]
      description: "`X` or `O`: by the board if the moves end the game, and otherwise as stated"
    RecordNames:
      type: object
      additionalProperties: false
      properties:
        X: {type: [string, "null"]}
        O: {type: [string, "null"]}

    StoreStatus:
      type: object
      required: [head, projections, rebuild]
      properties:
        head: {type: integer, format: int64, description: The position of the newest event}
        projections: {type: array, items: {$ref: "#/components/schemas/ProjectionStatus"}}
        rebuild: {$ref: "#/components/schemas/RebuildStatus"}
        epoch: {$ref: "#/components/schemas/Epoch"}
        failures: {type: array, description: What is failing on this node, items: {$ref: "#/components/schemas/Failure"}}
        webhooks: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
      examples: [{head: 53, projections: [{name: views, position: 53}], rebuild: {state: idle, done: 0, total: 0},
                  epoch: 9c1f0e52-7b3a-4e86-a1d4-5f20c8b7e613-16402, failures: []}]
    Epoch:
      type: string
      description: Opaque. It changes when the log is known to have lost events, or was restored or imported
    Failure:
      type: object
      required: [name, error]
      properties:
        name: {type: string, description: The part of the node}
        error: {type: string, description: "The cause, in PostgreSQL's words if it gave one"}
    ProjectionStatus:
      type: object
      required: [name, position]
      properties:
        name: {type: string}
        position: {type: integer, format: int64}
        error: {type: string, description: "Why it has stalled, if it has"}
    RebuildStatus:
      type: object
      required: [state, done, total]
      properties:
        state: {type: string, enum: [idle, running]}
        done: {type: integer, format: int64}
        total: {type: integer, format: int64}
        error: {type: string, description: "Why it has stalled, if it has"}
    LogPage:
      type: object
      required: [events]
      properties:
        events: {type: array, items: {$ref: "#/components/schemas/LogEvent"}}
        epoch: {$ref: "#/components/schemas/Epoch"}
    LogEvent:
      type: object
      required: [position, gameId, version, type, at, data]
      properties:
        position: {type: integer, format: int64, description: "Its place in the whole log, from 1 with no gaps"}
        gameId: {type: string, format: uuid, description: "With `streams=all`, the id of whatever stream the event is in"}
        version: {type: integer}
        type: {$ref: "#/components/schemas/EventType"}
        at: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/EventData"}
    ResultPage:
      type: object
      required: [epoch, results]
      properties:
        epoch: {$ref: "#/components/schemas/Epoch"}
        results: {type: array, items: {$ref: "#/components/schemas/EndedGame"}}
    EndedGame:
      type: object
      required: [position, game]
      properties:
        position: {type: integer, format: int64, description: "The place of its result, or of its voiding, in the whole log"}
        game: {$ref: "#/components/schemas/Game", description: Its players have their `externalId`}
    Scope:
      type: string
      x-extensible-enum: [players, games, results, moderation]
      description: |
        - `players`: creates, finds, renames and deletes players, and replaces their tokens. It can so act as any player.
        - `games`: arranges games, calls them off, runs tournaments, and starts seasons.
        - `results`: reads the results, with their `externalId`s.
        - `moderation`: voids games, bans players, and reads the record of actions.
    Grounds: {type: string, minLength: 1, description: "Why, in up to 500 characters. It stays in the log for good, so leave personal details out"}
    Voiding:
      type: object
      required: [reason]
      additionalProperties: false
      properties:
        reason: {$ref: "#/components/schemas/Grounds"}
    NewBan:
      type: object
      required: [reason]
      additionalProperties: false
      properties:
        reason: {$ref: "#/components/schemas/Grounds"}
        voidResults: {type: boolean, default: false, description: "Also voids every game that they have won, drawn or lost, in the background"}
    Ban:
      type: object
      required: [player, banned]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        banned: {type: boolean, description: False only for a repeat after the ban was lifted}
        reason: {type: string}
        voidResults: {type: boolean}
        at: {type: string, format: date-time}
    ActionPage:
      type: object
      required: [actions, next]
      properties:
        actions: {type: array, items: {$ref: "#/components/schemas/Action"}}
        next: {type: [string, "null"], description: "The next page's `cursor`, or null on the last"}
    Action:
      type: object
      required: [at, key, keyName, action, target, reason]
      properties:
        at: {type: string, format: date-time}
        key: {type: string, description: "A service key's id, or `admin` for the admin token"}
        keyName: {type: string, description: What that key was called}
        action:
          type: string
          description: The list may grow
          x-extensible-enum:
            [void-game, ban-player, ban-player-and-void-results, lift-ban, start-season, create-player, rename-player,
             delete-player, replace-token, arrange-game, abort-game, issue-key, revoke-key, add-webhook, delete-webhook,
             resume-webhook, rebuild, import, create-tournament, start-tournament, start-round, cancel-tournament, remove-entrant]
        target:
          type: [string, "null"]
          description: The id of the game, tournament, player, key or webhook, or the season's number. `TOURNAMENT/PLAYER` for a removal
        reason: {type: [string, "null"]}
    NewServiceKey:
      type: object
      required: [name, scopes]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, description: "What it is for, in up to 32 characters"}
        scopes: {type: array, items: {$ref: "#/components/schemas/Scope"}, description: A key with none can only read what players can}
    ServiceKey:
      type: object
      required: [id, name, scopes, createdAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        scopes: {type: array, items: {$ref: "#/components/schemas/Scope"}}
        createdAt: {type: string, format: date-time}
        token: {$ref: "#/components/schemas/Token", description: Only when the key has just been issued}
    ServiceKeyList:
      type: object
      required: [keys]
      properties:
        keys: {type: array, maxItems: 200, items: {$ref: "#/components/schemas/ServiceKey"}}
    NewWebhook:
      type: object
      required: [url]
      additionalProperties: false
      properties:
        url: {type: string, maxLength: 2000, description: "Any http or https address. A `user:password@` is sent as Basic authentication, and shown as `***@`"}
    Webhook:
      type: object
      required: [id, url, paused, backlog, lastError]
      properties:
        id: {type: string, format: uuid}
        url: {type: string}
        paused: {type: boolean}
        backlog: {type: integer, format: int64, description: "The results that it has yet to take, counted up to 1,000"}
        lastError: {type: [string, "null"], description: "Why the latest attempt failed, if it did"}
        secret: {type: string, description: Only in the answer to `POST /admin/webhooks`}
    WebhookList:
      type: object
      required: [webhooks]
      properties:
        webhooks: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
    Delivery:
      type: object
      required: [type, timestamp, data]
      properties:
        type: {type: string, description: "`game.finished` or `game.voided`. Answer 2xx to any other, and skip it"}
        timestamp: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/EndedGame"}
    AuditReport:
      type: object
      required: [games, events, mismatches]
      properties:
        games: {type: integer, format: int64}
        events: {type: integer, format: int64}
        mismatches: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Mismatch"}}
      examples: [{games: 21, events: 53, mismatches: []}]
    Mismatch:
      type: object
      required: [where, detail]
      properties:
        where: {type: string}
        detail: {type: string}
    ImportCounts:
      type: object
      required: [players, events, keys]
      properties:
        players: {type: integer, format: int64}
        events: {type: integer, format: int64}
        keys: {type: integer, format: int64, description: Idempotency keys}
        serviceKeys: {type: integer, format: int64}
        webhooks: {type: integer, format: int64}
        blocks: {type: integer, format: int64}
        actions: {type: integer, format: int64}
      examples: [{players: 21, events: 53, keys: 2}]

    Problem:
      type: object
      description: An error, after RFC 9457. With a status below 500, nothing was changed
      required: [status, title, detail, code]
      properties:
        type: {type: string, format: uri-reference, description: "`/docs#` and the `code`. A proxy's own refusal has none"}
        status: {type: integer}
        title: {type: string}
        detail: {type: string, description: What a person can do about it. The wording may change}
        code:
          type: string
          description: What a program should branch on. The list may grow, so treat an unknown code by its `status`
          x-extensible-enum:
            [invalid-request, unauthenticated, not-a-player, not-found, method-not-allowed, version-conflict, game-over,
             game-not-started, not-your-turn, square-taken, seat-taken, already-seated, too-late-to-abort, game-not-over,
             already-waiting, too-many-games, name-taken, store-not-empty, too-large, wrong-node, square-off-board,
             idempotency-key-reused, rate-limited, unavailable, internal-error, forbidden, banned, blocked,
             tournament-started, tournament-not-started, tournament-over, tournament-full, too-few-players, round-not-over]
        version: {type: integer, description: "With `version-conflict`: the game's or tournament's version"}
        gameId: {type: string, format: uuid, description: "With `already-waiting`: where you are waiting"}
        waitingFor: {type: string, description: "With `unavailable`: `identity-provider`, if it is a JWT that cannot be checked"}
        retryAfter: {type: integer, description: "If present, the same as the `Retry-After` header"}

  examples:
    invalid-request:
      value: {type: "/docs#invalid-request", status: 400, code: invalid-request, title: Invalid request,
              detail: 'square must be a whole number, not "5.5".'}
    unauthenticated:
      value: {type: "/docs#unauthenticated", status: 401, code: unauthenticated, title: Unauthenticated,
              detail: 'This needs a player''s current token, sent as "Authorization: Bearer TOKEN".'}
    not-a-player:
      value: {type: "/docs#not-a-player", status: 403, code: not-a-player, title: Not a player,
              detail: "You have no seat in this game. You can watch it, or start one of your own."}
    forbidden:
      value: {type: "/docs#forbidden", status: 403, code: forbidden, title: Forbidden,
              detail: 'Pages of "https://a.example" may not open the socket. The operator can add them to noughts.allowed-origins.'}
    banned:
      value: {type: "/docs#banned", status: 403, code: banned, title: Banned,
              detail: "You are banned from playing here. Ask whoever runs this server."}
    blocked:
      value: {type: "/docs#blocked", status: 403, code: blocked, title: Blocked,
              detail: "One of you has blocked the other. Choose another opponent."}
    not-found:
      value: {type: "/docs#not-found", status: 404, code: not-found, title: Not found,
              detail: 'There is no game "42". Check the id.'}
    method-not-allowed:
      value: {type: "/docs#method-not-allowed", status: 405, code: method-not-allowed, title: Method not allowed,
              detail: "This address does not take that method. See the Allow header, or /docs."}
    version-conflict:
      value: {type: "/docs#version-conflict", status: 409, code: version-conflict, title: Version conflict, version: 3,
              detail: "The game is at version 3, not 1. Read it again, then decide."}
    game-over:
      value: {type: "/docs#game-over", status: 409, code: game-over, title: Game over,
              detail: "This game is over. Ask for a rematch, or start a new game."}
    game-not-started:
      value: {type: "/docs#game-not-started", status: 409, code: game-not-started, title: Game not started,
              detail: "This game still waits for its second player. Wait for them, or abort it."}
    not-your-turn:
      value: {type: "/docs#not-your-turn", status: 409, code: not-your-turn, title: Not your turn,
              detail: "It is X's turn. Wait for their move. ?wait=30 waits for you."}
    square-taken:
      value: {type: "/docs#square-taken", status: 409, code: square-taken, title: Square taken,
              detail: "Square 5 is taken by O. Choose a free one."}
    seat-taken:
      value: {type: "/docs#seat-taken", status: 409, code: seat-taken, title: Seat taken,
              detail: "Someone else has taken the seat. You can watch this game, or start another."}
    already-seated:
      value: {type: "/docs#already-seated", status: 409, code: already-seated, title: Already seated,
              detail: "You already have a seat in this game."}
    too-late-to-abort:
      value: {type: "/docs#too-late-to-abort", status: 409, code: too-late-to-abort, title: Too late to abort,
              detail: "Both sides have moved, so the game counts. Play on, or resign."}
    game-not-over:
      value: {type: "/docs#game-not-over", status: 409, code: game-not-over, title: Game not over,
              detail: "This game is not over yet. Finish it, resign or abort it first."}
    already-waiting:
      value: {type: "/docs#already-waiting", status: 409, code: already-waiting, title: Already waiting, gameId: 7f3e9c14-52ab-4d08-8e67-1a9b0c4d2f35,
              detail: "You are already waiting for a quick match. Wait there, or abort it."}
    too-many-games:
      value: {type: "/docs#too-many-games", status: 409, code: too-many-games, title: Too many games,
              detail: "You have 1000 unfinished games. Finish or abort some first."}
    tournament-started:
      value: {type: "/docs#tournament-started", status: 409, code: tournament-started, title: Tournament started,
              detail: "This tournament has started, so it is too late to join. You can watch."}
    tournament-not-started:
      value: {type: "/docs#tournament-not-started", status: 409, code: tournament-not-started, title: Tournament not started,
              detail: "This tournament has not started yet. Start it first."}
    tournament-over:
      value: {type: "/docs#tournament-over", status: 409, code: tournament-over, title: Tournament over,
              detail: "This tournament is finished."}
    tournament-full:
      value: {type: "/docs#tournament-full", status: 409, code: tournament-full, title: Tournament full,
              detail: "A round-robin tournament takes at most 100 players."}
    too-few-players:
      value: {type: "/docs#too-few-players", status: 409, code: too-few-players, title: Too few players,
              detail: "A tournament needs at least 2 players, and this one has 1."}
    round-not-over:
      value: {type: "/docs#round-not-over", status: 409, code: round-not-over, title: Round not over,
              detail: "Round 2 still has games to finish."}
    name-taken:
      value: {type: "/docs#name-taken", status: 409, code: name-taken, title: Name taken,
              detail: 'The name "Ada" is taken. Choose another.'}
    store-not-empty:
      value: {type: "/docs#store-not-empty", status: 409, code: store-not-empty, title: Store not empty,
              detail: "This store has players or games already. Import into a new, empty one."}
    too-large:
      value: {type: "/docs#too-large", status: 413, code: too-large, title: Too large,
              detail: "The body is over the limit of 16 KB. Send a smaller one."}
    wrong-node:
      value: {type: "/docs#wrong-node", status: 421, code: wrong-node, title: Wrong node,
              detail: "This node does not run the command role. Send this request to one that does."}
    square-off-board:
      value: {type: "/docs#square-off-board", status: 422, code: square-off-board, title: Square off board,
              detail: "There is no square 10. Choose one from 1 to 9."}
    idempotency-key-reused:
      value: {type: "/docs#idempotency-key-reused", status: 422, code: idempotency-key-reused, title: Idempotency key reused,
              detail: "This Idempotency-Key was used for a different request. Give each request a key of its own."}
    rate-limited:
      value: {type: "/docs#rate-limited", status: 429, code: rate-limited, title: Rate limited, retryAfter: 1,
              detail: "Too many players have registered from your address. Try again in 1 s."}
    internal-error:
      value: {type: "/docs#internal-error", status: 500, code: internal-error, title: Internal error,
              detail: "The service has a fault. Its log says more."}
    unavailable:
      value: {type: "/docs#unavailable", status: 503, code: unavailable, title: Unavailable,
              detail: "The database is not answering. Send the request again shortly."}
