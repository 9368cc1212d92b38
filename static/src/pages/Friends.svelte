<script lang="ts">
  import FriendList from '../friends/FriendList.svelte';
  import { t } from '../i18n';
  import { invite } from '../lobby/play.svelte';
  import { session } from '../session.svelte';
  import { site } from '../site.svelte';
  import ActionButton from '../ui/ActionButton.svelte';
  import MembersOnly from '../ui/MembersOnly.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
</script>

<Page title={t('nav.friends')}>
  {#snippet actions()}
    <ActionButton
      size="small"
      icon="link"
      run={() => invite({ rules: site.ranked_rules, best_of: 1 })}
    >
      {t('friends.invite')}
    </ActionButton>
  {/snippet}
  {#if session.me}
    <FriendList me={session.me} />
  {:else if session.ready}
    <MembersOnly icon="users" title={t('friends.gate')} text={t('friends.gate.text')} />
  {:else}
    <Spinner />
  {/if}
</Page>
