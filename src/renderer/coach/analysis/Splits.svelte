<script lang="ts">
  import { app } from '../../app.svelte'
  import type { Parts } from './moves.svelte'
  import Split from './Split.svelte'

  const { analysis, findings, count }: Parts & { count: number } = $props()

  const text = $derived(app.text.analysis)
  const clue = $derived(analysis.clues.at(analysis.turn))
  const best = $derived(findings.better ?? findings.best)
  const sides = $derived([
    ...(clue
      ? [{ name: best === clue.guess ? text.both : text.played, guess: clue.guess, came: clue.feedback }]
      : []),
    ...(best && best !== clue?.guess
      ? [{ name: findings.better ? text.better : text.coachs, guess: best, came: undefined }]
      : []),
  ])
  /** Both are drawn to one scale, so that they can be compared. */
  const largest = $derived(Math.max(1, ...sides.map(({ guess }) => findings.groups(guess)?.[0]?.size ?? 0)))
</script>

{#if count > 1 && sides.length > 0}
  <div class="panel stack">
    <h3>{text.splits}</h3>
    <div class="columns">
      {#each sides as side (side.guess)}
        <Split {...side} groups={findings.groups(side.guess)} {largest} />
      {/each}
    </div>
  </div>
{/if}

<style>
  .panel {
    gap: 0.3rem;
    padding: 0.65rem 0.9rem;
    box-shadow: none;
  }

  .columns {
    --column: 14rem;
    align-items: start;
  }
</style>
