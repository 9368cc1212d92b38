import account from './en.account.json';
import art from './en.art.json';
import look from './en.look.json';
import people from './en.people.json';
import study from './en.study.json';
import table from './en.table.json';

const english = { ...look, ...art, ...table, ...people, ...account, ...study };

export type MessageKey = keyof typeof english;
/** Text with `{name}` placeholders, or its plural forms, chosen by the `count` parameter. */
type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Catalogue = Record<MessageKey, Message>;

const TRANSLATIONS = import.meta.glob<Partial<Catalogue>>(['./*.json', '!./en*.json'], {
  import: 'default',
});

let messages: Catalogue = english;
let language = 'en';

/** Use the visitor's first language that has a catalogue here; English fills any gaps. */
export async function loadTranslation(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  const found = wanted.find((tag) => tag === 'en' || `./${tag}.json` in TRANSLATIONS);
  if (!found || found === 'en') return;
  messages = { ...english, ...(await TRANSLATIONS[`./${found}.json`]().catch(() => ({}))) };
  language = document.documentElement.lang = found;
}

/** The language in use, for `Intl` formatters. */
export function locale(): string {
  return language;
}

export function isMessageKey(key: string): key is MessageKey {
  return key in english;
}

export function t(key: MessageKey, params: Record<string, string | number> = {}): string {
  const message = messages[key];
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(language).select(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}
