<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';
  import { labelledName } from './botName';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    player: ComponentProps<typeof PlayerName>['player'];
    online?: boolean;
    detail?: string;
    /** Goes under the detail. */
    more?: Snippet;
    /** Buttons, which a screen reader hears grouped under the player's name. */
    children: Snippet;
  }

  let { player, online, detail, more, children }: Props = $props();
</script>

<li>
  <Avatar {player} {online} />
  <div class="grow">
    <PlayerName {player} />
    {#if detail}<p class="soft data">{detail}</p>{/if}
    {#if more}<p>{@render more()}</p>{/if}
  </div>
  <div role="group" aria-label={labelledName(player)}>{@render children()}</div>
</li>

<style>
  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  [role='group'] {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  [role='group'] > :global(.square:last-child) {
    margin-right: -0.7rem;
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
  /* The rating drops below a long name rather than cutting it short. */
  .grow > :global(.player) {
    flex-wrap: wrap;
    row-gap: 0;
    line-height: 1.3;
  }
  @media (width < 24rem) {
    li {
      gap: var(--space-2);
    }
  }
</style>
