<script lang="ts">
  import { RULESETS } from '../cards/explain';
  import { t } from '../i18n';

  // prettier-ignore
  const TOPICS = [
    'hand', 'passes', 'win', 'kings', 'two', 'three', 'four', 'five', 'seven', 'jack', 'nine', 'queens', 'deck',
  ] as const;

  /** Each message is the row's heading, then a cell per ruleset, divided by "|". */
  const rows = TOPICS.map((topic) => t(`rules.differs.${topic}`).split('|'));
</script>

<div class="panel">
  <table class="small">
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t('rules.differs.rule')}</span></th>
        {#each RULESETS as id (id)}<th scope="col">{t(`rules.name.${id}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [topic, ...cells] (topic)}
        <tr>
          <th scope="row">{topic}</th>
          {#each cells as cell, i (i)}<td class={{ differs: cell !== cells[0] }}>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .panel {
    padding: var(--space-2);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    line-height: 1.35;
  }
  th,
  td {
    padding: var(--space-2);
    text-align: left;
    vertical-align: top;
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--surface);
    color: var(--brass-text);
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .differs {
    background: var(--brass-wash);
  }

  /* On a phone, each heading gets a line of its own above its three cells. */
  @media (width < 40rem) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    tr > :first-child {
      grid-column: 1 / -1;
      padding-bottom: var(--space-1);
    }
    thead tr > :first-child {
      padding: 0;
    }
    td {
      padding-top: var(--space-1);
    }
  }
</style>
