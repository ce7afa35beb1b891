<script lang="ts">
  import type { TurnView } from '../../../bridge/calls/analysis'
  import { remarksOn } from '../../../messages/verdicts'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Figures from '../Figures.svelte'
  import Reason from '../Reason.svelte'
  import Verdict from '../Verdict.svelte'

  interface Props {
    view: TurnView
    turn: number
    isTurningPoint: boolean
    language: string | undefined
    onlight: (rows: readonly number[]) => void
  }

  const { view, turn, isTurningPoint, language, onlight }: Props = $props()

  const capitals = tileCapitals()
  const text = $derived(app.text.analysis)
  const { lessons, reasons, skill, luck, forced } = $derived(view)
  const { headline, why } = $derived(remarksOn(app.text, view, language))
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
      <h3 class="row">{capitals(view.guess)} <Verdict verdict={view.verdict} great={view.great} /></h3>
    </div>
    <Figures review={{ skill, luck }} hasLuck={!forced} />
  </div>
  <p><b>{headline}</b> {why}</p>
  {#if reasons.length > 0}
    {const title = $derived(
      lessons.some(({ code }) => code === 'missedCertainWin') ? text.deduction : text.why,
    )}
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
