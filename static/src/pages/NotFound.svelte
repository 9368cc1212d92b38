<script lang="ts">
  import cuttlefish from '../assets/cuttlefish.svg';
  import { setTitle } from '../attention';
  import { t } from '../i18n';
  import Backdrop from '../ui/Backdrop.svelte';
  import Button from '../ui/Button.svelte';

  setTitle(t('notFound.code'));
</script>

<Backdrop fill>
  <div class="stack">
    <div class="scene"><img src={cuttlefish} alt="" width="535" height="222" /></div>
    <p class="eyebrow">{t('notFound.code')}</p>
    <h1>{t('notFound.title')}</h1>
    <p class="soft">{t('notFound.text')}</p>
    <div class="cluster">
      <Button variant="primary" href="/">{t('common.toLobby')}</Button>
      <Button href="/rules">{t('nav.rules')}</Button>
    </div>
  </div>
</Backdrop>

<style>
  .stack {
    justify-items: center;
    max-width: 32rem;
    text-align: center;
  }
  .scene {
    padding: 9% 0 9% 22%;
    background:
      radial-gradient(closest-side, #020d10 55%, #0000) 0 70% / 42% 66% no-repeat,
      radial-gradient(closest-side, #020d10 45%, #0000) 14% 5% / 30% 50% no-repeat,
      radial-gradient(closest-side, #020d10 40%, #0000) 36% 100% / 26% 42% no-repeat;
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    rotate: -8deg;
  }
</style>
