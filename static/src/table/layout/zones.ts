import { TAP } from './grid';
import { rowHeights, type Counts } from './heights';
import { CARD_RATIO, clamp, columns, inset, rows, spare, type Rect } from './rect';
import type { Screen } from './screen';

/** What the zones must have room for. */
export interface Contents extends Counts {
  bannerHeight: number;
  prompt: boolean;
}

/** The heights of the rows that come and go above the near hand. */
type Between = { banner: number; prompt: number };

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

/** The height of three stacked buttons and a heading. */
const COLUMN_PROMPT = 186;
/** The least width in which a question fits beside its answers. */
const ROW_PROMPT = 700;

/** Stacks the card rows in a column. */
function stack(column: Rect, gap: number, screen: Screen, contents: Contents, between: Between) {
  const count = 4 + Number(screen.arrangement === 'portrait') + Number(contents.tray > 0);
  const space = { w: column.w, h: spare(column.h, Object.values(between), count, gap) };
  const { nearHand, ...upper } = rowHeights(
    space,
    contents,
    between.prompt && between.banner,
    screen,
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

function portrait(screen: Screen, contents: Contents): Zones {
  const { scale } = screen;
  const short = screen.height < 720;
  const gap = (short ? 4 : 6) * scale;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, 6 * scale);
  const [line, plate] = [16 * scale, TAP * scale];
  const { meta, far, cards, near } = rows(
    all,
    { meta: line, far: plate, cards: spare(all.h, [line, plate, plate], 1, gap), near: plate },
    gap,
  );
  const prompt = contents.prompt ? (contents.tray ? 56 : short ? 88 : 100) * scale : 0;
  const { middle, ...zones } = stack(cards, gap, screen, contents, {
    banner: contents.bannerHeight,
    prompt,
  });
  const pile = clamp(64 * scale, middle.h / CARD_RATIO + 12, all.w / 4);
  const { rest, menu } = withMenu(far, gap);
  return {
    ...zones,
    // From edge to edge, which on a small phone is one more card in each row.
    tray: { ...zones.tray, x: 0, w: screen.width },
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

function landscape(screen: Screen, contents: Contents): Zones {
  const { scale } = screen;
  const gap = 6;
  const all = inset({ x: 0, y: 0, w: screen.width, h: screen.height }, gap);
  const left = clamp(124 * scale, screen.width * 0.19, 190);
  // With no moves to make, the cards give a result or a replay's controls more room.
  const right = clamp(
    164 * scale,
    screen.width * (contents.prompt ? 0.25 : 0.37),
    contents.prompt ? 260 : 284,
  );
  const cut = columns(all, { left, centre: spare(all.w, [left, right], 1, gap), right }, gap);
  const banner = Math.min(
    contents.bannerHeight,
    all.h - TAP - gap - (contents.prompt ? COLUMN_PROMPT * scale : 0),
  );
  const prompt = contents.prompt ? spare(all.h, [TAP, banner], 1, gap) : 0;
  const { top, ...words } = rows(cut.right, { top: TAP, banner, prompt }, gap);
  const { rest: meta, menu } = withMenu(top, gap);
  return {
    ...sideColumn(cut.left, clamp(84 * scale, all.h * 0.24, 104), gap),
    ...stack(cut.centre, gap, screen, contents, { banner: 0, prompt: 0 }),
    ...words,
    meta,
    menu,
  };
}

function desktop(screen: Screen, contents: Contents): Zones {
  const { scale } = screen;
  const gap = (screen.height < 680 ? 8 : 12) * scale;
  const room = screen.width - screen.panel;
  const width = Math.min(room, screen.height * 1.75);
  const all = inset({ x: (room - width) / 2, y: 0, w: width, h: screen.height }, gap * 1.4);
  const side = clamp(180 * scale, width * 0.205, 250 * scale);
  const { left, centre } = columns(
    all,
    { left: side, centre: all.w - side - gap * 1.6 },
    gap * 1.6,
  );
  const header = screen.panel ? 0 : TAP * scale;
  const { top, column } = rows(left, { top: header, column: spare(left.h, [header], 1, gap) }, gap);
  const { rest: meta, menu } = withMenu(top, gap);
  return {
    ...sideColumn(column, clamp(104 * scale, all.h * 0.17, 132 * scale), gap),
    ...stack(centre, gap, screen, contents, {
      banner: contents.bannerHeight,
      prompt: contents.prompt ? (centre.w < ROW_PROMPT * scale ? 92 : 76) * scale : 0,
    }),
    meta,
    menu,
  };
}

/** Divides the screen into zones that never overlap. */
export function arrangeZones(screen: Screen, contents: Contents): Zones {
  return { portrait, landscape, desktop }[screen.arrangement](screen, contents);
}
