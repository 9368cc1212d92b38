<script lang="ts">
  import { t } from '../i18n';
  import { invite } from '../lobby/play.svelte';
  import Action from '../people/Action.svelte';
  import Circle from '../people/Circle.svelte';
  import MembersOnly from '../people/MembersOnly.svelte';
  import { session } from '../session.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
</script>

<Page title={t('nav.friends')}>
  {#snippet actions()}
    <Action size="small" icon="link" run={() => invite({ rules: 'cttl', best_of: 1 })}>
      {t('friends.invite')}
    </Action>
  {/snippet}
  {#if session.me}
    <Circle me={session.me} />
  {:else if session.ready}
    <MembersOnly icon="users" title={t('friends.gate')} text={t('friends.gate.text')} />
  {:else}
    <Spinner />
  {/if}
</Page>
