<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import { Task } from '../ui/task.svelte';
  import Text from '../ui/Text.svelte';
  import { toastError } from '../ui/toast.svelte';
  import type { Challenge } from './types';

  interface Props {
    player: Challenge['host'];
    online?: boolean;
    detail: string;
    /** The label of the row's one button, which follows `href` or calls `run`. */
    action: string;
    href?: string;
    run?: () => unknown;
    primary?: boolean;
    /** Follows the player's name. */
    children?: Snippet;
    /** Follows the button. */
    extra?: Snippet;
  }

  let { player, online, detail, action, href, run, primary, children, extra, ...rest }: Props =
    $props();

  const id = $props.id();
  const acting = new Task(toastError);
</script>

<li {...rest}>
  <Avatar {player} {online} />
  <div class="grow" {id}>
    <p class="who"><PlayerName {player} />{@render children?.()}</p>
    <p class="detail soft data"><Text text={detail} /></p>
  </div>
  <Button
    size="small"
    variant={primary ? 'primary' : 'secondary'}
    aria-describedby={id}
    {href}
    busy={acting.busy}
    onclick={run && (() => acting.run(async () => run()))}
  >
    <Text text={action} />
  </Button>
  {@render extra?.()}
</li>

<style>
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.4em;
  }
  @media (width > 30rem) {
    li > :global(.button) {
      min-width: 6.25rem;
    }
  }
  .detail {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
