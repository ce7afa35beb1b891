<script lang="ts">
  import type { Skipped } from '../../domain/other-results/sharers'
  import { app } from '../app.svelte'

  const { skipped }: { skipped: Skipped[] } = $props()

  const SHOWN_LINES = 8
</script>

{#each skipped as { reason, count, lines } (reason)}
  <p class="muted">{app.text.results.skipped({ reason, count, lines: lines.slice(0, SHOWN_LINES) })}</p>
{/each}
