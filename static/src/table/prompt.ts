import { cardName, cardNoun, pointsOf, rankOf, type OneOffRank, type Rank } from '../cards/names';
import { isMessageKey, t } from '../i18n';
import type { Decision } from './decision.svelte';
import { usesOf, type Move, type Verb } from './moves';
import { logEntries, ifItStands } from './narration';
import { shortNameOf } from './players';
import type { GameEvent, Seat, Seating } from './types';

/** A button of the prompt. Without `choose` it is not available, and `detail` says why. */
export interface Option {
  verb: Verb | 'back';
  title: string;
  detail?: string;
  choose?: () => void;
  primary?: boolean;
}

export interface Prompt {
  title: string;
  detail?: string;
  options: Option[];
  /** The card in the hand whose uses these are. */
  beside?: string;
}

/** Whether a Two's or Nine's one-off cannot be aimed at a point card. */
const permanentsOnly = (decision: Decision, card: string) =>
  rankOf(card) === '2' || decision.situation.rules === 'cttl';

/** Why the engine refuses a card, or one use of it. */
export function whyNot(decision: Decision, card: string, verb: Verb): string {
  const { refusals } = decision.situation;
  const code = refusals[card] ?? refusals[`${verb} ${card}`];
  if (code === 'queen' && verb === 'counter') return t('refusal.queen.counter');
  if (code === 'no_target' && verb !== 'oneoff') return t('refusal.no_points');
  if (code === 'no_target' && permanentsOnly(decision, card)) return t('refusal.no_permanent');
  const key = `refusal.${code}`;
  return t(isMessageKey(key) ? key : 'refusal.other');
}

/** Why no legal move aims the picked card at one of theirs, for each use that might have. */
export function whyNotTarget(decision: Decision, picked: string, card: string, inPile: boolean) {
  const { aim, situation } = decision;
  const rank = rankOf(picked);
  const isPermanent = !inPile || rankOf(card) === 'J';
  const reaches =
    rank === 'J'
      ? inPile
      : '29'.includes(rank) && (isPermanent || !permanentsOnly(decision, picked));
  const tooHigh = inPile && pointsOf(picked) > 0 && aim !== 'oneoff';
  const shielded = reaches && aim !== 'scuttle' && situation.view.protected.includes(card);
  if (tooHigh) return t(shielded ? 'refusal.too_high_and_queen' : 'refusal.too_high');
  return shielded ? t('refusal.queen') : undefined;
}

function summary(decision: Decision, card: string, verb: Verb, moves: Move[]): string {
  const [first, second] = moves;
  if (verb === 'points') return t('option.points.detail', { count: pointsOf(card) });
  if (verb === 'take' || verb === 'discard') return t('option.unplayable');
  if (first?.target && !second) {
    const facts = { card: cardNoun(first.target) };
    if (verb !== 'oneoff') return t(`option.on.${verb as 'scuttle' | 'jack'}`, facts);
    const key = `option.on.${rankOf(card) as '2' | '9'}` as const;
    return t(decision.isMine(first.target) ? `${key}.mine` : key, facts);
  }
  return verb === 'scuttle' ? t('option.scuttle.detail') : effectOf(decision, card);
}

function effectOf(decision: Decision, card: string): string {
  const rank = rankOf(card) as Exclude<Rank, 'T'>;
  if (rank === '9' && permanentsOnly(decision, card)) return t('option.effect.9.cttl');
  return t(
    rank === '5' && decision.situation.rules === 'tournament'
      ? 'option.effect.5.tournament'
      : `option.effect.${rank}`,
  );
}

function use(decision: Decision, card: string, verb: Verb): Option {
  const moves = decision.remaining.filter((move) => move.verb === verb);
  const [first, second] = moves;
  const title = t(`option.${verb as Exclude<Verb, 'draw' | 'pass'>}`);
  if (!first) return { verb, title, detail: whyNot(decision, card, verb) };
  const choose = second ? () => (decision.aim = verb) : () => void decision.play(first.text);
  if (verb === 'jack' && decision.isMine(first.target ?? ''))
    return { verb, title: t('option.give'), detail: t('option.give.detail'), choose };
  return { verb, title, detail: summary(decision, card, verb, moves), choose };
}

