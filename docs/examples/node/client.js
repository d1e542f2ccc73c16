// Ranks a hand with nothing but the files in proto/. Usage: node client.js [HOST:PORT] [CARD...]
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const definition = protoLoader.loadSync("uno/v1/strategy.proto", {
  includeDirs: [fileURLToPath(new URL("../../../proto", import.meta.url))],
  enums: String,
  defaults: true,
});
const { StrategyService } = grpc.loadPackageDefinition(definition).uno.v1;

const [address = "127.0.0.1:50051", ...cards] = process.argv.slice(2);
const service = new StrategyService(address, grpc.credentials.createInsecure());
const rankMoves = promisify(service.rankMoves.bind(service));

const request = {
  state: {
    hand: (cards.length ? cards : ["R7", "Red +2", "wild"]).map((code) => ({ code })),
    topCard: { color: "COLOR_GREEN", rank: "RANK_DRAW_TWO" },
    opponentHandSizes: [2, 5, 5],
    pendingDraw: 6,
  },
  rules: { stacking: "STACKING_SAME_CARD" },
};

try {
  const { moves } = await rankMoves(request, { deadline: Date.now() + 10_000 });
  for (const move of moves) {
    const what = move.card ? `${move.card.code} at ${move.handIndex}` : move.drawCount;
    console.log(`${move.action} ${what}: ${move.reason}`);
  }
} catch (error) {
  console.error(`${grpc.status[error.code]}: ${error.details}`);
  process.exitCode = 1;
} finally {
  service.close();
}
