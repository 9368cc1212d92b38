<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schemas } from '../api/types';
  import { t } from '../i18n';
  import { session } from '../session.svelte';
  import Panel from '../ui/Panel.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Switch from '../ui/Switch.svelte';
  import { ChoicesForm, type Choices } from './choices.svelte';
  import QuietHours from './QuietHours.svelte';

  let { settings }: { settings: Schemas['NotificationSettings'] } = $props();

  type Kind = Exclude<keyof Choices, 'announce_seeks' | 'quiet_hours'>;
  type Way = Choices[Kind];

  const form = new ChoicesForm(untrack(() => settings.choices));
  const canMail = $derived(settings.mail && settings.email_confirmed);
  const guest = $derived(session.me?.guest ?? true);

  function waysFor(kind: Kind): Way[] {
    if (kind === 'friend_online' || kind === 'seeking') return ['off', 'inbox', 'push'];
    return canMail || form.current[kind] === 'mail' ? ['inbox', 'push', 'mail'] : ['inbox', 'push'];
  }
</script>

{#snippet row(kind: Kind)}
  <li>
    <div class="about">
      <h3>{t(`choices.kind.${kind}`)}</h3>
      <p class="soft small">{t(`choices.kind.${kind}.text`)}</p>
    </div>
    <div class="ways">
      <Segmented
        hideLabel
        label={t(`choices.kind.${kind}`)}
        options={waysFor(kind).map((value) => ({ value, label: t(`choices.way.${value}`) }))}
        bind:value={() => form.current[kind], (way) => form.change({ [kind]: way })}
      />
    </div>
  </li>
{/snippet}

<Panel title={t('choices.games')} lead={t('choices.games.lead')}>
  <ul class="rows">
    {@render row('your_turn')}
    {@render row('challenge')}
    {@render row('tournament')}
  </ul>
  {#if canMail}
    <p class="soft small">{t('choices.mail')}</p>
  {:else if settings.mail}
    <p class="small">
      <a href={guest ? '/register?next=/settings' : '/settings'}>
        {t(guest ? 'choices.mail.account' : 'choices.mail.address')}
      </a>
    </p>
  {/if}
</Panel>

<Panel title={t('choices.finding')} lead={t('choices.finding.lead')}>
  <ul class="rows">
    {#if !guest}{@render row('friend_online')}{/if}
    {@render row('seeking')}
  </ul>
  {#if settings.webhook}
    <Switch
      label={t('choices.announce')}
      hint={t('choices.announce.hint')}
      bind:checked={
        () => form.current.announce_seeks, (announce_seeks) => form.change({ announce_seeks })
      }
    />
  {/if}
</Panel>

<QuietHours
  hours={form.current.quiet_hours}
  onchange={(quiet_hours) => form.change({ quiet_hours })}
/>

<style>
  li {
    flex-wrap: wrap;
  }
  .about {
    display: grid;
    flex: 100 1 16rem;
    gap: var(--space-1);
  }
  .ways {
    flex: 1 1 16rem;
  }
  h3 {
    font-size: var(--text-md);
  }
</style>
