import { rankOf } from '../../cards/names';
import type { Seat, View } from '../types';
import { arc, cardWidth, fan, looseLength, type RowCard, type Spot } from './fan';
import { layGrid } from './grid';
import { needsGrid, TRAY_PADDING, widestInGrid } from './heights';
import { CARD_RATIO, cardIn, clamp, columns, inset, rows, type Rect } from './rect';
import type { Screen } from './screen';
import type { Zones } from './zones';

export type Side = 'near' | 'far';
export type Area = 'hand' | 'points' | 'permanents' | 'stage' | 'tray' | 'scrap';

/** A card on the screen. `card` is null for a back, whose key is its place in the hand. */
export interface Placed extends Spot {
  card: string | null;
  area: Area;
  seat: Seat | null;
}

/** One zone and the cards in it, from left to right. */
export interface Group {
  id: string;
  area: Area;
  side: Side | null;
  seat: Seat | null;
  rect: Rect;
  cards: Placed[];
}

export interface Layout {
  groups: Group[];
  deck: Rect;
  scrap: Rect;
}

/** The narrowest strip of a card that is easy to pick, in pixels. */
const NARROWEST_STRIP = 26;

const rowOf = (cards: string[]): RowCard[] => cards.map((key) => ({ key }));

function group(area: Area, side: Side | null, seat: Seat | null, rect: Rect, spots: Spot[]): Group {
  const cards = spots.map((spot) => ({
    ...spot,
    area,
    seat,
    card: spot.key.length === 2 ? spot.key : null,
  }));
  return { id: side ? `${side}-${area}` : area, area, side, seat, rect, cards };
}

function hand(view: View, seat: Seat, side: Side, rect: Rect, screen: Screen): Group {
  const faces = view.hands[seat];
  if (faces && needsGrid(faces.length, rect.w))
    return group('hand', side, seat, rect, layGrid(faces, rect, widestInGrid(screen)));
  const keys =
    faces ??
    Array.from({ length: view.hand_sizes[seat] ?? 0 }, (_, index) => `back-${seat}-${index}`);
  const sag = rect.h * 0.05;
  const room = inset(rect, sag);
  // Backs have nothing to read, so they are held close together.
  const w = faces ? room.w : Math.min(room.w, (room.h / CARD_RATIO) * (0.4 + 0.6 * keys.length));
  const row = { ...room, x: room.x + (room.w - w) / 2, w };
  const cards = rowOf(keys);
  const spots = fan(cards, row, cardWidth(cards, row, faces ? 0.9 : 1));
  return group('hand', side, seat, rect, arc(spots, side === 'near' ? sag : -sag));
}

/** A Jack under another cannot be picked, so its sliver goes to the point card beneath. */
function coverLowerJacks(spots: Spot[], piles: string[][]): Spot[] {
  return spots.map((spot, index) => {
    const pile = piles.find((cards) => cards.length > 2 && cards.slice(0, -1).includes(spot.key));
    if (!pile) return spot;
    const w = pile[0] === spot.key ? spots[index + pile.length - 1].strip.x - spot.strip.x : 0;
    return { ...spot, strip: { ...spot.strip, w } };
  });
}

/** Points beside permanents, or one above the other where a single row would be too tight to pick from. */
function field(view: View, seat: Seat, side: Side, rect: Rect): Group[] {
  const points = (view.points[seat] ?? []).flatMap((pile) =>
    pile.map((key, index) => ({ key, stacked: index > 0 })),
  );
  const permanents = (view.permanents[seat] ?? [])
    .map((key) => ({ key, sideways: rankOf(key) === '8' }))
    .sort((a, b) => Number(a.sideways) - Number(b.sideways));
  const gap = clamp(3, rect.h * 0.06, 14);

  function lay({ first, second }: { first: Rect; second: Rect }, padding: number): Group[] {
    const [a, b] = [inset(first, padding), inset(second, padding)];
    const width = Math.min(cardWidth(points, a), cardWidth(permanents, b));
    return [
      group('points', side, seat, first, coverLowerJacks(fan(points, a, width), view.points[seat])),
      group('permanents', side, seat, second, fan(permanents, b, width)),
    ];
  }

  const room = rect.w - gap;
  const full = (rect.h - 2 * gap) / CARD_RATIO;
  const need = (cards: RowCard[]) => Math.max(1.1, looseLength(cards)) * full + 2 * gap;
  const [left, right] = [need(points), need(permanents)];
  const split =
    left + right <= room ? clamp(left, room * 0.63, room - right) : (room * left) / (left + right);
  const beside = lay(columns(rect, { first: split, second: room - split }, gap), gap);
  const stacked = lay(rows(rect, { first: rect.h / 2 - 1, second: rect.h / 2 - 1 }, 2), 1);
  const narrowest = (groups: Group[]) =>
    Math.min(
      ...groups.flatMap(({ cards }) =>
        cards.filter(({ key }) => rankOf(key) !== 'J').map(({ strip }) => strip.w),
      ),
    );
  return narrowest(beside) < Math.min(NARROWEST_STRIP, narrowest(stacked) * 0.85)
    ? stacked
    : beside;
}

function tray(cards: string[], rect: Rect, screen: Screen): Group {
  const spots = layGrid(cards, inset(rect, TRAY_PADDING), widestInGrid(screen));
  return group('tray', null, null, rect, spots);
}

function heap(cards: string[], rect: Rect): Spot[] {
  const tilt = (key: string) => ((key.charCodeAt(0) * 7 + key.charCodeAt(1) * 3) % 9) - 4;
  return cards.map((key) => ({ key, rect, angle: tilt(key), strip: rect }));
}

/** Gives every card in sight its place. `scrap` is bottom first, and is spread out if the tray has room. */
export function layCards(
  view: View,
  near: Seat,
  scrap: string[],
  zones: Zones,
  screen: Screen,
): Layout {
  const far = 1 - near;
  const pile = (rect: Rect) => cardIn(inset(rect, Math.min(rect.w, rect.h) * 0.04));
  const staged = view.pending ? [view.pending.card, ...view.pending.counters] : [];
  const spread = zones.tray.h > 0;
  return {
    deck: pile(zones.deck),
    scrap: pile(zones.scrap),
    groups: [
      group('scrap', null, null, zones.scrap, heap(spread ? [] : scrap, pile(zones.scrap))),
      hand(view, far, 'far', zones.hand.far, screen),
      ...field(view, far, 'far', zones.field.far),
      group(
        'stage',
        null,
        null,
        zones.stage,
        fan(rowOf([...staged, ...view.shown]), inset(zones.stage, zones.stage.h * 0.04)),
      ),
      ...field(view, near, 'near', zones.field.near),
      ...(spread ? [tray(view.scrap, zones.tray, screen)] : []),
      hand(view, near, 'near', zones.hand.near, screen),
    ],
  };
}
