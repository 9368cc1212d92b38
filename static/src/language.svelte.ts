import { http } from './api/http';
import { locale } from './i18n';
import { session, type Me } from './session.svelte';
import { site } from './site.svelte';

/** Remember a language, in this browser and in the account, and show the page in it. */
export async function chooseLanguage(language: string): Promise<void> {
  await http.put('/api/language', { body: { language } });
  site.chosen_language = language;
  if (language !== locale()) location.reload();
}

/** An account's choice wins. One that has made none learns this page's, for its mail and push. */
async function agreeWith({ language, language_chosen }: Me): Promise<void> {
  if (language && language_chosen) {
    if (language !== site.chosen_language && site.languages.includes(language))
      await chooseLanguage(language);
  } else if (site.chosen_language || (language ?? site.default_language) !== locale()) {
    await http.put('/api/language', { body: { language: site.chosen_language } });
  }
}

export function followAccountLanguage(): void {
  let agreed: number | undefined;
  $effect(() => {
    const { me } = session;
    if (me?.player_id === agreed) return;
    agreed = me?.player_id;
    // After a failure, the next change to the session tries again.
    if (me) agreeWith(me).catch(() => (agreed = undefined));
  });
}
