import { CARD_RATIO, clamp, columns, inset, rows, spare, sum, type Rect } from './rect';

/** An upright phone, a phone on its side, or anything larger. */
export type Arrangement = 'portrait' | 'landscape' | 'desktop';

export interface Screen {
  width: number;
  height: number;
  arrangement: Arrangement;
  /** How much larger than on a laptop the text and the gaps are. */
  scale: number;
  /** The side panel's width, or 0 where it is a drawer. */
  panel: number;
}

/** What is on show besides the cards. */
export interface Extras {
  bannerHeight: number;
  prompt: boolean;
  /** How many scrap cards are spread out. */
  tray: number;
  /** The far hand is face up, and needs room to be read. */
  farExposed: boolean;
  /** How many cards each side has on the table. */
  load: { near: number; far: number };
}

/** The heights of the rows that come and go above the near hand. */
type Between = { tray: number; banner: number; prompt: number };

type Pair = { near: Rect; far: Rect };
export interface Zones {
  hand: Pair;
  field: Pair;
  plate: Pair;
  deck: Rect;
  scrap: Rect;
  stage: Rect;
  tray: Rect;
  banner: Rect;
  prompt: Rect;
  meta: Rect;
  menu: Rect;
}

const BUTTON = 44;
const HAND_WEIGHT = 1.17;
/** The least height of a hand whose faces show. */
const READABLE_HAND = 39;
/** A side with less than this many pixels a card gets the height for two rows. */
const CROWDED_PITCH = 30;
/** The height of three stacked buttons and a heading. */
const COLUMN_PROMPT = 186;
/** The least width in which a question fits beside its answers. */
const ROW_PROMPT = 700;
export const TRAY_PADDING = 4;
/** The share of a card's height that shows under the tray's next row. */
export const TRAY_OVERLAP = 0.6;

export function measureScreen(width: number, height: number): Screen {
  const arrangement =
    width < height * 1.05 ? 'portrait' : height < 540 || width < 760 ? 'landscape' : 'desktop';
  const fit =
    arrangement === 'portrait'
      ? Math.min(width / 520, height / 800)
      : Math.min(width / 1400, height / 800);
  const scale = clamp(1, fit, 1.7);
  const panel = arrangement === 'desktop' && width >= 1000 ? Math.round(296 * scale) : 0;
  return { width, height, arrangement, scale, panel };
}

/** How many rows the spread scrap takes. Every card keeps a strip that a finger can hit. */
export function trayRows(count: number, width: number, screen: Screen): number {
  const pitch = screen.arrangement === 'desktop' ? 30 * screen.scale : 25;
  return Math.ceil(count / Math.floor((width - 2 * TRAY_PADDING - pitch / 2) / pitch));
}

function trayHeight(count: number, width: number, screen: Screen): number {
  if (!count) return 0;
  const lines = trayRows(count, width, screen);
  const card = Math.max(42, screen.height * (lines > 2 ? 0.07 : lines > 1 ? 0.1 : 0.125));
  return card * (1 + (lines - 1) * TRAY_OVERLAP) + 2 * TRAY_PADDING;
}

/**
 * Shares a height among the card rows, by weight. The near hand gives way last, so a notice that
 * comes and goes does not move it from under a finger.
 */
function cardRows(
  space: Pick<Rect, 'w' | 'h'>,
  middleWeight: number,
  extras: Extras,
  lent: number,
) {
  const field = (cards: number) => (cards * CROWDED_PITCH > space.w ? 1.7 : 1);
  const weights = [field(extras.load.far), middleWeight, field(extras.load.near)];
  const farWeight = extras.farExposed ? 0.68 : 0.48;
  const total = HAND_WEIGHT + farWeight + sum(weights);
  const handShare = HAND_WEIGHT / total;
  const farHand = Math.max((space.h * farWeight) / total, extras.farExposed ? READABLE_HAND : 0);
  const nearHand = Math.min(
    (space.h + lent) * handShare,
    space.h * handShare * 1.22,
    (space.w / 3.8) * CARD_RATIO,
  );
  const [farField, middle, nearField] = weights.map(
    (weight) => ((space.h - nearHand - farHand) * weight) / sum(weights),
  );
  return { farHand, farField, middle, nearField, nearHand };
}

/** Stacks the card rows in a column. Only an upright screen has a middle row, for the piles. */
function stack(column: Rect, gap: number, middleWeight: number, extras: Extras, between: Between) {
  const h = spare(column.h, Object.values(between), middleWeight ? 5 : 4, gap);
  const { nearHand, ...upper } = cardRows(
    { w: column.w, h },
    middleWeight,
    extras,
    between.prompt ? between.banner : 0,
  );
  const cut = rows(column, { ...upper, ...between, nearHand }, gap);
  return {
    hand: { near: cut.nearHand, far: cut.farHand },
    field: { near: cut.nearField, far: cut.farField },
    middle: cut.middle,
    tray: cut.tray,
    banner: cut.banner,
    prompt: cut.prompt,
  };
}

