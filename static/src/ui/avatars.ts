/** The drawings in assets/creatures.svg. */
export const CREATURES = [
  'crab',
  'crab_pirate',
  'crab_dandy',
  'octopus',
  'octopus_queen',
  'octopus_rose',
  'cuttlefish',
  'cuttlefish_king',
  'cuttlefish_glasses',
] as const;

/** Each colour is a hue in OKLCH, so that all of them are equally light. */
export const HUES = {
  coral: 35,
  amber: 80,
  kelp: 140,
  lagoon: 190,
  ocean: 245,
  violet: 300,
  rose: 355,
};

export type Creature = (typeof CREATURES)[number];
export type Colour = keyof typeof HUES;

export const COLOURS = Object.keys(HUES) as Colour[];

/** What to draw for a player. One who has chosen nothing has a colour that follows their name. */
export function lookOf(name: string, avatar?: string | null) {
  const [creature, colour] = (avatar?.split(':') ?? []) as [Creature?, Colour?];
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return { creature, colour: colour ?? COLOURS[sum % COLOURS.length] };
}
