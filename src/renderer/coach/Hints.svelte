<script lang="ts">
  import type { HintsView } from '../../bridge/calls/coach'
  import { mean } from '../../messages/numbers'
  import { app } from '../app.svelte'
  import { showLitRows } from '../board/Rows.svelte'
  import type { Board } from '../play/board.svelte'
  import { tileCapitals } from '../ui/tile-language'
  import Reason from './Reason.svelte'
  import Words from './Words.svelte'

  /** `fresh` says that the latest nudge was asked for just now. */
  const { board, hints, rows, fresh }: { board: Board; hints: HintsView; rows: number; fresh: boolean } =
    $props()

  const capitals = tileCapitals()
  const { coach, reasons } = $derived(app.text)
  const { left, best, meaning } = $derived(hints)
  const told = $derived(hints.nudges.flatMap(({ reason, rows }) => (reason ? [{ reason, rows }] : [])))
  /** The card shows this turn's latest nudge, and folds the others away. */
  const latest = $derived(told.at(-1)?.rows === rows ? told.length - 1 : told.length)
  const isOutOfNudges = $derived(hints.nudges.some((nudge) => nudge.rows === rows && !nudge.reason))
  const nudgeCount = $derived(told.length)
  /** A new nudge takes the light. */
  let lit = $derived((void nudgeCount, latest))
  let card: HTMLElement

  $effect(() => {
    board.lit = told[lit]?.reason ?? { rows: [] }
    return () => (board.lit = { rows: [] })
  })

  // In one column the rows and the nudge are far apart. Where both can't be in view, the words come first.
  $effect(() => {
    if (!fresh || latest === nudgeCount) return
    const frame = requestAnimationFrame(() => {
      showLitRows()
      card.querySelector(':scope > .reason')?.scrollIntoView({ block: 'nearest' })
    })
    return () => cancelAnimationFrame(frame)
  })
</script>

{#snippet nudge(at: number)}
  <Reason reason={told[at].reason} lit={lit === at} onlight={() => (lit = lit === at ? -1 : at)} />
{/snippet}

<div bind:this={card} class="stack">
  {#if meaning}<p>{coach.means} <b lang={meaning.language} dir="auto">{meaning.text}</b></p>{/if}
  {#each left ?? [] as own, at (at)}
    {#if own}
      {const said = $derived(
        own.rare || own.count === 0 ? coach.onlyRare(own.count) : coach.remaining(own.count),
      )}
      <p>{left?.length === 1 ? said : coach.onBoard(at + 1, said)}</p>
      {#if own.named.length > 0}
        <div aria-live="off">
          <Words words={own.named.map(({ word }) => word)} count={own.count} label={coach.candidates} />
        </div>
      {/if}
    {/if}
  {/each}
  {#if latest > 0}
    <details aria-live="off">
      <summary class="muted">{coach.earlierNudges(latest)}</summary>
      <div class="stack">
        {#each { length: latest }, at (at)}{@render nudge(at)}{/each}
      </div>
    </details>
  {/if}
  {#if told[latest]}{@render nudge(latest)}{/if}
  {#if isOutOfNudges}<p class="muted">{reasons.nothingNew}</p>{/if}
  {#if best}
    <p>
      <b>{best.guess ? coach.advice(capitals(best.guess), mean(best.expected), best.exact) : coach.noBest}</b>
    </p>
  {/if}
</div>

<style>
  .stack {
    --words-height: 4.6rem;
    gap: 0.25rem;
    margin-top: 0.3rem;
    font-size: 0.95rem;
    line-height: 1.3;
  }
</style>
