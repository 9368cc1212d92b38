<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Switch from '../ui/Switch.svelte';
  import { toastError } from '../ui/toast.svelte';

  /** A member's choice to be named among those online. `listed` is what the server has. */
  let { listed }: { listed: boolean } = $props();

  let chosen = $derived(listed);

  async function choose(wanted: boolean): Promise<void> {
    chosen = wanted;
    try {
      await http.put('/api/me/listing', { body: { listed: wanted } });
    } catch (error) {
      chosen = !wanted;
      toastError(error);
    }
  }
</script>

<Switch
  label={t('dashboard.listing')}
  hint={t(chosen ? 'dashboard.listing.yes' : 'dashboard.listing.no')}
  bind:checked={() => chosen, choose}
/>
