<script lang="ts">
  import mark from '../assets/mark.svg';

  let { size = 40 }: { size?: number } = $props();
</script>

<img src={mark} alt="" width={size} height={size} />
