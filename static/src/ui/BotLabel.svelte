<!-- @component Follows the name of a bot account, or of the computer. -->
<script lang="ts">
  import { t } from '../i18n';
  import Badge from './Badge.svelte';
</script>

<Badge>{t('player.bot')}</Badge>
