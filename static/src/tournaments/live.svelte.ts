import { untrack } from 'svelte';
import { http } from '../api/http';
import { on, onConnect, request } from '../api/socket.svelte';
import { session } from '../session.svelte';
import { botNames } from '../ui/names';
import { Resource } from '../ui/resource.svelte';
import type { Match, Page, Score } from './types';

/** A push is only a hint, so the page is also fetched now and then. */
const POLL_MS = 30_000;
/** Moves raise no version. */
const SCORES_MS = 3000;
/** A large tournament's answer may be some seconds old. */
const CATCH_UP_MS = 2000;

/** A tournament's page, its running scores and the site's date, kept live for a component. */
export class LiveTournament {
  readonly resource: Resource<Page>;
  /** By match. */
  scores = $state.raw<Record<string, Score>>({});

  /** What the director has opened a dialog for. */
  ruling = $state.raw<{ act: 'result' | 'replay'; match: Match } | null>(null);
  /** The latest version that a push has named. */
  #heard = $state(0);
  #tick = $state(performance.now());
  #dated = $state.raw({ now: 0, at: 0 });

  constructor(idOrCode: () => string) {
    this.resource = new Resource(async () => {
      const path = { tournament_id: idOrCode() };
      const page = await http.get('/api/tournaments/{tournament_id}', { path });
      page.bot_names.forEach((name) => botNames.add(name));
      this.#dated = { now: page.now, at: (this.#tick = performance.now()) };
      return page;
    }).keepFresh(() => session.me, POLL_MS);

    const id = $derived(this.resource.value?.tournament_id);
    const playing = $derived.by(() => {
      const page = this.resource.value;
      return !page?.real_cards && !!page?.matches.some(({ status }) => status === 'playing');
    });
    $effect(() => (id ? untrack(() => this.#follow(id)) : undefined));
    $effect(() => {
      if (!this.resource.value || this.resource.value.version >= this.#heard) return;
      const timer = setTimeout(this.reload, CATCH_UP_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => (id && playing ? this.#pollScores(id) : undefined));
    $effect(() => {
      const timer = setInterval(() => (this.#tick = performance.now()), 500);
      return () => clearInterval(timer);
    });
  }

  reload = () => this.resource.reload();

  /** The seconds left until a date, by the site's clock and not the device's. */
  until(date: number): number {
    return Math.max(0, date - this.#dated.now - (this.#tick - this.#dated.at) / 1000);
  }

  #follow(tournament_id: string): () => void {
    this.#heard = 0;
    this.ruling = null;
    const stops = [
      on('tournament:changed', (change) => {
        if (change.tournament_id !== tournament_id) return;
        this.#heard = change.version;
        if (change.version > (this.resource.value?.version ?? 0)) void this.reload();
      }),
      // Whatever changed before the server heard this has been missed.
      onConnect(() => request('tournament:follow', { tournament_id }).then(this.reload)),
    ];
    return () => {
      stops.forEach((stop) => stop());
      void request('tournament:unfollow', { tournament_id });
    };
  }

  #pollScores(tournament_id: string): () => void {
    const load = async () => {
      if (document.hidden) return;
      // A score that cannot be fetched goes, rather than stand still.
      const { scores } = await http
        .get('/api/tournaments/{tournament_id}/scores', { path: { tournament_id } })
        .catch(() => ({ scores: [] }));
      this.scores = Object.fromEntries(scores.map((score) => [score.match_id, score]));
    };
    const timer = setInterval(load, SCORES_MS);
    void load();
    return () => clearInterval(timer);
  }
}
