<script lang="ts">
  import { t } from '../i18n';
  import Dashboard from '../moderation/Dashboard.svelte';
  import PlayerRecord from '../moderation/PlayerRecord.svelte';
  import { returningHere, route } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import Spinner from '../ui/Spinner.svelte';

  const player = $derived(route.query.get('player')?.trim());

  // The router sees one page here, but to the reader each dossier is a new one.
  $effect(() => {
    void player;
    return () => {
      scrollTo(0, 0);
      document.querySelector('main')?.focus({ preventScroll: true });
    };
  });
</script>

{#if !session.ready}
  <Spinner />
{:else if !session.me?.moderator}
  <CardPage title={t('mod.gate')} lead={t('mod.gate.text')}>
    {#if session.me?.guest !== false}<Button variant="primary" href={returningHere('/login')}>
        {t('auth.signIn')}
      </Button>{/if}
    <Button href="/policies">{t('nav.policies')}</Button>
  </CardPage>
{:else if player}
  {#key player}<PlayerRecord name={player} />{/key}
{:else}
  <Dashboard />
{/if}
