<script lang="ts">
  import { t } from '../i18n';
  import Avatar from '../ui/Avatar.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import type { PastSeason } from './types';
  import { seasonName, seasonUrl } from './wording';

  /** Finished seasons with their winners. `shown` is the one whose table is on the page. */
  let { seasons, shown }: { seasons: PastSeason[]; shown: string } = $props();
</script>

{#if seasons.length}
  <Panel title={t('season.past')}>
    <ul class="rows">
      {#each seasons as { season, winners } (season)}
        <li>
          <Avatar player={winners[0]} />
          <div class="grow">
            <a
              class="small"
              href={seasonUrl(season)}
              aria-current={season === shown ? 'page' : undefined}
            >
              {seasonName(season)}
            </a>
            <p>
              {#each winners as { username } (username)}<PlayerName player={{ username }} />{/each}
            </p>
          </div>
          <span class="soft small data">{t('season.earned', { count: winners[0].points })}</span>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  a {
    display: inline-block;
    min-height: 1.5rem;
  }
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
