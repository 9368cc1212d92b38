<script lang="ts">
  import EffectIcon from '../cards/EffectIcon.svelte';
  import Cards from './Cards.svelte';

  interface Entry {
    cards: string[];
    title: string;
    text: string;
    /** A finer point of the rules. With one, the title shows the card's effect icon. */
    note?: string;
  }

  let { entries }: { entries: Entry[] } = $props();
</script>

<ul>
  {#each entries as { cards, title, text, note } (title)}
    <li class={['panel', { note }]}>
      <div class="picture"><Cards {cards} lie="fan" /></div>
      <div>
        <h3>
          {title}
          {#if note}<span><EffectIcon rank={cards[0]} /></span>{/if}
        </h3>
        <p>{text}</p>
        {#if note}<p class="soft small">{note}</p>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3);
    padding: 0;
    list-style: none;
  }
  li {
    --card: 3.4rem;
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
  }
  .note {
    --card: clamp(5rem, 9vw, 6.5rem);
  }
  .picture {
    flex: none;
    min-width: 5rem;
  }
  span {
    margin-left: var(--space-1);
    color: var(--brass-text);
    font-size: 0.85em;
  }
  p {
    margin-top: var(--space-1);
    line-height: 1.4;
  }
</style>
