<script lang="ts">
  import type { TurnView } from '../../../bridge/calls/analysis'
  import { app } from '../../app.svelte'
  import { saidInCapitals, tileCapitals } from '../../ui/tile-language'
  import Figures from '../Figures.svelte'
  import Reason from '../Reason.svelte'
  import Verdict from '../Verdict.svelte'
  import { describeCost } from './cost'

  interface Props {
    view: TurnView
    turn: number
    isTurningPoint: boolean
    onlight: (rows: readonly number[]) => void
  }

  const { view, turn, isTurningPoint, onlight }: Props = $props()

  const capitals = tileCapitals()
  const inCapitals = saidInCapitals()
  const { analysis: text, coach } = $derived(app.text)
  const { lesson, reasons } = $derived(view)
  let lit = $state(0)

  $effect(() => {
    onlight(reasons[lit]?.rows ?? [])
    return () => onlight([])
  })
</script>

<div class="card stack">
  <div class="top">
    <div class="stack">
      <p class="label">{text.turn(turn + 1)}{isTurningPoint ? ` · ${text.turningPoint}` : ''}</p>
      <h3 class="row">{capitals(view.guess)} <Verdict verdict={view.verdict} /></h3>
    </div>
    <Figures review={view} />
  </div>
  <p><b>{describeCost(app.text, view, capitals)}</b> {lesson ? coach.lesson(inCapitals(lesson)) : ''}</p>
  {#if reasons.length > 0}
    {const title = $derived(lesson?.code === 'missedCertainWin' ? text.deduction : text.why)}
    <h4 class="label">{title}</h4>
    <ol class="stack" aria-label={title}>
      {#each reasons as reason, step (step)}
        <li><Reason {reason} lit={lit === step} onlight={() => (lit = lit === step ? -1 : step)} /></li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .stack {
    gap: 0.25rem;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.7rem;
  }

  .top > .stack {
    gap: 0;
  }

  h3 {
    gap: 0 0.8rem;
    font-size: 1.35rem;
  }

  h3 > :global(span) {
    font-size: 1.05rem;
  }

  b {
    font-weight: 650;
  }

  h4 {
    margin-top: 0.25rem;
  }
</style>
