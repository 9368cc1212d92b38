import type { Schemas } from './api/types';

type Site = Pick<Schemas['SiteFacts'], 'club' | 'ranked_rules' | 'providers'> & {
  languages: string[];
  default_language: string;
  /** What was picked in this browser. */
  chosen_language: string | null;
};

const written = document.querySelector<HTMLMetaElement>('meta[name="cuttle-site"]')?.content;

/**
 * Whose site this is. The server writes it into every page, so the first paint has the club's
 * name. `npm run dev` serves its own page, and so shows the defaults.
 */
export const site: Site = $state({
  club: { name: 'Cuttle Club', line: null, chat_url: null, time_zone: 'UTC' },
  ranked_rules: 'cttl',
  providers: [],
  languages: ['en'],
  default_language: 'en',
  chosen_language: null,
  ...JSON.parse(written ?? '{}'),
});
