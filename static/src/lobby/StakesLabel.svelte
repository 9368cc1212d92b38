<script lang="ts">
  import { t } from '../i18n';

  /** The label of a button that starts a game, above whether that game will be rated. */
  let { label, rated = false }: { label: string; rated?: boolean } = $props();
</script>

<span>{label}<small aria-hidden="true">{t(rated ? 'lobby.rated' : 'lobby.unrated')}</small></span>

<style>
  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
