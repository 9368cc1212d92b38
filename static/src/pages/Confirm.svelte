<script lang="ts">
  import MailedLink from '../account/MailedLink.svelte';
</script>

<MailedLink purpose="confirm" />
