<script lang="ts">
  import { t } from '../i18n';
  import { playComputer, seek } from '../lobby/play.svelte';
  import StakesLabel from '../lobby/StakesLabel.svelte';
  import { navigate } from '../router.svelte';
  import { session } from '../session.svelte';
  import Button from '../ui/Button.svelte';
  import { Task } from '../ui/task.svelte';
  import { toastError } from '../ui/toast.svelte';

  const GENTLEST_LEVEL = 1;

  const starting = new Task(toastError);

  const playBot = () => starting.run(() => playComputer(GENTLEST_LEVEL, 'cttl'));
  const playPerson = () => starting.run(() => seek().then(() => navigate('/')));
</script>

<Button variant="primary" busy={starting.busy} onclick={playBot}>
  <StakesLabel label={t('play.computer')} />
</Button>
<Button busy={starting.busy} onclick={playPerson}>
  <StakesLabel label={t('learn.person')} rated={session.me?.guest === false} />
</Button>
