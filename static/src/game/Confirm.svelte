<script lang="ts">
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** Asks before something that cannot be undone. */
  let {
    what,
    onconfirm,
    onclose,
  }: { what: 'resign' | 'leave'; onconfirm: () => void; onclose: () => void } = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={t(`${what}.title`)} {onclose}>
  <p>{t(`${what}.text`)}</p>
  <div class="cluster">
    <Button variant="danger" onclick={confirm}>{t(`${what}.button`)}</Button>
    <Button onclick={onclose}>{t('game.keepPlaying')}</Button>
  </div>
</Dialog>
