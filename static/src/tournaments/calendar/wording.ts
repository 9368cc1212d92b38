import type { Schemas } from '../../api/types';
import { locale, t } from '../../i18n';
import { describeTable, joinParts, lengthName } from '../../lobby/choices';
import { dateText } from '../../ui/format';
import { shownName } from '../../ui/names';

type Summary = Schemas['TournamentSummary'];

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** "1 hour, 30 minutes", to the nearest `step` minutes. Two days or more are given in days. */
export function spanText(seconds: number, step = 5): string {
  const part = (count: number, unit: string) =>
    count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });
  if (seconds >= 2 * 86400) return part(Math.round(seconds / 86400), 'day');
  if (seconds < 60) return part(Math.round(seconds), 'second');
  const minutes = Math.max(step, step * Math.round(seconds / 60 / step));
  const parts = [
    minutes >= 60 && part(Math.floor(minutes / 60), 'hour'),
    minutes % 60 > 0 && part(minutes % 60, 'minute'),
  ].filter((each) => each !== false);
  return new Intl.ListFormat(locale(), { type: 'unit' }).format(parts);
}

export const dayAndTime = (seconds: number) =>
  dateText(seconds, { weekday: 'long', hour: 'numeric', minute: '2-digit' });

/** When it is or was, in the viewer's own zone, or how it stands. */
export function whenText({ status, starts_at, winners, bot_names }: Summary): string {
  if (status === 'open') return starts_at ? dayAndTime(starts_at) : t('events.when.hand');
  if (status !== 'over' || !winners.length) return t(`events.when.${status}`);
  const shown = winners.map((username) => shownName(username, bot_names.includes(username)));
  const names = new Intl.ListFormat(locale()).format(shown);
  return t('events.when.won', { count: winners.length, names });
}

export function termsText(event: Summary): string {
  return joinParts(
    t(`events.kind.${event.league ? 'league' : event.format}`),
    event.rated && t('lobby.rated'),
    event.real_cards ? t('events.realCards') : describeTable(event),
    event.real_cards && event.best_of > 1 && lengthName(event.best_of),
    event.entrant_count > 0 && t('events.players', { count: event.entrant_count }),
  );
}
