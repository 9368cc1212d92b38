import { CARD_RATIO, clamp, columns, inset, rows, spare, sum, type Rect } from './rect';

/** An upright phone, a phone on its side, or anything larger. */
export type Arrangement = 'portrait' | 'landscape' | 'desk';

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
}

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
const NOWHERE: Rect = { x: 0, y: 0, w: 0, h: 0 };
export const TRAY_PADDING = 4;
/** The share of a card's height that shows under the tray's next row. */
export const TRAY_OVERLAP = 0.6;

export function measureScreen(width: number, height: number): Screen {
  const arrangement =
    width < height * 1.05 ? 'portrait' : height < 540 || width < 760 ? 'landscape' : 'desk';
  const fit =
    arrangement === 'portrait'
      ? Math.min(width / 520, height / 800)
      : Math.min(width / 1400, height / 800);
  const scale = clamp(1, fit, 1.7);
  const panel = arrangement === 'desk' && width >= 1100 ? Math.round(296 * scale) : 0;
  return { width, height, arrangement, scale, panel };
}

/** How many rows the spread scrap takes. Every card keeps a strip that a finger can hit. */
export function trayRows(count: number, width: number, screen: Screen): number {
  const pitch = screen.arrangement === 'desk' ? 30 * screen.scale : 25;
  return Math.ceil(count / Math.floor((width - 2 * TRAY_PADDING - pitch / 2) / pitch));
}

function trayHeight(count: number, width: number, screen: Screen): number {
  if (!count) return 0;
  const lines = trayRows(count, width, screen);
  const card = Math.max(42, screen.height * (lines > 2 ? 0.07 : lines > 1 ? 0.1 : 0.125));
  return card * (1 + (lines - 1) * TRAY_OVERLAP) + 2 * TRAY_PADDING;
}

/**
 * Shares a height between the near hand (first) and the other card rows. The hand gives way last, so
 * a notice that comes and goes does not move it from under a finger.
 */
function share(height: number, lost: number, weights: number[], tallestHand: number): number[] {
  const [handWeight = 0, ...others] = weights;
  const unit = handWeight / sum(weights);
  const hand = Math.min((height + lost) * unit, height * unit * 1.22, tallestHand);
  return [hand, ...others.map((weight) => ((height - hand) * weight) / sum(others))];
}

type Cut = [Rect, Rect, Rect, Rect, Rect, Rect, Rect, Rect, Rect, Rect, Rect];
const down = (rect: Rect, heights: number[], gap: number) => rows(rect, heights, gap) as Cut;
const across = (rect: Rect, widths: number[], gap: number) => columns(rect, widths, gap) as Cut;

function portrait(screen: Screen, extras: Extras): Zones {
  const { scale } = screen;
  const gap = (screen.height < 720 ? 4 : 6) * scale;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, 6 * scale);
  const plate = BUTTON * scale;
  const tray = trayHeight(extras.tray, all.w, screen);
  const prompt = extras.prompt ? (tray ? 56 : screen.height < 720 ? 88 : 100) * scale : 0;
  const fixed = [16 * scale, plate, plate, tray, extras.bannerHeight, prompt];
  const [hand = 0, farHand = 0, field = 0, middle = 0] = share(
    spare(all.h, fixed, 5, gap),
    extras.prompt ? extras.bannerHeight : 0,
    [1.3, extras.farExposed ? 0.75 : 0.5, 1.1, 0.85, 1.1],
    (all.w / 4) * CARD_RATIO,
  );
  const [
    meta,
    top,
    farCards,
    farField,
    centre,
    nearField,
    trayRow,
    banner,
    promptRow,
    nearCards,
    nearPlate,
  ] = down(
    all,
    [
      16 * scale,
      plate,
      farHand,
      field,
      middle,
      field,
      tray,
      extras.bannerHeight,
      prompt,
      hand,
      plate,
    ],
    gap,
  );
  const [farPlate, menu] = across(top, [top.w - plate - gap, plate], gap);
  const pile = clamp(64 * scale, middle / CARD_RATIO + 12, all.w / 4);
  const [deck, stage, scrap] = across(centre, [pile, all.w - 2 * (pile + gap), pile], gap);
  return {
    hand: { near: nearCards, far: farCards },
    field: { near: nearField, far: farField },
    plate: { near: nearPlate, far: farPlate },
    deck,
    scrap,
    stage,
    tray: trayRow,
    banner,
    prompt: promptRow,
    meta,
    menu,
  };
}

