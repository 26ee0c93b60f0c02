import { at, type Outcome, type Seat, type Standing } from "../../authoring.ts";
import { fromButton, type Cardroom } from "./cardroom/cardroom.ts";
import { chipsOf, holderOf, isContender } from "./cardroom/players.ts";
import type { Player } from "./cardroom/position.ts";
import { shareOut } from "./cardroom/pots.ts";
import { inUnits } from "./view.ts";

/** The players with their chips, as if a hand in progress had not begun. */
export function accountsOf(room: Cardroom): Player[] {
  return room.players.map((player) => ({ ...player, chips: chipsOf(room, player) }));
}

/** After a forfeit the others share the seat's chips, and all that it could still have bought, so playing on never costs more. */
function accountsAfterForfeit(room: Cardroom, seat: Seat): Player[] {
  const loser = room.players.findLast((player) => player.seat === seat);
  if (!loser) return accountsOf(room);
  const unbought = loser.rebuysLeft * at(room.options.stacks, seat);
  const heirs = fromButton(room).flatMap((place) =>
    place.seat === seat ? [] : (holderOf(room, place.seat) ?? []),
  );
  const shares = shareOut(chipsOf(room, loser) + unbought, heirs.length);
  return room.players.map((player) =>
    player === loser
      ? { ...player, chips: 0, boughtIn: player.boughtIn + unbought }
      : { ...player, chips: chipsOf(room, player) + (shares[heirs.indexOf(player)] ?? 0) },
  );
}

export function standingsOf(room: Cardroom, forfeiter?: Seat): Standing[] {
  const accounts = forfeiter === undefined ? accountsOf(room) : accountsAfterForfeit(room, forfeiter);
  return accounts.map(({ seat, boughtIn, chips }) => ({
    seat,
    boughtIn: inUnits(room, boughtIn),
    chips: inUnits(room, chips),
    net: inUnits(room, chips - boughtIn),
  }));
}

/** Each seat's chips less all that it bought, over everyone who has had it. */
export function payoffsOf(room: Cardroom, forfeiter?: Seat): number[] {
  const nets = room.places.map(() => 0);
  if (forfeiter === undefined)
    for (const player of room.players) nets[player.seat] = at(nets, player.seat) + netOf(room, player);
  else
    for (const { seat, chips, boughtIn } of accountsAfterForfeit(room, forfeiter))
      nets[seat] = at(nets, seat) + chips - boughtIn;
  return nets.map((net) => inUnits(room, net));
}

/** Nobody who has left is among the winners. If their leaving has left one player, that one wins, whether up or down. */
export function outcomeOf(room: Cardroom): Outcome {
  const payoffs = payoffsOf(room);
  const stayers = room.players.filter(({ status }) => status !== "left");
  const contenders = stayers.filter((player) => isContender(room, player));
  const remaining = stayers.length === 1 ? stayers : contenders;
  if (stayers.length < room.players.length && remaining.length === 1)
    return { winners: remaining.map(({ seat }) => seat), reason: "last-player", payoffs };

  let most = 0;
  for (const player of stayers) most = Math.max(most, netOf(room, player));
  const winners = stayers
    .filter((player) => most > 0 && netOf(room, player) === most)
    .map(({ seat }) => seat);
  const reason = contenders.length === 1 ? "last-standing" : room.isEnding ? "ended" : "hands-played";
  return { winners: winners.sort((one, other) => one - other), reason, payoffs };
}

function netOf(room: Cardroom, player: Player): number {
  return chipsOf(room, player) - player.boughtIn;
}
