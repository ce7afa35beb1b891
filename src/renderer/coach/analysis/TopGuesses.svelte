<script lang="ts">
  import Target from '@lucide/svelte/icons/target'
  import type { TopGuess } from '../../../domain/coach/types'
  import { mean, percent } from '../../../messages/numbers'
  import { LEAST_RISK } from '../../../messages/verdicts'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, findings }: Parts = $props()

  const capitals = tileCapitals()
  const { analysis: text, coach } = $derived(app.text)
  const { top } = $derived(findings)
  const played = $derived(findings.turn(analysis.turn))
  const rows = $derived<TopGuess[]>(
    top && played && !top.some(({ guess }) => guess === played.guess) ? [...top, played] : (top ?? []),
  )
  const hasRisk = $derived(rows.some(({ risk }) => risk >= LEAST_RISK))

  function riskOf({ risk }: TopGuess): string {
    return risk >= LEAST_RISK ? percent(risk) : risk > 0 ? '<1%' : text.safe
  }
</script>

<div class="card stack">
  <h3>{text.top}</h3>
  {#if !top}
    <p class="muted">{coach.working}</p>
  {:else if top.length === 0}
    <p>{coach.noBest}</p>
  {:else}
    <table class="data-table" aria-label={text.top}>
      <thead>
        <tr>
          <th>{text.columns.guess}</th>
          <th>{text.columns.expected}</th>
          {#if hasRisk}<th>{text.columns.risk}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.guess)}
          <tr class={{ played: row.guess === played?.guess }}>
            <th scope="row">
              <button title={text.tryIt(capitals(row.guess))} onclick={() => moves.tryWord(row.guess)}>
                {capitals(row.guess)}
                {#if row.fits}<span role="img" aria-label={text.couldWin}><Target /></span>{/if}
                {#if row.guess === played?.guess}<span class="unseen">{text.played}</span>{/if}
              </button>
            </th>
            <td>{row.exact ? '' : '≈ '}{mean(row.expected)}</td>
            {#if hasRisk}<td>{riskOf(row)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted help">
      {#if rows.some(({ fits }) => fits)}<Target /> {text.couldWin}.{/if}
      {text.topHelp}
      {rows.every(({ exact }) => exact) ? '' : text.estimates}
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: 0.2rem;
  }

  table :is(th, td) {
    position: relative;
    padding: 0.05rem 0.3rem;
    font-size: 0.93rem;
    white-space: nowrap;
  }

  table thead th {
    font-size: 0.8rem;
  }

  table :is(td, th:not(:first-child)) {
    text-align: end;
  }

  .played {
    background: var(--raised);
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    width: 100%;
    min-height: 24px;
  }

  button:hover {
    text-decoration: underline;
  }

  .stack :global(.lucide-target) {
    width: 0.95em;
    color: var(--muted);
    vertical-align: -0.2em;
  }

  .help {
    margin-top: auto;
    font-size: 0.78rem;
    line-height: 1.2;
  }
</style>
