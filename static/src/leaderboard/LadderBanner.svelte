<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../i18n';
  import Podium from './Podium.svelte';
  import Tabs from './Tabs.svelte';

  interface Props {
    tab: 'ratings' | 'season';
    leaders: ComponentProps<typeof Podium>['leaders'];
    lead: Snippet;
    /** The viewer's own place. */
    children: Snippet;
  }

  /** The top of both of the leaderboard's tabs. */
  let { tab, leaders, lead, children }: Props = $props();

  const tabs = $derived([
    { href: '/leaderboard', label: t('leaderboard.tab.ratings'), current: tab === 'ratings' },
    {
      href: '/leaderboard/seasons/current',
      label: t('leaderboard.tab.season'),
      current: tab === 'season',
    },
  ]);
</script>

<div class="banner stack">
  <div>
    <div class="heading cluster">
      <h1>{t('nav.leaderboard')}</h1>
      <Tabs label={t('leaderboard.tabs')} {tabs} />
    </div>
    <p class="soft">{@render lead()}</p>
  </div>
  <div class="podium"><Podium {leaders} /></div>
  <div class="own">{@render children()}</div>
</div>

<style>
  .heading {
    justify-content: space-between;
  }
  p {
    margin-top: var(--space-2);
  }
  .own {
    min-height: 4.4rem;
  }
  @media (width >= 50rem) {
    .banner {
      grid-template-columns: minmax(0, 32rem) 27rem;
      align-items: end;
      justify-content: space-between;
      column-gap: var(--space-5);
    }
    .podium {
      grid-area: 1 / 2 / 3;
    }
    .own {
      align-self: start;
    }
  }
</style>
