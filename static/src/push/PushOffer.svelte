<script lang="ts">
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { settle } from '../ui/settle';
  import { toast } from '../ui/toast.svelte';
  import { memory } from './memory.svelte';
  import Obstacle from './Obstacle.svelte';
  import { PushSwitch } from './switch.svelte';

  /** Offers push where it plainly helps. The browser asks for permission only after a yes. */
  let { about = 'turn' }: { about?: 'turn' | 'challenge' | 'tournament' } = $props();

  const ASK_AGAIN_MS = 30 * 86_400_000;

  const push = new PushSwitch();
  // Where push cannot work there is nothing to offer. The settings page says why.
  const possible = push.obstacle === null || push.obstacle === 'homeScreen';
  const wanted = $derived(
    session.me !== null &&
      memory.current.owner !== session.me.username &&
      Date.now() - memory.current.declinedAt > ASK_AGAIN_MS,
  );

  async function accept(): Promise<void> {
    if (await push.turnOn()) toast(t('push.turnedOn'));
  }
</script>

{#if possible && wanted}
  <div class="offer themed" role="group" aria-label={t('push.title')}>
    <Icon name="bell" size="1.4em" />
    <div class="words small">
      <p><strong>{t(`push.offer.${about}`)}</strong></p>
      {#if push.obstacle}<Obstacle obstacle={push.obstacle} />{/if}
      {#if push.problem}<p role="alert">{push.problem}</p>{/if}
    </div>
    <div class="cluster" {@attach settle(push.obstacle)}>
      {#if !push.obstacle}
        <Button size="small" busy={push.busy} onclick={accept}>{t('push.offer.yes')}</Button>
      {/if}
      <Button size="small" variant="ghost" onclick={() => memory.save({ declinedAt: Date.now() })}>
        {t('push.offer.no')}
      </Button>
    </div>
  </div>
{/if}

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--brass-wash);
  }
  .words {
    flex: 1 1 12rem;
  }
</style>
