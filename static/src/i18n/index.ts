import { findMessage, loadAllEnglish, locale } from './catalogue.svelte';
import type { MessageKey } from './keys';

export { loadTranslation, locale } from './catalogue.svelte';
export type { MessageKey };

/** Words that inflect. A message names the form that its sentence needs: `{card:the}`. */
export type Noun = (form?: string) => string;
export type MessageParams = Record<string, string | number | Noun>;

export function isMessageKey(key: string): key is MessageKey {
  return findMessage(key) !== undefined;
}

function format(key: MessageKey, params: MessageParams, form?: string): string {
  const message = findMessage(key);
  if (message === undefined) {
    loadAllEnglish();
    return '';
  }
  const forms: Record<string, string> = typeof message === 'string' ? { other: message } : message;
  const plural = () => new Intl.PluralRules(locale()).select(Number(params.count));
  const text = forms[form ?? ('count' in params ? plural() : 'other')] ?? forms.other;
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (placeholder, name, wanted) => {
    const value = params[name] ?? placeholder;
    return typeof value === 'function' ? value(wanted) : String(value);
  });
}

export const t = (key: MessageKey, params: MessageParams = {}) => format(key, params);

/** A message whose entry lists its forms. Each language has the forms that its grammar needs. */
export function noun(key: MessageKey, params: MessageParams = {}): Noun {
  return (form) => format(key, params, form);
}

/** "A, B and C", with each in the form that the sentence asks for. */
export function listOf(items: (string | Noun)[], options?: Intl.ListFormatOptions): Noun {
  return (form) =>
    new Intl.ListFormat(locale(), options).format(
      items.map((item) => (typeof item === 'string' ? item : item(form))),
    );
}
