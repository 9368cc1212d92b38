<script lang="ts">
  import { http } from '../../api/http';
  import type { Schemas } from '../../api/types';
  import { t } from '../../i18n';
  import { joinParts } from '../../lobby/choices';
  import ActionButton from '../../ui/ActionButton.svelte';
  import { labelledName } from '../../ui/botName';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import type { Resource } from '../../ui/resource.svelte';
  import { Task } from '../../ui/task.svelte';
  import AddEntrant from './AddEntrant.svelte';

  type Entrant = Schemas['TournamentPlayer'];
  interface Props {
    page: Schemas['TournamentPage'];
    roll: Resource<Schemas['TournamentRoll']>;
    reload: () => Promise<unknown>;
    onclose: () => void;
  }

  let { page, roll, reload, onclose }: Props = $props();

  // A toast would lie under this dialog, so failures are said inside it.
  const acting = new Task();
  let removing = $state<number | null>(null);

  const open = $derived(page.status === 'open');
  const attended = $derived(open && !!page.clock && !page.league);
  const admits = $derived(
    open ||
      page.format === 'arena' ||
      (page.format === 'swiss' && 2 * page.round < (page.rounds ?? 0)),
  );
  const seeded = $derived(roll.value?.entrants.filter(({ seed }) => seed !== null) ?? []);
  const path = $derived({ tournament_id: page.tournament_id });
  const act = (work: () => Promise<unknown>) => acting.run(() => work().then(reload));

  function stateOf({ status, checked_in, entrant_id }: Entrant): string {
    if (status !== 'active') return t(`direct.entrant.${status}`);
    if (!page.clock) return '';
    const online = roll.value?.online.includes(entrant_id);
    return joinParts(
      t(online ? 'direct.entrant.online' : 'direct.entrant.offline'),
      checked_in && t('direct.entrant.checkedIn'),
    );
  }

  function mayCheckIn({ status, checked_in }: Entrant): boolean {
    if (open) return attended && status === 'active' && !checked_in;
    return status === 'paused' || (status === 'left_out' && admits);
  }

  const checkIn = ({ entrant_id }: Entrant) =>
    http.post('/api/tournaments/{tournament_id}/entrants/{entrant_id}/check-in', {
      path: { ...path, entrant_id },
    });

  async function remove({ entrant_id }: Entrant): Promise<void> {
    await http.delete('/api/tournaments/{tournament_id}/entrants/{entrant_id}', {
      path: { ...path, entrant_id },
    });
    removing = null;
    await reload();
  }

  function moveUp(entrant: Entrant): Promise<unknown> {
    const entrant_ids = seeded.map(({ entrant_id }) => entrant_id);
    const place = entrant_ids.indexOf(entrant.entrant_id);
    entrant_ids.splice(place - 1, 2, entrant.entrant_id, entrant_ids[place - 1]);
    return http.put('/api/tournaments/{tournament_id}/seeds', { path, body: { entrant_ids } });
  }
</script>

<Dialog title={t('direct.entrants')} {onclose}>
  {#if admits}<AddEntrant {page} {reload} />{/if}
  {#if acting.error}<Notice tone="bad">{acting.message}</Notice>{/if}
  <Loaded resource={roll}>
    {#snippet children({ entrants })}
      <ul class="rows">
        {#each entrants as entrant (entrant.entrant_id)}
          {const name = $derived(labelledName(entrant))}
          <li>
            <span class="seed soft data">{entrant.seed ?? ''}</span>
            <div class="grow">
              <PlayerName player={{ ...entrant, rating: null }} link={false} />
              <p class="soft small data">{stateOf(entrant)}</p>
            </div>
            <div class="buttons" role="group" aria-label={name}>
              {#if mayCheckIn(entrant)}
                <ActionButton size="small" run={() => act(() => checkIn(entrant))}>
                  {t(open ? 'direct.checkIn' : 'direct.bringIn')}
                </ActionButton>
              {/if}
              {#if open && (entrant.seed ?? 0) > 1}
                <ActionButton
                  variant="ghost"
                  icon="up"
                  label={t('direct.seedUp')}
                  run={() => act(() => moveUp(entrant))}
                />
              {:else if open}
                <span class="gap"></span>
              {/if}
              {#if entrant.status !== 'removed' && entrant.status !== 'withdrawn'}
                <Button
                  variant="ghost"
                  icon="trash"
                  label={t('direct.remove')}
                  aria-expanded={removing === entrant.entrant_id}
                  onclick={() =>
                    (removing = removing === entrant.entrant_id ? null : entrant.entrant_id)}
                />
              {/if}
            </div>
            {#if removing === entrant.entrant_id}
              <div class="confirm">
                <Form
                  action={t('direct.remove.action', { name })}
                  variant="danger"
                  run={() => remove(entrant)}
                >
                  <p class="soft small">{t(open ? 'direct.remove.open' : 'direct.remove.text')}</p>
                </Form>
              </div>
            {/if}
          </li>
        {:else}
          <li class="soft">{t('direct.entrants.none')}</li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  li {
    flex-wrap: wrap;
  }
  .rows > li {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  .seed {
    min-width: 1.25em;
    text-align: end;
  }
  .buttons {
    display: flex;
    align-items: center;
  }
  .gap {
    width: var(--tap);
  }
  .confirm {
    flex-basis: 100%;
  }
</style>
