<script lang="ts">
  import { tick } from 'svelte'
  import type { Nudge } from '../../bridge/calls/coach'
  import { app } from '../app.svelte'
  import { showLitRows } from '../board/Rows.svelte'
  import { saidInCapitals } from '../ui/tile-language'

  /* A reason of the coach's. Pressing it lights the rows that it rests on. */

  const { reason, lit, onlight }: { reason: Nudge; lit: boolean; onlight: () => void } = $props()

  const inCapitals = saidInCapitals()
  const argued = $derived(app.text.reasons.say(inCapitals(reason)))
  const said = $derived(reason.board ? app.text.coach.onBoard(reason.board, argued) : argued)

  async function light(): Promise<void> {
    onlight()
    await tick()
    requestAnimationFrame(showLitRows)
  }
</script>

{#if reason.rows.length > 0}
  <button class="reason" aria-pressed={lit} title={app.text.coach.showRows} onclick={light}>{said}</button>
{:else}
  <p class="reason">{said}</p>
{/if}

<style>
  .reason {
    display: block;
    width: 100%;
    min-height: 24px;
    padding: 0.15rem 0.55rem;
    border-inline-start: 0.2rem solid var(--grid);
    border-radius: 0 0.4rem 0.4rem 0;
    text-align: start;
  }

  button:hover {
    background: var(--raised);
  }

  button[aria-pressed='true'] {
    border-color: var(--focus);
    background: color-mix(in srgb, var(--focus) 13%, transparent);
  }
</style>
