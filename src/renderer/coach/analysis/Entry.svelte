<script lang="ts">
  import { keyMarksOnBoards } from '../../../domain/clues/boards'
  import type { Mark } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import { directionOf } from '../../../domain/lists/languages'
  import { describeLatest } from '../../../messages/describe'
  import { remarksOn, verdictOf } from '../../../messages/verdicts'
  import { sentences } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import CountButtons from '../../board/CountButtons.svelte'
  import { isBlank } from '../../board/draft'
  import DraftRow from '../../board/DraftRow.svelte'
  import Keys from '../../board/Keys.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, findings }: Parts = $props()

  const { typing } = $derived(moves)
  const capitals = tileCapitals()
  const { analysis: text, names } = $derived(app.text)
  const id = $props.id()
  const { turn, clues } = $derived(analysis)
  const prompt = $derived(analysis.amending ? text.typeAgain : clues[turn] ? text.whatIf : text.typeNext)

  const announced = $derived.by(() => {
    const at = analysis.judgedTurn
    if (at < 0) return ''
    const view = findings.turn(at)
    if (!view && !analysis.retrying) return ''
    const row = `${text.turn(at + 1)}, ${capitals(clues[at].guess)}: ${describeLatest(app.text, clues.slice(0, at + 1), analysis.board.language)}.`
    if (!view || analysis.retrying) return row
    const { headline, why } = remarksOn(app.text, view, analysis.board.language)
    return sentences(row, `${verdictOf(app.text, view)}.`, headline || why)
  })

  /** In a small window the guess may be out of sight when the typing begins. */
  function stayInSight(entry: HTMLElement): void {
    if (typing.refusal || moves.unanswered || !isBlank(typing.draft))
      entry.scrollIntoView({ block: 'nearest' })
  }
</script>

{#snippet feedback({ guess, marks }: { guess: string; marks: Mark[] })}
  <div class="stack" role="group" aria-labelledby={id}>
    {#if analysis.board.feedback === 'count'}
      <b {id}>{text.askCount(capitals(guess))}</b>
      <CountButtons length={marks.length} onchoose={(count) => moves.answer({ kind: 'count', ...count })} />
    {:else}
      <p {id} class="muted">{text.askMarks}</p>
      <div class="row spread">
        <span class="tiles" dir={directionOf(guess)}>
          {#each spell(guess) as tile, place (place)}
            <button
              aria-label={text.markTile(place + 1, capitals(tile), names.mark[marks[place]])}
              onclick={() => moves.cycleMark(place)}
            >
              <span class="tile" data-mark={marks[place]}>{capitals(tile)}</span>
            </button>
          {/each}
        </span>
        <button class="button primary" onclick={() => moves.answer({ kind: 'marks', marks })}>
          {text.marksDone}
        </button>
      </div>
    {/if}
  </div>
{/snippet}

<div class="entry" {@attach stayInSight}>
  {#if moves.unanswered}
    {@render feedback(moves.unanswered)}
  {:else}
    <div class="draft board">
      <p class="muted">{prompt(turn + 1)}</p>
      <DraftRow {typing} />
    </div>
  {/if}
  <p role="status">
    {#if typing.refusal}
      {#key typing.refusal}
        <span class="alarm">{app.text.problem(typing.refusal)} {moves.mayInsist ? text.useAnyway : ''}</span>
      {/key}
    {:else if moves.unanswered}
      <span class="unseen">
        {analysis.board.feedback === 'marks' ? text.askMarks : text.askCount(moves.unanswered.guess)}
      </span>
    {:else}<span class="unseen">{announced}</span>{/if}
  </p>
  {#if !moves.unanswered || analysis.board.feedback === 'marks'}
    <div class="keys">
      <Keys {typing} marks={keyMarksOnBoards(analysis.before, analysis.board.variant.boards)} />
    </div>
  {/if}
</div>

<style>
  .entry {
    --tile: max(24px, min((100cqw - 9rem) / var(--places) / 1.11, 2.2rem));
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  .stack {
    gap: 0.3rem;
  }

  .draft {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    line-height: 1.15;
  }

  [role='status'] {
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
  }

  .keys > :global(div) {
    max-height: 9rem;
  }

  div.keys :global(button.key) {
    height: clamp(24px, 3.9vh, 2.4rem);
    font-size: calc(0.9rem * var(--glyph, 1));
  }

  /* In a low window the rows need the room, and there is a real keyboard. */
  @media (max-height: 620px) and (pointer: fine) {
    .keys {
      display: none;
    }
  }
</style>
