<script lang="ts">
  import MailedLink from '../account/MailedLink.svelte';
  import { http } from '../api/http';

  const send = (token: string) => http.post('/api/auth/confirm', { body: { token } });
</script>

<MailedLink purpose="confirm" {send} />