/** Cuts the menu button from the right of a row. */
const withMenu = (row: Rect, gap: number) =>
  columns(row, { rest: row.w - row.h - gap, menu: row.h }, gap);

function portrait(screen: Screen, extras: Extras): Zones {
  const { scale } = screen;
  const short = screen.height < 720;
  const gap = (short ? 4 : 6) * scale;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, 6 * scale);
  const [line, plate] = [16 * scale, BUTTON * scale];
  const { meta, far, cards, near } = rows(
    all,
    { meta: line, far: plate, cards: spare(all.h, [line, plate, plate], 1, gap), near: plate },
    gap,
  );
  const tray = trayHeight(extras.tray, all.w, screen);
  const prompt = extras.prompt ? (tray ? 56 : short ? 88 : 100) * scale : 0;
  const { middle, ...zones } = stack(cards, gap, 0.8, extras, {
    tray,
    banner: extras.bannerHeight,
    prompt,
  });
  const pile = clamp(64 * scale, middle.h / CARD_RATIO + 12, all.w / 4);
  const { rest, menu } = withMenu(far, gap);
  return {
    ...zones,
    ...columns(middle, { deck: pile, stage: all.w - 2 * (pile + gap), scrap: pile }, gap),
    plate: { near, far: rest },
    meta,
    menu,
  };
}

/** The column at the left of a wide table: both players, with the deck, scrap and stage between. */
function sideColumn(column: Rect, plate: number, gap: number) {
  const room = spare(column.h, [plate, plate], 2, gap);
  const cards = Math.min(room / 2, (column.w / 2) * CARD_RATIO + gap);
  const { far, middle, near } = rows(column, { far: plate, middle: room + gap, near: plate }, gap);
  const { piles, stage } = rows(
    { ...middle, y: middle.y + room / 2 - cards },
    { piles: cards, stage: cards },
    gap,
  );
  const half = (column.w - gap) / 2;
  return { plate: { near, far }, stage, ...columns(piles, { deck: half, scrap: half }, gap) };
}

function landscape(screen: Screen, extras: Extras): Zones {
  const gap = 6;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, gap);
  const left = clamp(124, screen.width * 0.19, 190);
  const right = clamp(164, screen.width * 0.25, 260);
  const cut = columns(all, { left, centre: spare(all.w, [left, right], 1, gap), right }, gap);
  const banner = Math.min(
    extras.bannerHeight,
    all.h - BUTTON - gap - (extras.prompt ? COLUMN_PROMPT : 0),
  );
  const prompt = extras.prompt ? spare(all.h, [BUTTON, banner], 1, gap) : 0;
  const { top, ...words } = rows(cut.right, { top: BUTTON, banner, prompt }, gap);
  const { rest: meta, menu } = withMenu(top, gap);
  const tray = trayHeight(extras.tray, cut.centre.w, screen);
  return {
    ...sideColumn(cut.left, clamp(84, all.h * 0.24, 104), gap),
    ...stack(cut.centre, gap, 0, extras, { tray, banner: 0, prompt: 0 }),
    ...words,
    meta,
    menu,
  };
}

function desktop(screen: Screen, extras: Extras): Zones {
  const { scale } = screen;
  const gap = (screen.height < 680 ? 8 : 12) * scale;
  const room = screen.width - screen.panel;
  const width = Math.min(room, screen.height * 1.75);
  const all = inset({ x: (room - width) / 2, y: 0, w: width, h: screen.height }, gap * 1.4);
  const side = clamp(180, width * 0.205, 250 * scale);
  const { left, centre } = columns(
    all,
    { left: side, centre: all.w - side - gap * 1.6 },
    gap * 1.6,
  );
  const header = screen.panel ? 0 : BUTTON * scale;
  const { top, column } = rows(left, { top: header, column: spare(left.h, [header], 1, gap) }, gap);
  const { rest: meta, menu } = withMenu(top, gap);
  const tray = trayHeight(extras.tray, centre.w, screen);
  return {
    ...sideColumn(column, clamp(104, all.h * 0.17, 132 * scale), gap),
    ...stack(centre, gap, 0, extras, {
      tray,
      banner: extras.bannerHeight,
      prompt: extras.prompt ? (centre.w < ROW_PROMPT * scale ? 92 : 76) * scale : 0,
    }),
    meta,
    menu,
  };
}

/** Divides the screen into zones that never overlap. */
export function arrangeZones(screen: Screen, extras: Extras): Zones {
  return { portrait, landscape, desktop }[screen.arrangement](screen, extras);
}
