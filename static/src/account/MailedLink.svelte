<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ApiError } from '../api/http';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Form from '../ui/Form.svelte';
  import { leave } from './redirect';

  interface Props {
    purpose: 'reset' | 'confirm';
    send: (token: string) => Promise<unknown>;
    children?: Snippet;
  }

  /** The page at a single-use link. It takes a click, so that a mail scanner cannot use it up. */
  let { purpose, send, children }: Props = $props();

  const NEXT = {
    reset: { done: '/', again: '/forgot' },
    confirm: { done: '/settings', again: '/settings' },
  };

  let refused = $state('');

  async function redeem(): Promise<void> {
    const token = route.hash;
    try {
      await send(token);
      await leave(NEXT[purpose].done, `${purpose}.done`);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'link_invalid')) throw error;
      refused = token;
    }
  }
</script>

{#if route.hash && route.hash !== refused}
  <CardPage title={t(`${purpose}.title`)} lead={t(`${purpose}.lead`)}>
    <Form action={t(`${purpose}.action`)} run={redeem} {children} />
  </CardPage>
{:else}
  <CardPage title={t('reset.dead')} lead={t('reset.dead.text')}>
    <Button
      variant="primary"
      href={NEXT[purpose].again}
      {@attach (link: HTMLElement) => void (refused && link.focus())}
    >
      {t('reset.again')}
    </Button>
  </CardPage>
{/if}
