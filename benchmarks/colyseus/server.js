// Tic-tac-toe on Colyseus, in memory. A room seats two, and clears its board for them when a game ends.
const { createServer } = require("node:http");
const { Room, Server } = require("@colyseus/core");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"].map((line) =>
  [...line].reduce((squares, square) => squares | (1 << Number(square)), 0),
);

class Table extends Room {
  maxClients = 2;
  // Moves go out as messages, at once. A state would wait for the next patch, on a timer for each room.
  patchRate = 0;

  /** @type {number[]} */
  moves = [];
  /** The squares of each seat, as bits. */
  held = [0, 0];

  onCreate() {
    this.onMessage("move", (client, square) => this.claim(client, square));
  }

  /**
   * @param {import("@colyseus/core").Client} client
   * @param {number} square
   */
  claim(client, square) {
    const seat = this.moves.length % 2;
    const isFree = Number.isInteger(square) && square >= 1 && square <= 9 && !this.moves.includes(square);
    if (this.clients.length < 2 || client !== this.clients[seat] || !isFree) {
      client.send("refused");
      return;
    }
    this.moves.push(square);
    const held = (this.held[seat] |= 1 << square);
    const status = LINES.some((line) => (held & line) === line) ? "won" : this.moves.length === 9 ? "drawn" : "playing";
    this.broadcast("moved", [status, this.moves]);
    if (status !== "playing") {
      this.moves = [];
      this.held = [0, 0];
    }
  }
}

// Node would close a client's connection to the matchmaker whenever a game lasts over five seconds.
const http = createServer({ keepAliveTimeout: 120_000 });

const server = new Server({ transport: new WebSocketTransport({ server: http, pingInterval: 0 }), greet: false });
server.define("noughts", Table);
server.listen(Number(process.env.PORT), "127.0.0.1");
