<!-- @component Fetches before it saves, since a browser says nothing when a download is refused. -->
<script lang="ts">
  import { http } from '../api/http';
  import { t } from '../i18n';
  import Button from '../ui/Button.svelte';
  import type { Task } from '../ui/task.svelte';

  let { task }: { task: Task } = $props();

  const FILE_NAME = 'cuttle-club-data.json';
  /** Safari reads the file only once its own prompt is answered. */
  const KEPT_MS = 300_000;

  async function save(): Promise<void> {
    const text = JSON.stringify(await http.get('/api/me/data'));
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }

  function onclick(click: Event): void {
    click.preventDefault();
    void task.run(save);
  }
</script>

<Button
  size="small"
  icon="download"
  href="/api/me/data"
  download={FILE_NAME}
  busy={task.busy}
  {onclick}
>
  {t('settings.download.action')}
</Button>
