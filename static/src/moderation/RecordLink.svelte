<script lang="ts">
  import BotLabel from '../ui/BotLabel.svelte';
  import { bareName } from '../ui/names';
  import { playerRecordUrl } from './urls';

  let { username, id, bot }: { username: string; id: number; bot?: boolean } = $props();
</script>

<a href={playerRecordUrl({ username, player_id: id })}>
  <b>{bareName(username)}</b>
</a>{#if bot}&nbsp;<BotLabel />{/if}
