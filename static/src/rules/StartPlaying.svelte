<script lang="ts">
  import { t } from '../i18n';
  import { gameWithPerson } from '../lobby/games';
  import { search, seek } from '../lobby/play.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';
  import Cards from './Cards.svelte';

  const own = $derived(gameWithPerson());
  const starting = new Task(toastError);
</script>

<div class="ending on-water">
  <Cards cards={['JH', 'QC', 'KS']} />
  <h2>{t('rules.ready')}</h2>
  <p class="soft">{t('rules.ready.text')}</p>
  <div class="buttons">
    <Button size="large" href="/learn">{t('rules.learn')}</Button>
    {#if own}
      <Button size="large" variant="primary" href="/game/{own.game.game_id}">
        {t('banner.return')}
      </Button>
    {:else}
      <Button
        size="large"
        variant="primary"
        busy={starting.busy || search.active}
        onclick={() => starting.run(seek)}
      >
        {t(search.active ? 'search.title' : 'rules.startPlaying')}
      </Button>
    {/if}
  </div>
  {#if !own}<p class="soft small">
      {t(session.me?.guest === false ? 'play.note.member' : 'play.note.guest')}
    </p>{/if}
</div>

<style>
  .ending {
    --card: clamp(5rem, 14vw, 9rem);
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    margin-top: var(--space-5);
    padding: clamp(2rem, 5vw, 3rem) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--table);
    text-align: center;
  }
  h2,
  .buttons {
    margin-top: var(--space-3);
  }
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
    width: min(100%, 29rem);
  }
</style>
