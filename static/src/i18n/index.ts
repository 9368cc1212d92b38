import type english from './en.json';

export type MessageKey = keyof typeof english;
/** Text with `{name}` placeholders, or its plural forms, chosen by the `count` parameter. */
type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Catalogue = Record<MessageKey, Message>;

const TRANSLATIONS = import.meta.glob<Partial<Catalogue>>(['./*.json', '!./en.json'], {
  import: 'default',
});

// The build parts the English catalogue in two: see bundling/first-game.ts.
const FIRST = import.meta.glob<object>('./en.json', {
  query: '?first',
  import: 'default',
  eager: true,
});

let messages: Catalogue = Object.assign({}, ...Object.values(FIRST));
let language = 'en';

/** Fetch the messages that neither the home page nor a game uses. */
export async function loadLaterMessages(): Promise<void> {
  const { default: later } = await import('./later');
  messages = Object.assign({}, ...Object.values(later), messages);
}

/** Use the visitor's first language that has a catalogue here; English fills any gaps. */
export async function loadTranslation(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  const found = wanted.find((tag) => tag === 'en' || `./${tag}.json` in TRANSLATIONS);
  if (!found || found === 'en') return;
  messages = { ...messages, ...(await TRANSLATIONS[`./${found}.json`]().catch(() => ({}))) };
  language = document.documentElement.lang = found;
}

/** The language in use, for `Intl` formatters. */
export function locale(): string {
  return language;
}

export function isMessageKey(key: string): key is MessageKey {
  return key in messages;
}

export function t(key: MessageKey, params: Record<string, string | number> = {}): string {
  const message = messages[key];
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(language).select(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}
