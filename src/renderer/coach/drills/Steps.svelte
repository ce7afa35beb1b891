<script lang="ts">
  import type { Reason as Step } from '../../../domain/coach/reasons'
  import { app } from '../../app.svelte'
  import Reason from '../Reason.svelte'

  const { steps, onlight }: { steps: readonly Step[]; onlight: (rows: number[]) => void } = $props()

  let chosen = $state<number>()

  function choose(index: number): void {
    chosen = index
    onlight(steps[index].rows)
  }
</script>

<ol class="stack" aria-label={app.text.drills.steps}>
  {#each steps as reason, index (index)}
    <li><Reason {reason} lit={index === chosen} onlight={() => choose(index)} /></li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.25rem;
  }
</style>
