import { cardName, rankName, rankOf } from '../cards/names';
import { locale, t } from '../i18n';
import { readMove } from './moves';
import type { GameEvent, Seat, Sitter, View } from './types';

/** Who is at the table, and which of them is reading. */
export interface Cast {
  players: Sitter[];
  seat: Seat | null;
}

const LONGEST_NAME = 16;

export function nameOf(player: Sitter | undefined): string {
  return !player || player.kind === 'deleted' ? t('table.deleted') : player.username;
}

/** A name for a sentence that has to fit beside the cards. */
export function shortNameOf(player: Sitter | undefined): string {
  const name = nameOf(player);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

function listCards(cards: (string | null)[]): string {
  const names = cards.flatMap((card) => (card ? [t('log.the', { card: cardName(card) })] : []));
  return new Intl.ListFormat(locale()).format(names);
}

const subject = (seat: Seat | null, cast: Cast) =>
  seat === cast.seat ? t('log.you') : nameOf(cast.players[seat ?? 0]);

function tellMove(event: GameEvent, cast: Cast): string {
  const { verb, cards, target } = readMove(event.move);
  // The effects say what was drawn, and what came of a one-off that nobody countered.
  if (verb === 'draw' || verb === 'resolve') return '';
  const key = verb === 'oneoff' && target ? 'log.oneoff.aimed' : (`log.${verb}` as const);
  return t(key, {
    who: subject(event.seat, cast),
    cards: listCards(cards),
    target: listCards([target]),
  });
}

function tellEffect({ kind, seat, cards }: GameEvent['effects'][number], cast: Cast): string {
  const count = cards.length;
  const facts = { who: subject(seat, cast), cards: listCards(cards), count };
  if (kind === 'draw' && !count) return t('log.effect.drawNothing', facts);
  if (kind === 'draw' && cards.includes(null)) return t('log.effect.drawHidden', facts);
  if (kind === 'resolved' || kind === 'countered')
    return t(`log.effect.${kind}`, { rank: rankName(cards[0] ?? '') });
  return count ? t(`log.effect.${kind}`, facts) : '';
}

/** One move and all that came of it, in sentences. */
export function tell(event: GameEvent, cast: Cast): string {
  return [tellMove(event, cast), ...event.effects.map((effect) => tellEffect(effect, cast))]
    .filter(Boolean)
    .join(' ');
}

/** The moves as entries of a log. A declined counter is told with the card that it let through. */
export function logEntries(events: GameEvent[], cast: Cast): { seat: Seat; text: string }[] {
  const entries: { seat: Seat; text: string }[] = [];
  for (const event of events) {
    const text = tell(event, cast);
    const previous = entries.at(-1);
    if (event.move === 'resolve' && previous) previous.text += ` ${text}`;
    else entries.push({ seat: event.seat, text });
  }
  return entries;
}

/** A move that has not been made, as advice. */
export function advise(text: string): string {
  const { verb, cards, target } = readMove(text);
  const key = verb === 'oneoff' && target ? 'advice.oneoff.aimed' : (`advice.${verb}` as const);
  return t(key, { cards: listCards(cards), target: listCards([target]) });
}

/** What happens if nobody adds to the counter chain, as told to `reader`. */
export function ifItStands(
  pending: NonNullable<View['pending']>,
  player: Seat,
  reader: Seat | null,
): string {
  if (pending.counters.length % 2) return t('stands.fails', { rank: rankName(pending.card) });
  const facts = { rank: rankName(pending.card), effect: effectOf(pending, player, reader) };
  return t(pending.counters.length ? 'stands.chain' : 'stands.alone', facts);
}

function effectOf(
  pending: NonNullable<View['pending']>,
  player: Seat,
  reader: Seat | null,
): string {
  const rank = rankOf(pending.card) as 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '9';
  const mine = reader === player;
  if (rank === '4' && !mine && reader !== null) return t('stands.4.victim');
  const key =
    mine && rank !== 'A' && rank !== '2' && rank !== '6' && rank !== '9'
      ? (`stands.${rank}.mine` as const)
      : (`stands.${rank}` as const);
  return t(key, { target: listCards([pending.target]) });
}

/** The scrap from bottom to top: a card lies where the last move that named it left it. */
export function scrapInOrder(scrap: string[], events: GameEvent[]): string[] {
  const named = events.flatMap(({ move, effects }) => [
    ...move.split(' ').reverse(),
    ...effects.flatMap(({ cards }) => cards).reverse(),
  ]);
  return [...scrap].sort((a, b) => named.lastIndexOf(a) - named.lastIndexOf(b));
}
