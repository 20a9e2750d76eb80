import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { views } from "./views.js";

const story = {
  name: "story",
  disableUndo: true,
  setup: () => ({ step: 0, last: null }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      ignoreStaleStateID: true,
      move: ({ G }, message) => {
        G.step += 1;
        G.last = message;
      },
    },
  },
  playerView: ({ G, playerID }) => views[G.step - 1]?.[Number(playerID)] ?? {},
};

// Its own run() listens on every interface, so this does what run() does, on loopback.
const { app, db } = Server({ games: [story], origins: false });
await db.connect();
const http = app.listen(0, "127.0.0.1", () => console.log(`ready at 127.0.0.1:${http.address().port}`));
