import { findMessage, loadAllEnglish, locale } from './catalogue.svelte';
import type { MessageKey } from './keys';

export { loadTranslation, locale } from './catalogue.svelte';
export type { MessageKey };
export type MessageParams = Record<string, string | number>;

export function isMessageKey(key: string): key is MessageKey {
  return findMessage(key) !== undefined;
}

export function t(key: MessageKey, params: MessageParams = {}): string {
  const message = findMessage(key);
  if (message === undefined) {
    loadAllEnglish();
    return '';
  }
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(locale()).select(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}
