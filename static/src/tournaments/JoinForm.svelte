<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { refresh, session } from '../session.svelte';
  import Form from '../ui/Form.svelte';
  import NicknameField, { enterAs } from '../ui/NicknameField.svelte';
  import type { Page } from './types';

  /** Enters the viewer, as a guest with a nickname if they have no account. */
  let { page, action, reload }: { page: Page; action: string; reload: () => Promise<void> } =
    $props();

  let nickname = $state('');

  async function join(): Promise<void> {
    const path = { tournament_id: page.tournament_id };
    await enterAs(nickname);
    await http.post('/api/tournaments/{tournament_id}/join', { path });
    await refresh();
    // Whoever joins near the start is here, even if their phone then goes into a pocket.
    const entry = session.me?.tournaments.find((each) => each.tournament_id === path.tournament_id);
    if (entry?.may_check_in) await http.post('/api/tournaments/{tournament_id}/check-in', { path });
    await reload();
  }
</script>

<Form {action} run={join}>
  {#if !page.viewer.entry}<NicknameField required bind:value={nickname} />{/if}
</Form>
{#if !page.viewer.entry && session.me?.guest !== false}
  <a class="small" href={returningHere('/login')}>{t('join.signIn')}</a>
{/if}

<style>
  a {
    justify-self: center;
  }
</style>
