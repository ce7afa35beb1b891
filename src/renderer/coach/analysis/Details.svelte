<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { app } from '../../app.svelte'
  import Thinking from '../Thinking.svelte'
  import Candidates from './Candidates.svelte'
  import Keep from './Keep.svelte'
  import type { Parts } from './moves.svelte'
  import Retry from './Retry.svelte'
  import Splits from './Splits.svelte'
  import TopGuesses from './TopGuesses.svelte'
  import TurnCard from './TurnCard.svelte'

  const { onlight, ...parts }: Parts & { onlight: (rows: readonly number[]) => void } = $props()

  const SLOW_MS = 2500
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
      {#if isEditable || canPlayOn}
        <div class="row actions">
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
      {#if candidates?.count}
        {#if analysis.clues[analysis.turn]}<Splits {...parts} count={candidates.count} />{/if}
        <div class="pair">
          <TopGuesses {...parts} />
          <Candidates {...parts} {candidates} />
        </div>
        {#if !analysis.clues[analysis.turn]}<Splits {...parts} count={candidates.count} />{/if}
      {:else if candidates && contradiction.length === 0}
        <p class="card">{app.text.coach.onlyRare(0)}</p>
      {/if}
    {/key}
  {/if}
</section>

<style>
  section {
    position: relative;
    gap: 0.6rem;
    min-height: 0;
    overflow: hidden auto;
    border-radius: var(--radius);
    scrollbar-gutter: stable;
  }

  section > :global(*) {
    flex: none;
  }

  section :global(.card) {
    padding: 0.65rem 0.9rem;
    box-shadow: none;
  }

  .actions > .button {
    min-height: 2rem;
  }

  section > .alarm {
    color: var(--alarm);
  }

  section > .pair {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.6rem;
  }

  @media (max-width: 800px) {
    section:has(> :global(.pair)) {
      min-height: 100vh;
    }

    section {
      overflow: visible;
    }
  }
</style>
