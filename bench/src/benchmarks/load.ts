import assert from "node:assert/strict";
import { holdem, replay, Session, type Holdem } from "@parlour/core";
import { calledDown } from "../long-games.ts";
import { race, type Row } from "../measure.ts";

const MOVES = 50_000;

/** Opening a record includes parsing its JSON and checking its shape. */
export async function longRecord(): Promise<Row> {
  const record = await calledDown(MOVES / 25);
  assert.equal(record.moves.length, MOVES);
  const text = JSON.stringify(record);
  const opened = (): Session<Holdem> => replay(holdem, JSON.parse(text));
  const played = (): Session<Holdem> => {
    const session = new Session(holdem, record);
    for (const move of record.moves) session.play(move);
    return session;
  };
  const endOf = (session: Session<Holdem>): unknown => [
    session.record,
    session.view(),
    session.lastMove,
    session.outcome,
  ];
  assert.deepEqual(endOf(opened()), endOf(played()));
  return race("load", "moves/s", () => opened().moveCount, {
    "Session.play, one by one": () => played().moveCount,
  });
}
