// Tic-tac-toe on boardgame.io. Keeps its matches in PostgreSQL if PGDATABASE is set, else in memory.
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** @typedef {{ cells: (string | null)[] }} Grid */

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

/** @type {import("boardgame.io").Game<Grid>} */
const game = {
  name: "noughts",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim: ({ G, playerID }, /** @type {number} */ cell) => {
      if (G.cells[cell] !== null) {
        return INVALID_MOVE;
      }
      G.cells[cell] = playerID;
    },
  },
  endIf: ({ G, ctx }) => {
    if (LINES.some((line) => line.every((cell) => G.cells[cell] === ctx.currentPlayer))) {
      return { winner: ctx.currentPlayer };
    }
    return G.cells.includes(null) ? undefined : { draw: true };
  },
};

const { PGHOST, PGPORT, PGUSER, PGPASSWORD, PGDATABASE, PORT } = process.env;

const db = PGDATABASE
  ? new PostgresStore({
      host: PGHOST,
      port: Number(PGPORT),
      username: PGUSER,
      password: PGPASSWORD,
      database: PGDATABASE,
      logging: false,
      // As many connections as Spring's pool has.
      pool: { max: 10 },
    })
  : undefined;

// boardgame.io hands `port` to Node's listen(), which takes an address in its place. There is no other way to name a host.
const address = /** @type {number} */ (/** @type {unknown} */ ({ host: "127.0.0.1", port: Number(PORT) }));

const server = Server({ games: [game], db, origins: false });

server.run({ port: address }).then(({ appServer }) => {
  // Node would close a client's connection to the lobby whenever a game lasts over five seconds.
  appServer.keepAliveTimeout = 120_000;
});
