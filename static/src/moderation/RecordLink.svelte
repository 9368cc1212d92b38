<script lang="ts">
  import { shownName } from '../ui/names';
  import { playerRecordUrl } from './urls';

  let { username, id }: { username: string; id: number } = $props();
</script>

<a href={playerRecordUrl({ username, player_id: id })}><b>{shownName(username)}</b></a>
