<script lang="ts" module>
  import { http } from '../api/http';
  import { ensurePlayer, refresh, session } from '../session.svelte';
  import { asNickname, hasNickname } from './nicknames';

  /** Makes sure that somebody is signed in, and gives a guest the nickname that was typed. */
  export async function enterAs(nickname: string): Promise<void> {
    await ensurePlayer();
    if (!session.me?.guest || !nickname.trim()) return;
    await http.put('/api/me/nickname', { body: { nickname: asNickname(nickname) } });
    await refresh();
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n';
  import Field from './Field.svelte';

  /** Asks anyone but a member for a nickname. Call `enterAs(value)` before seating them. */
  let { value = $bindable(), required = false }: { value: string; required?: boolean } = $props();

  onMount(() => {
    const { me } = session;
    if (me?.guest && hasNickname({ ...me, kind: 'guest' })) value ||= me.username;
  });
</script>

{#if session.me?.guest !== false}
  <Field
    label={t(required ? 'nickname.label' : 'nickname.optional')}
    hint={t('nickname.hint')}
    autocomplete="nickname"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    {required}
    bind:value
  />
{/if}
