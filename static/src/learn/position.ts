import { RANKS } from '../cards/names';
import type { Lesson } from './lessons';

const cards = (text = '') => text.split(' ').filter(Boolean);

/** A lesson's first position, as the engine reads it. */
export function positionOf({ hands, points, deck, opening }: Lesson) {
  const named = [...hands, ...points, deck].flatMap((text) => cards(text));
  const rest = [...'CDHS']
    .flatMap((suit) => [...RANKS].map((rank) => rank + suit))
    .filter((card) => !named.includes(card));
  return {
    rules: 'cttl',
    turn: opening ? 1 : 0,
    hands: hands.map((hand) => cards(hand)),
    points: points.map((side) => cards(side).map((card) => [card])),
    permanents: [[], []],
    deck: [...cards(deck), ...rest],
    scrap: [],
  };
}
