<script lang="ts">
  import { untrack } from 'svelte';
  import { http } from '../api/http';
  import { t } from '../i18n';
  import { refresh, type Me } from '../session.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { COLOURS, CREATURES, HUES, lookOf, type Creature } from '../ui/avatars';
  import FormDialog from '../ui/FormDialog.svelte';

  let { me, onclose }: { me: Me; onclose: () => void } = $props();

  const INITIAL = '';
  const before = untrack(() => lookOf(me.username, me.avatar));

  let creature = $state<Creature | typeof INITIAL>(before.creature ?? CREATURES[0]);
  let colour = $state(before.colour);

  const dressedAs = (each: string) => ({
    username: me.username,
    avatar: each ? `${each}:${colour}` : null,
  });

  async function save(): Promise<void> {
    if (creature) await http.put('/api/me/avatar', { body: { creature, colour } });
    else await http.delete('/api/me/avatar');
    await refresh();
  }
</script>

<FormDialog title={t('avatar.title')} action={t('avatar.save')} run={save} {onclose}>
  <div class="preview">
    <Avatar player={dressedAs(creature)} size={96} />
    <b>{t(`avatar.creature.${creature || 'none'}`)}</b>
  </div>
  <fieldset class="creatures">
    <legend class="eyebrow">{t('avatar.creature')}</legend>
    {#each [...CREATURES, INITIAL] as const as each (each)}
      <label>
        <input
          type="radio"
          name="creature"
          value={each}
          aria-label={t(`avatar.creature.${each || 'none'}`)}
          bind:group={creature}
        />
        <Avatar player={dressedAs(each)} size={48} />
      </label>
    {/each}
  </fieldset>
  <fieldset class="colours" disabled={!creature}>
    <legend class="eyebrow">{t('avatar.colour')}</legend>
    {#each COLOURS as each (each)}
      <label>
        <input
          type="radio"
          name="colour"
          value={each}
          aria-label={t(`avatar.colour.${each}`)}
          bind:group={colour}
        />
        <span class="swatch" style:--hue={HUES[each]}></span>
      </label>
    {/each}
  </fieldset>
</FormDialog>

<style>
  .preview {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
  }
  fieldset {
    display: grid;
    justify-content: space-between;
    row-gap: var(--space-2);
  }
  fieldset:disabled {
    opacity: 0.35;
  }
  .creatures {
    grid-template-columns: repeat(5, auto);
  }
  .colours {
    grid-template-columns: repeat(7, auto);
  }
  legend {
    margin-bottom: var(--space-2);
  }
  label {
    position: relative;
    display: flex;
    padding: 4px;
  }
  /* The radio button itself is the ring around the choice, so it takes the taps and the focus. */
  input {
    position: absolute;
    inset: -1px;
    z-index: 1;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: 0;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 3px solid var(--text);
  }
  .swatch {
    width: clamp(1.75rem, 8vw, 2.5rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: oklch(0.66 0.12 var(--hue));
    forced-color-adjust: none;
  }
</style>
