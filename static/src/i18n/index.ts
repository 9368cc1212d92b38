import { findMessage, loadEverything, locale } from './catalogue.svelte';
import type { MessageKey } from './keys';

export { locale };
export type { MessageKey };

/** Words that inflect. A message names the form that its sentence needs: `{card:the}`. */
export type Noun = (form?: string) => string;
export type MessageParams = Record<string, string | number | Noun>;
type Forms = Record<string, string>;

const PLURALS = new Intl.PluralRules(locale());
// A rating of 1500 has no separator.
const NUMBERS = new Intl.NumberFormat(locale(), { useGrouping: 'min2' });

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Keeps a Hebrew or Arabic name from drawing the numbers and names beside it into its own order. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

export function isMessageKey(key: string): key is MessageKey {
  return findMessage(key) !== undefined;
}

/** The form that agrees with a number, or with a noun's gender. */
function agreeing(forms: Forms, value: MessageParams[string] | undefined): string {
  if (value === undefined) return forms.other;
  const form = typeof value === 'function' ? value('gender') : PLURALS.select(Number(value));
  return forms[`=${value}`] ?? forms[form] ?? forms.other;
}

function format(key: MessageKey, params: MessageParams, form?: string): string {
  const message = findMessage(key);
  if (message === undefined) {
    loadEverything();
    return '';
  }
  const forms = typeof message === 'string' ? { other: message } : message;
  const text = (form && forms[form]) || agreeing(forms, params.count);
  return text.replace(/\{(\w+)(?::(\w+)|\|([^{}]+))?\}/g, (placeholder, name, wanted, choices) => {
    if (choices) {
      const pairs = choices.split('|').map((choice: string) => choice.split('='));
      return agreeing(Object.fromEntries(pairs), params[name]);
    }
    const value = params[name] ?? placeholder;
    if (typeof value === 'function') return value(wanted);
    return typeof value === 'number' ? NUMBERS.format(value) : isolated(String(value));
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
    form === 'gender' && items.length > 1
      ? 'plural'
      : new Intl.ListFormat(locale(), options).format(
          items.map((item) => (typeof item === 'string' ? isolated(item) : item(form))),
        );
}
