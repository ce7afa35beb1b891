<script lang="ts">
  import type { Snippet } from 'svelte'
  import { app } from '../app.svelte'

  /* A chart's figures. The rows are made only when they are asked for. */

  const { children }: { children: Snippet } = $props()

  let open = $state(false)
</script>

<details bind:open>
  <summary class="muted">{app.text.stats.asTable}</summary>
  {#if open}<table class="data-table">{@render children()}</table>{/if}
</details>
