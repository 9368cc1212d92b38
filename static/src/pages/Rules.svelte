<script lang="ts">
  import { effectText } from '../cards/explain';
  import { pointsOf, rankName } from '../cards/names';
  import { isMessageKey, t, type MessageKey } from '../i18n';
  import Cards from '../rules/Cards.svelte';
  import Differences from '../rules/Differences.svelte';
  import Entries from '../rules/Entries.svelte';
  import { chain, wins } from '../rules/examples.json';
  import Figure from '../rules/Figure.svelte';
  import Goals from '../rules/Goals.svelte';
  import Guide from '../rules/Guide.svelte';
  import Prose from '../rules/Prose.svelte';
  import Scene from '../rules/Scene.svelte';
  import Scuttles from '../rules/Scuttles.svelte';
  import StartPlaying from '../rules/StartPlaying.svelte';
  import { site } from '../site.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';

  // prettier-ignore
  const SECTIONS = [
    'start', 'cards', 'turn', 'scuttling', 'oneoffs', 'counters', 'permanents',
    'strategy', 'rulings', 'rulesets', 'clocks', 'ratings', 'about',
  ] as const;
  const KINDS = [
    ['points', ['3C', '7H', 'TS']],
    ['oneoffs', ['6D', '2S', 'AH']],
    ['permanents', ['JC', 'KD', 'QS']],
  ] as const;
  const TIPS = [
    ['queens', 'QC QH'],
    ['twos', '2D'],
    ['ace', 'AS'],
    ['jack', 'QS JD'],
    ['eights', '8H 8C'],
    ['six', '6H'],
    ['threat', 'TS'],
    ['tempo', 'KD 9C'],
  ] as const;

  const ranked = t(`rules.name.${site.ranked_rules}`);

  const tips = TIPS.map(([id, cards]) => ({
    cards: cards.split(' '),
    title: t(`rules.tip.${id}.title`),
    text: t(`rules.tip.${id}.text`),
  }));

  const effects = (cards: string) =>
    cards.split(' ').map((card) => ({
      cards: [card],
      title: rankName(card),
      text: effectText(card, 'cttl'),
      note: t(`rules.note.${card[0]}` as MessageKey),
    }));

  function whyItWins(cards: string[]): string {
    const values = cards.map(pointsOf);
    const total = values.reduce((sum, value) => sum + value);
    return t(values[0] ? 'rules.wins' : 'rules.wins.king', { sum: values.join(' + '), total });
  }

  function introduction(id: string): string {
    const key = `rules.${id}.text`;
    return isMessageKey(key) ? t(key, { ranked }) : '';
  }
</script>

<Page title={t('rules.title')} lead={t('rules.lead')}>
  {#snippet actions()}
    <Button href="/learn">{t('rules.learn')}</Button>
    <Button href="/puzzles">{t('puzzles.title')}</Button>
  {/snippet}
  {#if site.ranked_rules !== 'cttl'}
    <Notice><Prose text={t('rules.ranked', { ranked })} /></Notice>
  {/if}
  <Guide ids={SECTIONS} title={(id) => t(`rules.${id}.title`)}>
    {#snippet section(id)}
      <Prose text={introduction(id)} />
      <div class="pictures stack">
        {#if id === 'start'}
          <div class="across">
            {#each wins as cards (cards)}
              <Figure caption={whyItWins(cards)}><Cards {cards} /></Figure>
            {/each}
          </div>
        {:else if id === 'cards'}
          <div class="across">
            {#each KINDS as [kind, cards] (kind)}
              <div class="panel kind">
                <Cards {cards} lie="fan" />
                <h3>{t(`rules.kind.${kind}.title`)}</h3>
                <p>{t(`rules.kind.${kind}.text`)}</p>
              </div>
            {/each}
          </div>
        {:else if id === 'scuttling'}
          <div class="four stack"><Scuttles /></div>
        {:else if id === 'oneoffs'}
          <Entries entries={effects('AS 2H 3C 4D 5S 6H 7C 9D')} />
          <Scene id="ace" />
        {:else if id === 'counters'}
          <Figure caption={t('rules.chain')}><Cards cards={chain} /></Figure>
        {:else if id === 'permanents'}
          <Entries entries={effects('8D JC QH KS')} />
          <Scene id="jack" />
          <Scene id="six" />
          <h3>{t('rules.goals.title')}</h3>
          <Goals />
        {:else if id === 'strategy'}
          <Entries entries={tips} />
        {:else if id === 'rulesets'}
          <Differences />
        {/if}
      </div>
    {/snippet}
  </Guide>
  <StartPlaying />
</Page>

<style>
  .pictures {
    --card: clamp(4.75rem, 9vw, 6.25rem);
  }
  .pictures:empty {
    display: none;
  }
  .four {
    --card: clamp(3.6rem, 17vw, 5.5rem);
  }
  .across {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-3);
  }
  .kind {
    text-align: center;
  }
  .kind h3 {
    margin-block: var(--space-5) var(--space-1);
  }
</style>
