import { untrack } from 'svelte';
import { requestAttention, clearAttention, isAttentive } from '../attention';
import { t } from '../i18n';
import { play } from '../sound';
import type { Snapshot } from './types';
import { describeResult } from './wording';

/** Sounds the end of a game, and calls a player back to a tab that needs them. */
export function watchForAlerts(read: () => Snapshot | null): void {
  let before: Snapshot | undefined;

  function notify(text: string): void {
    if (!isAttentive()) play('turn');
    requestAttention(text);
  }

  function compare(now: Snapshot): void {
    const { seat } = now;
    if (seat === null) return;
    const other = 1 - seat;
    if (now.status === 'over' && before?.status === 'playing') {
      play(now.outcome?.winner === other ? 'lose' : 'win');
      requestAttention(describeResult(now).title);
    } else if (now.to_move === seat && (before?.to_move !== seat || before.ply !== now.ply))
      notify(t('prompt.turn'));
    else if (now.draw_offer === other && before?.draw_offer !== other) notify(t('alert.draw'));
    else if (now.rematch?.offers[other] && !before?.rematch?.offers[other])
      notify(t('alert.rematch'));
    else if (now.to_move === other) clearAttention();
  }

  $effect(() => {
    const now = read();
    if (!now) return;
    untrack(() => compare(now));
    before = now;
  });
}
