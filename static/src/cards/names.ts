import { listOf, noun, t } from '../i18n';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Rank = (typeof RANKS)[number];
export type OneOffRank = Exclude<Rank, '8' | 'T' | 'J' | 'Q' | 'K'>;
export type Suit = (typeof SUITS)[number];

export const rankOf = (card: string) => card[0] as Rank;
export const suitOf = (card: string) => card[1] as Suit;

/** What a card scores as points, or 0 for a Jack, Queen or King. */
export function pointsOf(card: string): number {
  const value = RANKS.indexOf(rankOf(card)) + 1;
  return value <= 10 ? value : 0;
}

/** "9H" or "9" gives "Nine". */
export const rankName = (card: string) => t(`card.rank.${rankOf(card)}`);

/** What a card's corner shows: the language's letter, or its number with `T` for ten. */
export function cornerOf(card: string): string {
  const rank = rankOf(card);
  const lettered = rank === 'A' || rank === 'J' || rank === 'Q' || rank === 'K';
  return lettered ? t(`card.index.${rank}`) : rank;
}

/** A card's name for a sentence, which picks its form: `{card:the}` is "the Nine of hearts". */
export const cardNoun = (card: string) =>
  noun(`card.name.${rankOf(card)}`, { suit: noun(`card.suit.${suitOf(card)}`) });

/** The names of those cards that are in sight, as one list for a sentence. */
export const cardList = (cards: (string | null)[]) =>
  listOf(cards.filter((card) => card !== null).map(cardNoun));

/** "9H" gives "Nine of hearts". It stands alone, so it has a capital in every language. */
export const cardName = (card: string) =>
  cardNoun(card)().replace(/^./, (first) => first.toUpperCase());
