<script lang="ts">
  import { t } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import Switch from '../ui/Switch.svelte';

  let { hint }: { hint?: string } = $props();

  function setAlert(wanted: boolean): void {
    preferences.seekAlert = wanted;
    if (wanted) void globalThis.Notification?.requestPermission();
  }
</script>

<Switch label={t('alert.switch')} {hint} bind:checked={() => preferences.seekAlert, setAlert} />
