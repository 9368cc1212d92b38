<script lang="ts">
  import { t } from '../i18n';
  import { returningHere } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import CardPage from '../ui/CardPage.svelte';
  import NicknameField, { enterAs } from '../ui/NicknameField.svelte';
  import Notice from '../ui/Notice.svelte';
  import { settle } from '../ui/settle';
  import ShareLink from '../ui/ShareLink.svelte';
  import { Task } from '../ui/task.svelte';
  import { lengthName, paceName, rulesName } from './choices';
  import { namesIn } from './games';
  import { obstacleTo } from './obstacle';
  import OfflineNote from './OfflineNote.svelte';
  import { acceptChallenge, cancelChallenge, invite, type Invitation } from './play.svelte';
  import type { Challenge } from './types';

  /** An open invitation, as its host, its guest or a stranger sees it. */
  let { challenge, reload }: { challenge: Challenge; reload: () => void } = $props();

  const { challenge_id: id, kind, opponent, host } = $derived(challenge);
  const hosting = $derived(host.username === session.me?.username);
  const welcome = $derived(!opponent || opponent === session.me?.username);
  const names = $derived(namesIn(challenge));
  const role = $derived(hosting ? (`host.${kind}` as const) : welcome ? 'guest' : 'stranger');
  const lead = $derived(
    challenge.days && role !== 'stranger'
      ? t(hosting ? 'join.days.host' : 'join.days.guest')
      : t(`join.${role}.text`, names),
  );
  const obstacle = $derived(obstacleTo(challenge));
  const hostAway = $derived(!challenge.host_online && !challenge.days);
  const acting = new Task(() => reload());
  const cancel = () => acting.run(() => cancelChallenge(id));

  async function switchTo(days: Invitation['days']): Promise<void> {
    const [replaced, { rules, best_of }] = [id, challenge];
    await invite({ rules, best_of, days, opponent });
    await cancelChallenge(replaced);
  }

  let nickname = $state('');

  function accept(event: SubmitEvent): void {
    event.preventDefault();
    void acting.run(() => enterAs(nickname).then(() => acceptChallenge(id)));
  }
</script>

<CardPage title={t(`join.${role}`, names)} {lead}>
  <dl>
    <div>
      <dt class="eyebrow">{t('setup.rules')}</dt>
      <dd>{rulesName(challenge.rules)}</dd>
    </div>
    <div>
      <dt class="eyebrow">{t('setup.clock')}</dt>
      <dd>{paceName(challenge)}</dd>
    </div>
    <div>
      <dt class="eyebrow">{t('setup.length')}</dt>
      <dd>{lengthName(challenge.best_of)}</dd>
    </div>
  </dl>
  {#if role !== 'guest'}<p class="soft small cluster">
      {t('setup.unrated')}
    </p>{/if}
  {#if challenge.days && session.me?.guest !== false}<Notice>{t('join.days.asGuest')}</Notice>{/if}
  {#if acting.error}<Notice tone="bad">{acting.message}</Notice>{/if}
  {#if hosting}
    {#if !opponent}<ShareLink
        path="/join/{id}"
        label={t('join.link')}
        text={t('join.shareText')}
      />{/if}
    {#if challenge.days}
      {#await import('../push/PushOffer.svelte') then { default: PushOffer }}
        <PushOffer about="challenge" />
      {/await}
    {:else if opponent}
      <OfflineNote name={opponent} onswitch={switchTo} />
    {/if}
    <div class="buttons">
      <Button href="/">{t('join.browse')}</Button>
      <Button variant="danger" busy={acting.busy} onclick={cancel}>{t('join.withdraw')}</Button>
    </div>
  {:else if welcome}
    {#if obstacle || hostAway}<Notice>{obstacle ?? t('join.hostAway', names)}</Notice>{/if}
    <div class="stack" {@attach settle(obstacle ?? hostAway)}>
      <form class="stack" onsubmit={accept}>
        <NicknameField bind:value={nickname} />
        <Button
          type="submit"
          variant="primary"
          size="large"
          busy={acting.busy}
          disabled={!!obstacle}
        >
          {t(session.me ? 'banner.sit' : 'join.asGuest')}
        </Button>
      </form>
      {#if opponent}<Button busy={acting.busy} onclick={cancel}>{t('banner.decline')}</Button>{/if}
    </div>
  {/if}
  {#if !hosting}
    <p class="cluster small">
      {#if session.me?.guest !== false}<a href={returningHere('/login')}>{t('join.signIn')}</a>{/if}
      <a href="/rules">{t('nav.rules')}</a>
    </p>
  {/if}
</CardPage>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, auto);
    padding-block: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunk);
    text-align: center;
  }
  dl div + div {
    border-left: 1px solid var(--line);
  }
  dd {
    font-weight: var(--bold);
  }
  .buttons {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-3);
    font-size: var(--text-sm);
  }
  p {
    justify-content: space-evenly;
  }
</style>
