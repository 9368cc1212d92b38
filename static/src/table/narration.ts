/** Moves in words. Each sentence is one message, with one version for "you" and one for a name. */
import { cardList, rankOf, type OneOffRank } from '../cards/names';
import { t } from '../i18n';
import { readMove } from './moves';
import { nameOf } from './players';
import type { GameEvent, Seat, Seating, View } from './types';

type Effect = GameEvent['effects'][number];
type Pending = NonNullable<View['pending']>;

/** The last part of the key of a message about a move, and the cards that it names. */
export function moveWords(move: string) {
  const { verb, cards, target } = readMove(move);
  const kind = verb === 'oneoff' && target ? ('aimed' as const) : verb;
  return { kind, params: { cards: cardList(cards), target: cardList([target]) } };
}

function actor(seat: Seat | null, { players, seat: reader }: Seating) {
  const who = seat === reader ? ('you' as const) : ('other' as const);
  return { who, name: nameOf(players[seat ?? 0]) };
}

function describeMove({ move, seat }: GameEvent, seating: Seating): string {
  const { kind, params } = moveWords(move);
  const { who, name } = actor(seat, seating);
  // The effects say what was drawn, and what came of a one-off that nobody countered.
  if (kind === 'draw' || kind === 'resolve') return '';
  return t(`log.${who}.${kind}`, { ...params, name });
}

function describeEffect({ kind, seat, cards }: Effect, seating: Seating): string {
  const { who, name } = actor(seat, seating);
  const params = { name, cards: cardList(cards), count: cards.length };
  if (!cards.length) return kind === 'draw' ? t(`log.${who}.drawNothing`, params) : '';
  switch (kind) {
    case 'draw':
      return t(`log.${who}.${cards.includes(null) ? 'drawHidden' : kind}`, params);
    case 'return':
    case 'switch':
      return t(`log.${who}.${kind}`, params);
    case 'resolved':
    case 'countered':
      return t(`log.${kind}.${rankOf(cards[0] ?? '') as OneOffRank}`);
    default:
      return t(`log.${kind}`, params);
  }
}

/** One move and all that came of it. */
export function describeEvent(event: GameEvent, seating: Seating): string {
  const effects = event.effects.map((effect) => describeEffect(effect, seating));
  return [describeMove(event, seating), ...effects].filter(Boolean).join(' ');
}

/** The moves as entries of a log. A declined counter shares the entry of the card it let through. */
export function logEntries(events: GameEvent[], seating: Seating): { seat: Seat; text: string }[] {
  const entries: { seat: Seat; text: string }[] = [];
  for (const event of events) {
    const text = describeEvent(event, seating);
    const previous = entries.at(-1);
    if (event.move === 'resolve' && previous) previous.text += ` ${text}`;
    else entries.push({ seat: event.seat, text });
  }
  return entries;
}

/** A one-off that acts on a player reads differently to each. */
function effectFor(rank: OneOffRank, player: Seat, reader: Seat | null) {
  if (rank === 'A' || rank === '2' || rank === '6' || rank === '9') return rank;
  if (reader === player) return `${rank}.mine` as const;
  return rank === '4' && reader !== null ? '4.victim' : rank;
}

/** What happens if nobody adds to the counter chain of `player`'s one-off, as told to `reader`. */
export function ifItStands(pending: Pending, player: Seat, reader: Seat | null): string {
  const rank = rankOf(pending.card) as OneOffRank;
  const counters = pending.counters.length;
  if (counters % 2) return t(`stands.fails.${rank}`);
  return t(`stands.${counters ? 'chain' : 'alone'}.${effectFor(rank, player, reader)}`, {
    target: cardList([pending.target]),
  });
}
