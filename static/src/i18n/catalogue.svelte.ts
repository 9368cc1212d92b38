import bundled from './bundled';

/** Text with `{name}` placeholders, or its plural forms, chosen by the `count` parameter. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Catalogue = Partial<Record<string, Message>>;

const LANGUAGES = import.meta.glob<Catalogue>('./*/index.ts', { import: 'default' });
const fileOf = (language: string) => `./${language}/index.ts`;

let language = 'en';
let translation: Catalogue = {};
let english = $state.raw<Catalogue>({});
let englishRequest: Promise<unknown> | undefined;

/** Use the visitor's first language that has a catalogue here; English fills any gaps. */
export async function loadTranslation(): Promise<void> {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  const found = wanted.find((tag) => fileOf(tag) in LANGUAGES);
  if (!found || found === 'en') return;
  translation = await LANGUAGES[fileOf(found)]().catch(() => ({}));
  language = document.documentElement.lang = found;
}

/** Fetch all of English, for a key that the build could not see. What shows it is then redrawn. */
export function loadAllEnglish(): void {
  englishRequest ??= LANGUAGES[fileOf('en')]().then(
    (all) => (english = all),
    () => (englishRequest = undefined),
  );
}

/** The language in use, for `Intl` formatters. */
export function locale(): string {
  return language;
}

export function findMessage(key: string): Message | undefined {
  return translation[key] ?? bundled[key] ?? english[key];
}
