import { describe, expect, it, vi } from 'vitest';
import { describeEvent, ifItStands, logEntries } from './narration';
import type { GameEvent, Seating } from './types';

type Effect = GameEvent['effects'][number];

const players = [{ username: 'north' }, { username: 'south' }];
const seenBy = (seat: number | null): Seating => ({ players, seat });
const effect = (kind: Effect['kind'], seat: number | null, ...cards: Effect['cards']) => ({
  kind,
  seat,
  cards,
});
const event = (seat: number, move: string, ...effects: Effect[]): GameEvent => ({
  seat,
  move,
  effects,
});

describe('a move in words', () => {
  it('says "you" to the player who made it, and their name to everyone else', () => {
    const scuttle = event(0, 'scuttle 9H 7C');
    const rest = 'scuttled the Seven of clubs with the Nine of hearts.';
    expect([0, 1, null].map((seat) => describeEvent(scuttle, seenBy(seat)))).toEqual([
      `You ${rest}`,
      `north ${rest}`,
      `north ${rest}`,
    ]);
  });

  it('names the cards in sight, and counts the others', () => {
    const draw = (...cards: Effect['cards']) =>
      describeEvent(event(1, 'draw', effect('draw', 1, ...cards)), seenBy(0));
    expect(draw('AS', 'TD')).toBe('south drew the Ace of spades and the Ten of diamonds.');
    expect([draw(null), draw(null, null), draw()]).toEqual([
      'south drew a card.',
      'south drew 2 cards.',
      'south drew nothing.',
    ]);
  });

  it('names the card that a Nine froze, and not the Jack that it scrapped', () => {
    const nine = [
      event(0, 'oneoff 9H 7C'),
      event(
        1,
        'resolve',
        effect('resolved', 0, '9H'),
        effect('return', 1, '7C'),
        effect('scrap', null, 'JD'),
        effect('freeze', null, '7C'),
      ),
    ];
    expect(logEntries(nine, seenBy(1)).map(({ text }) => text)).toEqual([
      'north aimed the Nine of hearts at the Seven of clubs. The Nine took effect. ' +
        'You took the Seven of clubs back into hand. That scrapped the Jack of diamonds. ' +
        'The Seven of clubs is frozen for a turn.',
    ]);
  });

  it('never shows the placeholder name of a deleted account', () => {
    const deleted = {
      players: [{ username: 'Deleted785670645617', kind: 'deleted' as const }],
      seat: null,
    };
    expect(describeEvent(event(0, 'pass'), deleted)).toBe('Deleted player passed.');
  });
});

it('tells each reader what a one-off will do if it stands', () => {
  const four = (counters: string[], reader: number | null) =>
    ifItStands({ card: '4C', target: null, counters }, 0, reader);
  expect([
    four([], 0),
    four([], 1),
    four([], null),
    four(['2H'], 0),
    four(['2H', '2S'], 1),
  ]).toEqual([
    'If it stands, they discard two cards.',
    'If it stands, you discard two cards.',
    'If it stands, two cards must be discarded.',
    'If it stands, the Four fails.',
    'If it stands, so does the Four: you discard two cards.',
  ]);
});

it('lets a language conjugate its verbs and decline its cards', async () => {
  const german = {
    'card.suit.H': 'Herz',
    'card.name.J': { other: '{suit}-Bube', acc: 'den {suit}-Buben', dat: 'dem {suit}-Buben' },
    'card.name.9': { other: '{suit}-Neun', acc: 'die {suit}-Neun', dat: 'der {suit}-Neun' },
    'log.you.aimed': 'Du hast mit {cards:dat} auf {target:acc} gezielt.',
    'log.other.aimed': '{name} hat mit {cards:dat} auf {target:acc} gezielt.',
  };
  vi.resetModules();
  vi.doMock('../i18n/bundled', () => ({ default: german }));
  const translated = await import('./narration');
  vi.doUnmock('../i18n/bundled');
  expect(
    [0, 1].map((seat) => translated.describeEvent(event(0, 'oneoff 9H JH'), seenBy(seat))),
  ).toEqual([
    'Du hast mit der Herz-Neun auf den Herz-Buben gezielt.',
    'north hat mit der Herz-Neun auf den Herz-Buben gezielt.',
  ]);
});
