<script lang="ts">
  import { http } from '../api/http';
  import type { Friend } from '../api/types';
  import { t } from '../i18n';
  import ChallengeDialog from '../lobby/ChallengeDialog.svelte';
  import { feed, watchLobby } from '../lobby/feed.svelte';
  import RecentRow from '../lobby/RecentRow.svelte';
  import type { Me } from '../session.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import Badge from '../ui/Badge.svelte';
  import type { Named } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import Columns from '../ui/Columns.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import MembersOnly from '../ui/MembersOnly.svelte';
  import Panel from '../ui/Panel.svelte';
  import PersonRow from '../ui/PersonRow.svelte';
  import PlayerSearch from '../ui/PlayerSearch.svelte';
  import { Resource } from '../ui/resource.svelte';
  import Versus from '../ui/Versus.svelte';
  import { befriend, findMembers, unfriend } from './relations';
  import RemoveFriend from './RemoveFriend.svelte';

  /** A player's friends, requests and recent opponents, kept live. */
  let { me }: { me: Me } = $props();

  // The lobby lists only some games and counts who is online, so it can miss a friend's move.
  const POLL_MS = 10_000;

  let challenged = $state<Named>();
  let removing = $state<Named>();

  $effect(watchLobby);
  const contacts = new Resource(() => http.get('/api/friends')).keepFresh(
    () => [feed.lobby, me],
    POLL_MS,
  );

  const everyone = $derived(contacts.value?.friends ?? []);
  const those = (wanted: Friend['friendship']) =>
    everyone.filter(({ friendship }) => friendship === wanted);
  const friends = $derived(those('friends'));
  const here = $derived(friends.filter(({ online }) => online).length);
</script>

{#snippet found({ username, bot }: { username: string; bot: boolean })}
  {const friendship = $derived(
    everyone.find(({ player }) => player.username === username)?.friendship ?? 'none',
  )}
  <PersonRow player={{ username, bot }}>
    {#if username === me.username}
      <Badge>{t('log.you')}</Badge>
    {:else if friendship === 'friends' || friendship === 'sent'}
      <Badge tone={friendship === 'sent' ? 'plain' : 'good'}>{t(`friends.is.${friendship}`)}</Badge>
    {:else if me.guest}
      <Button size="small" onclick={() => (challenged = { username, bot })}>
        {t('lobby.challenge')}
      </Button>
    {:else}
      <ActionButton size="small" run={() => befriend(username).then(contacts.reload)}>
        {t(`profile.friend.${friendship}`)}
      </ActionButton>
    {/if}
  </PersonRow>
{/snippet}

<Columns>
  {#if those('received').length}
    <Panel title={t('friends.received')}>
      <ul class="rows">
        {#each those('received') as { player } (player.username)}
          <PersonRow {player}>
            <ActionButton
              size="small"
              variant="primary"
              run={() => befriend(player.username).then(contacts.reload)}
            >
              {t('banner.accept')}
            </ActionButton>
            <ActionButton
              variant="ghost"
              icon="close"
              label={t('banner.decline')}
              run={() => unfriend(player.username).then(contacts.reload)}
            />
          </PersonRow>
        {/each}
      </ul>
    </Panel>
  {/if}

  {#if me.guest}
    <MembersOnly icon="users" title={t('friends.gate')} text={t('friends.gate.text')} />
  {:else}
    <Panel title={t('friends.yours')}>
      {#snippet aside()}{#if here}<Badge tone="good">
            {t('lobby.online', { count: here })}
          </Badge>{/if}{/snippet}
      <Loaded resource={contacts}>
        {#if friends.length}
          <ul class="rows">
            {#each friends as { player, online, game_id } (player.username)}
              <PersonRow
                {player}
                {online}
                detail={t(`people.${game_id ? 'playing' : online ? 'online' : 'offline'}`)}
              >
                {#snippet more()}
                  {const record = $derived(contacts.value?.records[player.username])}
                  {#if record}<Versus players={[me, player]} {record} series={false} />{/if}
                {/snippet}
                {#if game_id}
                  <Button size="small" href="/game/{game_id}">{t('lobby.watch')}</Button>
                {:else}
                  <Button
                    size="small"
                    variant={online ? 'primary' : 'ghost'}
                    onclick={() => (challenged = player)}
                  >
                    {t('lobby.challenge')}
                  </Button>
                {/if}
                <Button
                  variant="ghost"
                  icon="close"
                  label={t('friends.remove')}
                  onclick={() => (removing = player)}
                />
              </PersonRow>
            {/each}
          </ul>
        {:else}
          <EmptyState icon="users" title={t('friends.empty')} text={t('friends.empty.text')} />
        {/if}
      </Loaded>
    </Panel>
  {/if}

  {#if those('sent').length}
    <Panel title={t('friends.sent')}>
      <ul class="rows">
        {#each those('sent') as { player } (player.username)}
          <PersonRow {player}>
            <ActionButton size="small" run={() => unfriend(player.username).then(contacts.reload)}>
              {t('join.withdraw')}
            </ActionButton>
          </PersonRow>
        {/each}
      </ul>
    </Panel>
  {/if}

  {#snippet before()}<PlayerSearch find={findMembers} row={found} />{/snippet}
  {#snippet after()}
    {#if contacts.value?.recent.length}
      <Panel title={t('lobby.recent')}>
        <ul class="rows">
          {#each contacts.value.recent as own (own.game.game_id)}<RecentRow {own} />{/each}
        </ul>
      </Panel>
    {/if}
  {/snippet}
</Columns>

{#if challenged}<ChallengeDialog
    opponent={challenged}
    onclose={() => (challenged = undefined)}
  />{/if}
{#if removing}<RemoveFriend
    friend={removing}
    ondone={contacts.reload}
    onclose={() => (removing = undefined)}
  />{/if}
