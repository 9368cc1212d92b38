<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Count from '../ui/Count.svelte';
  import { toastError } from '../ui/toast.svelte';
  import { unreachable } from '../api/socket.svelte';

  let { count }: { count: number } = $props();

  let Drawer = $state<typeof import('./InboxDrawer.svelte').default>();

  function open(): void {
    import('./InboxDrawer.svelte').then(
      (loaded) => (Drawer = loaded.default),
      () => toastError(unreachable()),
    );
  }
</script>

<div>
  <Button
    variant="ghost"
    icon="bell"
    label={count ? t('bell.unread', { count }) : t('bell.label')}
    aria-haspopup="dialog"
    onclick={open}
  />
  <Count {count} />
</div>

{#if Drawer}<Drawer onclose={() => (Drawer = undefined)} />{/if}

<style>
  div {
    position: relative;
    display: flex;
  }
  div > :global(.count) {
    position: absolute;
    top: 1px;
    right: 1px;
  }
</style>
