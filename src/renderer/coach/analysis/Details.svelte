<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Thinking from '../Thinking.svelte'
  import Candidates from './Candidates.svelte'
  import { unfolded } from './findings.svelte'
  import Keep from './Keep.svelte'
  import type { Parts } from './moves.svelte'
  import Retry from './Retry.svelte'
  import Splits from './Splits.svelte'
  import TopGuesses from './TopGuesses.svelte'
  import TurnCard from './TurnCard.svelte'

  const { onlight, ...parts }: Parts & { onlight: (rows: readonly number[]) => void } = $props()

  const SLOW_MS = 2500
  const capitals = tileCapitals()
  const { analysis, moves, findings } = $derived(parts)
  const { asking, candidates, contradiction } = $derived(findings)
  const text = $derived(app.text.analysis)
  const judged = $derived(analysis.judgedTurn)
  const view = $derived(findings.turn(judged))
  const position = $derived(JSON.stringify([analysis.before, analysis.clues[analysis.turn]]))
  const isEditable = $derived(analysis.isEditable && !analysis.line && analysis.turn < analysis.played.length)
  const canPlayOn = $derived(
    analysis.secret && !analysis.isEntering && findings.best && !findings.contradiction.length,
  )
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
<section class="details stack" aria-label={text.details} tabindex="0">
  {#if asking.problem}
    <div class="card row spread">
      <p class="alarm" role="alert">{app.text.problem(asking.problem)}</p>
      <button class="button" onclick={() => asking.refresh()}>{app.text.app.tryAgain}</button>
    </div>
  {/if}
  {#key findings.unanswered}{#if asking.pending}<Thinking afterMs={SLOW_MS} />{/if}{/key}
  {#if contradiction.length > 0}<p class="card alarm" role="alert">
      {text.contradiction(contradiction, analysis.board.feedback === 'marks')}
    </p>{/if}
  {#if analysis.isEditable && analysis.game.outcome && !analysis.line}<Keep {...parts} />{/if}
  {#if analysis.retrying}
    <Retry {...parts} />
  {:else}
    {#key position}
      {#if view && (contradiction.length === 0 || judged === analysis.turn)}
        {const isTurningPoint = $derived(
          findings.review?.turningPoint === judged && judged < (analysis.line?.from ?? Infinity),
        )}
        <TurnCard {view} turn={judged} {isTurningPoint} language={analysis.board.language} {onlight} />
      {/if}
      {#if !analysis.clues[analysis.turn] && findings.top}
        <h3 class="card">{findings.best ? text.advice(capitals(findings.best)) : app.text.coach.noBest}</h3>
      {/if}
      {#if isEditable || canPlayOn}
        <div class="row actions">
          {#if findings.better && analysis.secret}
            {const better = $derived(findings.better)}
            <button class="button primary" onclick={() => moves.tryWord(better)}>
              {text.tryIt(capitals(better))}
            </button>
          {/if}
          {#if canPlayOn}
            <button class="button" onclick={() => moves.change(() => analysis.letCoachPlay())}>
              <FastForward />{text.coachsLine}
            </button>
          {/if}
          {#if isEditable}
            <button class="button" onclick={() => moves.amend()}><Pencil />{text.amend}</button>
            {#if !analysis.subject.colours}<button
                class="button"
                onclick={() => moves.change(() => analysis.remove())}
              >
                <Trash />{text.remove}
              </button>{/if}
          {/if}
        </div>
      {/if}
      {#if candidates && (findings.count > 0 || contradiction.length === 0)}
        <div class="boards">
          {#each candidates as own, at (at)}
            <Candidates {...parts} candidates={own} board={candidates.length > 1 ? at + 1 : undefined} />
          {/each}
        </div>
      {/if}
    {/key}
    {#if findings.count > 0}
      <details bind:open={unfolded.comparison}>
        <summary>{text.compare}</summary>
        {#if unfolded.comparison}
          {#key position}
            <div class="stack">
              <TopGuesses {...parts} />
              {#if analysis.board.variant.boards === 1}<Splits {...parts} count={findings.count} />{/if}
            </div>
          {/key}
        {/if}
      </details>
    {/if}
  {/if}
</section>

<style>
  .details {
    position: relative;
    gap: 0.6rem;
    min-height: 0;
    overflow: hidden auto;
    border-radius: var(--radius);
    scrollbar-gutter: stable;
  }

  .details > :global(*) {
    flex: none;
  }

  .details :global(.card) {
    padding: 0.65rem 0.9rem;
    box-shadow: none;
  }

  .actions > .button {
    min-height: 2rem;
  }

  .details > .alarm {
    color: var(--alarm);
  }

  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(15rem, 45%)), 1fr));
    gap: 0.6rem;
  }

  details > .stack {
    gap: 0.6rem;
    padding-top: 0.4rem;
  }

  @media (max-width: 800px) {
    .details {
      overflow: visible;
    }
  }
</style>
