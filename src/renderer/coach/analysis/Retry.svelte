<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { keyOf } from '../../../domain/clues/spelling'
  import { app } from '../../app.svelte'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, findings }: Parts = $props()

  const text = $derived(app.text.analysis)
  const { boards, dodges } = $derived(analysis.board.variant)
  const others = $derived(
    (boards === 1 && !dodges ? (findings.candidates?.[0]?.named ?? []) : []).filter(
      ({ word }) => keyOf(word) !== keyOf(analysis.secret ?? ''),
    ),
  )

  /** The player knows the game's own secret, so another makes it a real test. */
  function drawSecret(): void {
    analysis.retry(others[Math.floor(Math.random() * others.length)].word)
  }

  function stop(): void {
    analysis.retrying = false
    moves.typing.focus()
  }
</script>

<div class="card stack">
  <h3>{text.retrying}</h3>
  <p>{text.retryHelp}</p>
  <div class="row">
    {#if others.length > 0}<button class="button" onclick={drawSecret}>
        <Dices />{text.otherSecret}
      </button>{/if}
    <button class="button" onclick={stop}>{text.stopRetrying}</button>
  </div>
  <p class="muted" aria-live="polite">{analysis.line?.secret ? text.secretDrawn : ''}</p>
</div>

<style>
  div.card {
    flex: 1;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  h3 {
    font-size: 1.5rem;
  }

  .row {
    justify-content: center;
  }

  .muted {
    min-height: 1.4em;
  }
</style>
