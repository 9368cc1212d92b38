<script lang="ts">
  import cuttlefish from '../assets/cuttlefish.svg';
  import { t } from '../i18n';
  import { site } from '../site.svelte';
  import CardFan from './CardFan.svelte';
  import Shore from './Shore.svelte';
  import StartButtons from './StartButtons.svelte';
</script>

<Shore>
  <div class="hero">
    <div class="art">
      <img src={cuttlefish} alt="" width="535" height="222" />
      <div class="hand"><CardFan cards={['AS', '9D', 'JC', 'KS', 'QH']} /></div>
    </div>
    <div class="words">
      <h1>{t('home.headline')} <span>{t('home.headline.end')}</span></h1>
      <p class="soft">{site.club.line || t('home.lead')}</p>
      <StartButtons />
    </div>
  </div>
</Shore>

<style>
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-6);
    max-width: var(--page-width);
    margin-inline: auto;
    padding: var(--space-5) var(--gutter) var(--space-7);
  }
  .words {
    display: grid;
    gap: var(--space-4);
    max-width: 33rem;
  }
  h1 {
    font-size: var(--text-3xl);
    letter-spacing: -0.03em;
    line-height: 1.02;
  }
  h1 span {
    display: block;
    color: var(--brass-text);
  }
  p {
    text-wrap: pretty;
    font-size: clamp(0.95rem, 0.75rem + 0.6vw, 1.15rem);
  }
  .art {
    position: relative;
    order: 1;
    aspect-ratio: 6 / 5;
  }
  img {
    position: absolute;
    top: 3%;
    right: -5%;
    width: 88%;
    height: auto;
    rotate: -14deg;
    animation: hover 4s ease-in-out 4 alternate;
  }
  .hand {
    position: absolute;
    top: 45%;
    left: 33%;
    width: 29%;
  }
  @keyframes hover {
    to {
      translate: 0 -8px;
    }
  }
  @media (width < 50rem) {
    .hero {
      grid-template-columns: minmax(0, 33rem);
      justify-content: center;
      gap: var(--space-3);
      padding-block: var(--space-1) var(--space-5);
      text-align: center;
    }
    .words {
      gap: var(--space-3);
    }
    .art {
      order: 0;
      width: min(100%, 46svh);
      margin-inline: auto;
      aspect-ratio: 5 / 2;
    }
    img {
      top: 14%;
      right: -6%;
      width: 58%;
    }
    .hand {
      top: 10%;
      left: 16%;
      width: 21%;
    }
  }
  @media (width < 50rem) and (height > 46rem) {
    .art {
      width: min(100%, 36svh);
      aspect-ratio: 5 / 4;
    }
    img {
      top: 2%;
      width: 80%;
    }
    .hand {
      top: 42%;
      left: 36.5%;
      width: 27%;
    }
  }
  /* A phone on its side has room only for the words and the buttons. */
  @media (height < 30rem) and (width >= 36rem) {
    .hero {
      display: block;
      padding-block: var(--space-3) var(--space-5);
      text-align: start;
    }
    .art {
      display: none;
    }
    .words {
      grid-template: auto 1fr / minmax(0, 1fr) auto;
      grid-auto-flow: column;
      column-gap: var(--space-5);
      max-width: none;
    }
    .words > :global(.start) {
      grid-row: 1 / 3;
      align-self: center;
    }
    h1 {
      font-size: var(--text-2xl);
    }
  }
</style>
