<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import RelativeTime from '../ui/RelativeTime.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { settle } from '../ui/settle';
  import { fetchInbox, markRead } from './inbox.svelte';
  import { describe } from './kinds';

  /** Opening it reads what is in it. What was new keeps its mark until it is closed. */
  let { onclose }: { onclose: () => void } = $props();

  /** The most that the server lists. Any older ones could never be shown, and so never be read. */
  const FULL = 100;

  const fresh = new SvelteSet<number>();

  const inbox = new Resource(async () => {
    void session.me;
    const all = await fetchInbox();
    const ids = all.filter(({ read }) => !read).map(({ id }) => id);
    for (const id of ids) fresh.add(id);
    if (ids.length && !document.hidden) await markRead(all.length < FULL ? ids : undefined);
    return all;
  });
</script>

<Dialog drawer title={t('bell.label')} {onclose}>
  <Loaded resource={inbox}>
    {#snippet children(all)}
      {#if all.length}
        <ul {@attach settle(all[0].id + all.length)}>
          {#each all as notification (notification.id)}
            {const { icon, title, text, href } = $derived(describe(notification))}
            {const isNew = $derived(fresh.has(notification.id))}
            <li class={{ new: isNew }}>
              <span class="icon"><Icon name={icon} size={20} /></span>
              <div class="grow">
                {#if href}<a {href} onclick={onclose}>{title}</a>{:else}<b>{title}</b>{/if}
                {#if text}<p class="text soft data">{text}</p>{/if}
                <p class="soft data">
                  {#if isNew}<strong>{t('inbox.new')}</strong>{/if}
                  <RelativeTime at={notification.created_at} />
                </p>
              </div>
            </li>
          {/each}
        </ul>
      {:else}
        <EmptyState icon="bell" title={t('inbox.empty')} text={t('inbox.empty.text')} />
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-3) var(--space-2);
    border-radius: var(--radius);
    line-height: 1.3;
  }
  li:has(a:hover) {
    background: var(--surface-hover);
  }
  .new {
    background: light-dark(var(--brass-wash), #17434d);
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--surface-sunk);
  }
  .new .icon {
    background: var(--brass);
    color: var(--ink);
  }
  a {
    color: inherit;
    font-weight: var(--bold);
    text-decoration: none;
  }
  /* The whole row is the link's target. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  p {
    margin-top: 2px;
    font-size: var(--text-xs);
  }
  .text {
    white-space: pre-line;
  }
  strong {
    margin-right: var(--space-1);
    color: var(--accent-text);
  }
</style>
