<!-- @component Finds members and guests by a name that they have or had. -->
<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import PersonRow from '../ui/PersonRow.svelte';
  import PlayerSearch from '../ui/PlayerSearch.svelte';
  import { playerRecordUrl } from './urls';

  const find = (search: string) => http.get('/api/moderation/players', { query: { search } });
</script>

<PlayerSearch {find}>
  {#snippet row(player)}
    <PersonRow
      player={{ ...player, kind: player.guest ? 'guest' : 'member' }}
      detail={player.former_name ? t('mod.formerly', { names: player.former_name }) : undefined}
    >
      <Button size="small" href={playerRecordUrl(player)}>{t('mod.dossier')}</Button>
    </PersonRow>
  {/snippet}
</PlayerSearch>
