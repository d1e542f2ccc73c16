// A bot that reads a game's events as JSON lines, and answers each turn. Usage: node bot.js [HOST:PORT]
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const includeDirs = [`${import.meta.dirname}/../../../proto`];
const definition = protoLoader.loadSync("uno/v1/strategy.proto", { includeDirs, enums: String, defaults: true });
const { StrategyService } = grpc.loadPackageDefinition(definition).uno.v1;
const service = new StrategyService(process.argv[2] ?? "127.0.0.1:50051", grpc.credentials.createInsecure());
const rankMoves = promisify(service.rankMoves.bind(service));
const card = (code) => code && { code };
const named = (prefix, word) => word && prefix + word.toUpperCase();

let log;
for await (const line of createInterface({ input: process.stdin })) {
  const { type, player, color, count, ...event } = JSON.parse(line);
  if (type === "start") {
    log = { players: event.players, firstCard: card(event.card), player, entries: [] };
  } else if (type === "turn") {
    const handSizes = Object.entries(event.sizes).map(([player, count]) => ({ player, count }));
    const now = {
      topCard: card(event.top), direction: named("DIRECTION_", event.direction), handSizes,
      pendingDraw: event.debt, stage: event.card ? "STAGE_DRAWN" : "STAGE_TURN",
    };
    const request = { log: { ...log, now, hand: event.hand.map(card), drawnCard: card(event.card) } };
    const { moves: [move], warnings, warningDetails } = await rankMoves(request, { deadline: Date.now() + 10_000 });
    warningDetails.forEach(({ current }, i) => console.error(current ? "ALERT:" : "warning:", warnings[i]));
    console.log(JSON.stringify({ action: move.action, handIndex: move.handIndex, color: move.color, reason: move.reason }));
  } else { // a play, a draw or a penalty
    log.entries.push({ type: named("EVENT_TYPE_", type), player, card: card(event.card), color: named("COLOR_", color), count });
  }
}
service.close();
