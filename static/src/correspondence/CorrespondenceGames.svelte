<script lang="ts">
  import { errorText, http } from '../api/http';
  import { t } from '../i18n';
  import LobbyPanel from '../lobby/LobbyPanel.svelte';
  import PushOffer from '../push/PushOffer.svelte';
  import { session } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Button from '../ui/Button.svelte';
  import { dateText } from '../ui/format';
  import Notice from '../ui/Notice.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { settle } from '../ui/settle';
  import GameTile from './GameTile.svelte';
  import GuestNote from './GuestNote.svelte';
  import HolidayDialog from './HolidayDialog.svelte';
  import { correspondence } from './tables.svelte';

  const POLL_MS = 60_000;
  const FIRST_SHOWN = 6;

  const overview = new Resource(() => http.get('/api/me/correspondence')).keepFresh(
    () => session.me,
    POLL_MS,
  );

  let planning = $state(false);
  let showAll = $state(false);

  const games = $derived(overview.value?.games ?? []);
  const holiday = $derived(overview.value?.holiday);
  const least = $derived(Math.max(FIRST_SHOWN, games.filter(({ my_turn }) => my_turn).length));
  const shown = $derived(showAll ? games : games.slice(0, least));

  $effect(() => {
    correspondence.tables = games;
    return () => (correspondence.tables = []);
  });

  async function setHoliday(days: number): Promise<void> {
    await http.put('/api/me/holiday', { body: { days } });
    await overview.reload();
  }
</script>

<LobbyPanel title={t('correspondence.title')}>
  {#snippet action()}
    {#if holiday?.ends_at}
      <ActionButton variant="ghost" size="small" run={() => setHoliday(0)}>
        {t('correspondence.holiday.end')}
      </ActionButton>
    {:else if holiday?.days_left}
      <Button variant="ghost" size="small" icon="pause" onclick={() => (planning = true)}>
        {t('correspondence.holiday.button')}
      </Button>
    {/if}
  {/snippet}
  <div class="stack">
    {#if holiday?.ends_at}
      <Notice>{t('correspondence.holiday.until', { date: dateText(holiday.ends_at) })}</Notice>
    {/if}
    {#if overview.error && !overview.value}
      <Notice tone="bad">{errorText(overview.error)}</Notice>
    {/if}
    <ul {@attach settle(shown.map(({ game }) => game.game_id).join())}>
      {#each shown as table (table.game.game_id)}<li><GameTile {table} /></li>{/each}
    </ul>
    {#if shown.length < games.length}
      <Button size="small" onclick={() => (showAll = true)}>
        {t('correspondence.all', { count: games.length })}
      </Button>
    {/if}
    <GuestNote />
    <PushOffer about="turn" />
  </div>
</LobbyPanel>

{#if planning && holiday}
  <HolidayDialog daysLeft={holiday.days_left} run={setHoliday} onclose={() => (planning = false)} />
{/if}

<style>
  .stack {
    padding-top: 0.75rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
