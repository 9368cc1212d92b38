import { cardName, cardNoun } from '../cards/names';
import { t } from '../i18n';
import type { Controls } from './controls.svelte';
import type { Placed } from './layout/cards';
import type { Move } from './moves';

export type Marks = ReturnType<typeof marksOf>;

/** Everything about a card that shows on it. */
export function marksOf({ key, area, seat }: Placed, controls: Controls, suggestion: Move | null) {
  const { decision, gestures } = controls;
  const { view } = decision.situation;
  const candidate = decision.candidates.includes(key);
  const target = decision.targets.includes(key);
  const picked = decision.picked.includes(key);
  const mine = area === 'hand' && seat === decision.situation.seat;
  const besideShown = area === 'stage' && view.phase === 'seven';
  const frozen = view.frozen.includes(key);
  return {
    candidate,
    picked,
    target,
    own: target && seat === decision.situation.seat,
    frozen,
    shielded: view.protected.includes(key),
    aimed: view.pending?.target === key,
    suggested: !picked && !!suggestion && [...suggestion.cards, suggestion.target].includes(key),
    dimmed:
      decision.open && (candidate || mine || besideShown) && !frozen && !decision.playable(key),
    hovered: gestures.hovered === key && (candidate || target),
    focused: controls.focused === key,
    carried: controls.carried?.key === key,
  };
}

/** A card's name with all that its marks say, for a screen reader. */
export function labelOf(card: string, marks: Marks, piles: string[][]): string {
  const pile = piles.find((cards) => cards.length > 1 && cards.includes(card));
  const name = !pile
    ? cardName(card)
    : t(pile[0] === card ? 'mark.jacks' : 'mark.on', {
        card: cardNoun(card),
        under: cardNoun(pile[0]),
        count: pile.length - 1,
      });
  const states = (['target', 'frozen', 'shielded', 'aimed', 'suggested'] as const)
    .filter((mark) => marks[mark])
    .map((mark) => t(`mark.${mark}`, { card: cardNoun(card) }));
  return [name, ...states].join(', ');
}
