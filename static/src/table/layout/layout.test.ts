import { expect, it } from 'vitest';
import { RANKS, SUITS } from '../../cards/names';
import type { View } from '../types';
import { layCards } from './cards';
import { measureScreen } from './screen';
import { arrangeZones } from './zones';

const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const PHONES = [
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
];

/** The shortest side of what can be tapped of any card in the hand, and in the spread scrap. */
function smallestTargets([width, height]: number[], held: number, scrapped: number) {
  const [hand, scrap] = [DECK.slice(0, held), DECK.slice(held, held + scrapped)];
  const view = {
    hands: [hand, null],
    hand_sizes: [held, 2],
    points: [[], []],
    permanents: [[], []],
    shown: [],
    scrap,
  } as unknown as View;
  const screen = measureScreen(width, height);
  const zones = arrangeZones(screen, {
    bannerHeight: 0,
    prompt: true,
    tray: scrapped,
    hand: { near: held, far: 2 },
    field: { near: 0, far: 0 },
    farExposed: false,
  });
  const { groups } = layCards(view, 0, scrap, zones, screen);
  const [inHand, inTray] = ['near-hand', 'tray'].map((id) => {
    const cards = groups.find((group) => group.id === id)?.cards ?? [];
    return Math.round(Math.min(...cards.flatMap(({ strip }) => [strip.w, strip.h])));
  });
  return { hand: inHand, tray: inTray };
}

it('lays a Classic hand of 22 in rows that are easy to tap', () => {
  for (const phone of PHONES) expect(smallestTargets(phone, 22, 0).hand).toBeGreaterThanOrEqual(38);
});

it('gives a Three 44 px a choice on a small phone, up to a scrap of 40', () => {
  for (let count = 1; count <= 40; count++)
    expect(smallestTargets([360, 640], 3, count).tray).toBeGreaterThanOrEqual(44);
});

it('leaves 24 px of every card, however the deck is split between the hand and the scrap', () => {
  for (const phone of PHONES)
    for (let held = 1; held < 50; held++) {
      const { hand, tray } = smallestTargets(phone, held, 50 - held);
      expect(Math.min(hand, tray), `${phone} with ${held} held`).toBeGreaterThanOrEqual(24);
      expect(smallestTargets(phone, held, 0).hand, `${phone} with ${held}`).toBeGreaterThanOrEqual(
        24,
      );
    }
});

it('follows the browser’s text size as far as the cards still fit', () => {
  expect([1, 1.25, 2].map((text) => measureScreen(1366, 768, text).scale)).toEqual([
    1,
    1.25,
    768 / 510,
  ]);
  expect(measureScreen(390, 844, 2).scale).toBeCloseTo(1.39, 2);
});
