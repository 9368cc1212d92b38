<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import { labelledName, type Named } from '../ui/botName';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Switch from '../ui/Switch.svelte';
  import { Task } from '../ui/task.svelte';
  import { lengthName, optionsOf } from './choices';
  import { isAlone } from './feed.svelte';
  import OfflineNote from './OfflineNote.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import { invite, type Invitation } from './play.svelte';
  import RulesChoice from './RulesChoice.svelte';

  interface Props {
    /** The player to challenge. Without one, the table is for whoever comes. */
    opponent?: Named;
    /** Whether the table starts out listed in the lobby. */
    open?: boolean;
    onclose: () => void;
  }

  let { opponent, open = false, onclose }: Props = $props();

  const LENGTHS = optionsOf([1, 3, 5, 7] as const, lengthName);

  let rules = $state<Invitation['rules'] & string>(site.ranked_rules);
  let clock = $state('');
  // With nobody else here, only a table that outlasts the visit is likely to be taken.
  let days = $state<Invitation['days']>(untrack(() => open && isAlone()) ? 3 : null);
  let bestOf = $state<Invitation['best_of']>(1);
  let listed = $derived(open);
  const creating = new Task();

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const audience = opponent ? { opponent: opponent.username } : { open: listed };
    void creating.run(async () => {
      await invite({
        rules,
        best_of: bestOf,
        ...(days ? { days } : { clock: clock || null }),
        ...audience,
      });
      onclose();
    });
  }
</script>

<Dialog
  title={opponent ? t('setup.challenge', { name: labelledName(opponent) }) : t('setup.title')}
  {onclose}
>
  <form class="stack" onsubmit={create}>
    <p class="soft small">{t('setup.unrated')}</p>
    <RulesChoice bind:value={rules} />
    <PaceChoice bind:clock bind:days />
    <Segmented label={t('setup.length')} options={LENGTHS} bind:value={bestOf} />
    {#if !opponent}
      <Switch
        label={t('setup.open')}
        hint={t(listed ? (days ? 'setup.open.days' : 'setup.open.yes') : 'setup.open.no')}
        bind:checked={listed}
      />
    {/if}
    {#if opponent && !days}
      <OfflineNote name={opponent.username} onswitch={(suggested) => (days = suggested)} />
    {/if}
    {#if creating.error}<Notice tone="bad">{creating.message}</Notice>{/if}
    <Button type="submit" variant="primary" wide busy={creating.busy}>
      {t(opponent ? 'setup.send' : listed ? 'setup.create' : 'setup.link')}
    </Button>
  </form>
</Dialog>
