import { route } from '../router.svelte';
import type { Aim, Idea, Theme } from './types';

export const AIMS: Aim[] = ['win_now', 'survive', 'win_in_two', 'win_in_three'];

/** Each idea, and the card that stands for it. */
export const IDEAS: Record<Idea, string> = {
  ace: 'AS',
  two: '2C',
  counter: '2H',
  bait: '2D',
  three: '3C',
  four: '4D',
  low_card: '5S',
  six: '6H',
  freeze: '9D',
  scuttle: 'TS',
  jack: 'JC',
  queen: 'QH',
  king: 'KS',
};

export const isIdea = (theme: string): theme is Idea => Object.hasOwn(IDEAS, theme);

/** The theme that the address asks for, if it is one. */
export function chosenTheme(): Theme | undefined {
  const asked = route.query.get('theme')?.trim().toLowerCase() ?? '';
  return isIdea(asked) ? asked : AIMS.find((aim) => aim === asked);
}