/** The column at the left of a wide table: both players, with the deck, scrap and stage between. */
function sideColumn(column: Rect, plate: number, gap: number) {
  const room = spare(column.h, [plate, plate], 2, gap);
  const cards = Math.min(room / 2, (column.w / 2) * CARD_RATIO + gap);
  const [far, middle, near] = down(column, [plate, room + gap, plate], gap);
  const [piles, stage] = down({ ...middle, y: middle.y + room / 2 - cards }, [cards, cards], gap);
  const [deck, scrap] = across(piles, [(column.w - gap) / 2, (column.w - gap) / 2], gap);
  return { plate: { near, far }, deck, scrap, stage };
}

/** The card rows of a wide table, with the rows that come and go above the near hand. */
function cardColumn(column: Rect, between: number[], lost: number, extras: Extras, gap: number) {
  const [hand = 0, farHand = 0, field = 0] = share(
    spare(column.h, between, 4, gap),
    lost,
    [1.15, extras.farExposed ? 0.7 : 0.52, 1, 1],
    (column.w / 3.6) * CARD_RATIO,
  );
  const [far, farField, nearField, tray, banner, prompt, near] = down(
    column,
    [farHand, field, field, ...between, hand],
    gap,
  );
  return { hand: { near, far }, field: { near: nearField, far: farField }, tray, banner, prompt };
}

function landscape(screen: Screen, extras: Extras): Zones {
  const gap = 6;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, gap);
  const sides = [
    clamp(124, screen.width * 0.19, 190),
    clamp(164, screen.width * 0.25, 260),
  ] as const;
  const [left, centre, right] = across(
    all,
    [sides[0], spare(all.w, [...sides], 1, gap), sides[1]],
    gap,
  );
  const banner = Math.min(extras.bannerHeight, all.h - BUTTON - gap - (extras.prompt ? 170 : 0));
  const prompt = extras.prompt ? spare(all.h, [BUTTON, banner], 1, gap) : 0;
  const [top, bannerRow, promptRow] = down(right, [BUTTON, banner, prompt], gap);
  const [meta, menu] = across(top, [top.w - BUTTON - gap, BUTTON], gap);
  return {
    ...sideColumn(left, clamp(84, all.h * 0.24, 104), gap),
    ...cardColumn(centre, [trayHeight(extras.tray, centre.w, screen), 0, 0], 0, extras, gap),
    banner: bannerRow,
    prompt: promptRow,
    meta,
    menu,
  };
}

function desk(screen: Screen, extras: Extras): Zones {
  const { scale } = screen;
  const gap = (screen.height < 680 ? 8 : 12) * scale;
  const room = screen.width - screen.panel;
  const width = Math.min(room, screen.height * 1.75);
  const all = inset({ x: (room - width) / 2, y: 0, w: width, h: screen.height }, gap * 1.4);
  const side = clamp(180, width * 0.205, 250 * scale);
  const [left, centre] = across(all, [side, all.w - side - gap * 1.6], gap * 1.6);
  const header = screen.panel ? 0 : BUTTON * scale;
  const [top, column] = down(left, [header, spare(left.h, [header], 1, gap)], gap);
  const [meta, menu] = header
    ? across(top, [top.w - header - gap, header], gap)
    : [NOWHERE, NOWHERE];
  const between = [
    trayHeight(extras.tray, centre.w, screen),
    extras.bannerHeight,
    extras.prompt ? 76 * scale : 0,
  ];
  return {
    ...sideColumn(column, clamp(96, all.h * 0.17, 132 * scale), gap),
    ...cardColumn(centre, between, extras.prompt ? extras.bannerHeight : 0, extras, gap),
    meta,
    menu,
  };
}

/** Divides the screen into zones that never overlap. */
export function arrangeZones(screen: Screen, extras: Extras): Zones {
  return { portrait, landscape, desk }[screen.arrangement](screen, extras);
}