function uses(decision: Decision, card: string): Prompt {
  const back: Option = { verb: 'back', title: t('option.back'), choose: () => decision.back() };
  const { aim, unconfirmed, fitting } = decision;
  const offered = (verbs: Verb[]) => [...new Set(verbs)].map((verb) => use(decision, card, verb));
  if (aim)
    return {
      title: t(`prompt.aim.${aim as 'scuttle' | 'jack' | 'oneoff'}`),
      detail: t('prompt.aim.detail'),
      options: [back],
    };
  if (unconfirmed) {
    const kind = decision.isMine(unconfirmed[0]) ? '.mine' : unconfirmed.length > 1 ? '.pile' : '';
    return {
      title: t(`prompt.doubt${kind}`, { card: cardNoun(unconfirmed[0]) }),
      options: [...offered(decision.remaining.map((move) => move.verb)), back],
    };
  }
  const options = offered([...usesOf(card), ...fitting.map((move) => move.verb)]);
  if (decision.situation.view.phase === 'seven')
    return { title: t('prompt.seven.card', { card: cardNoun(card) }), options };
  return { title: cardName(card), options, beside: card };
}

function counter(decision: Decision): Prompt {
  const { view, seat, refusals } = decision.situation;
  const pending = view.pending!;
  const move = decision.fitting[0] ?? decision.find('counter');
  const held = Object.keys(refusals)
    .find((key) => /^(counter )?2.$/.test(key))
    ?.slice(-2);
  return {
    title: t(`prompt.counter.${rankOf(pending.counters.at(-1) ?? pending.card) as OneOffRank}`),
    detail: ifItStands(pending, view.turn, seat),
    options: [
      {
        verb: 'counter',
        title: t('option.counter'),
        detail: move
          ? cardName(move.cards[0] ?? '')
          : held
            ? whyNot(decision, held, 'counter')
            : t('refusal.no_two'),
        choose: move && (() => void decision.play(move.text)),
      },
      {
        verb: 'resolve',
        title: t('option.resolve'),
        primary: true,
        choose: () => void decision.play('resolve'),
      },
    ],
  };
}

/** A Three's pick, or a discard: the cards are picked first, so a slip of the finger costs nothing. */
function confirmation(decision: Decision, phase: 'three' | 'four' | 'five' | 'limit'): Prompt {
  const { picked, wanted } = decision;
  const [move] = decision.fitting;
  const [card] = picked;
  const verb = phase === 'three' ? 'take' : 'discard';
  const detail =
    card && wanted === 1
      ? move
        ? cardName(card)
        : whyNot(decision, card, verb)
      : t('option.picked', { picked: picked.length, count: wanted });
  const choose = move && (() => void decision.play(move.text));
  return {
    title: t(`prompt.${phase}`, { count: wanted }),
    detail: t(`prompt.${phase}.detail`),
    options: [{ verb, title: t(`option.${verb}`), detail, primary: true, choose }],
  };
}

/** What the strip above the hand says and offers. */
export function promptFor(
  decision: Decision,
  toMove: Seat | null,
  seating: Seating,
  events: GameEvent[],
): Prompt {
  const { view, seat } = decision.situation;
  const { phase, pending } = view;
  const latest = logEntries(events.slice(-2), seating).at(-1)?.text;
  if (phase === 'over' || toMove === null)
    return { title: t('prompt.over'), detail: latest, options: [] };
  if (!decision.open) {
    const detail = phase === 'counter' && pending ? ifItStands(pending, view.turn, seat) : latest;
    const title =
      toMove === seat
        ? t('prompt.turn')
        : t(`prompt.wait.${phase}`, { name: shortNameOf(seating.players[toMove]) });
    return { title, detail, options: [] };
  }
  if (phase === 'counter') return counter(decision);
  if (phase !== 'turn' && phase !== 'seven') return confirmation(decision, phase);
  const [card] = decision.picked;
  if (card) return uses(decision, card);
  if (phase === 'seven')
    return { title: t('prompt.seven'), detail: t('prompt.seven.detail'), options: [] };
  const full = decision.situation.refusals.draw === 'hand_full' ? t('prompt.turn.full') : '';
  return {
    title: t('prompt.turn'),
    detail: `${latest ?? t('prompt.turn.detail')} ${full}`,
    options: [],
  };
}
