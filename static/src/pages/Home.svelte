<script lang="ts">
  import { setTitle } from '../attention';
  import { t } from '../i18n';
  import Hero from '../lobby/Hero.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import Primer from '../lobby/Primer.svelte';

  setTitle(t('home.title'));
</script>

<Hero />
<div>
  <Lobby /><Primer />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(3rem, 6vw, 4.5rem);
    width: 100%;
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-5) var(--gutter) 5rem;
  }
</style>
