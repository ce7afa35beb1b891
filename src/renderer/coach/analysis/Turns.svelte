<script lang="ts">
  import type { TurnView } from '../../../bridge/calls/analysis'
  import { boardsOf } from '../../../domain/clues/boards'
  import { marksOf } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import { describeLatest } from '../../../messages/describe'
  import { remarksOn } from '../../../messages/verdicts'
  import { app } from '../../app.svelte'
  import Rows, { type Row } from '../../board/Rows.svelte'
  import MiniGrid from '../../ui/MiniGrid.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Verdict from '../Verdict.svelte'
  import type { Parts } from './moves.svelte'

  /* Tells the rows what an analysis shows, and sets the coach's verdicts beside them. */

  const { analysis, moves, findings, litRows }: Parts & { litRows: readonly number[] } = $props()

  const capitals = tileCapitals()
  const text = $derived(app.text.analysis)
  const { clues, line, board } = $derived(analysis)
  const boards = $derived(boardsOf(clues, board.variant.boards))
  /** The colours that still wait for their words. */
  const colours = $derived(
    line || analysis.isOver ? [] : (analysis.subject.colours?.slice(clues.length) ?? []),
  )
  const rows = $derived<Row[]>([
    ...Array.from({ length: analysis.lastTurn + 1 }, (_, turn) => rowAt(turn)),
    ...colours.slice(1).map((marks) => ({ marks })),
  ])
  let size = $state<DOMRectReadOnly>()
  /** A short game leaves room for every guess's reason. A row with one is about a fifth as high as it is wide. */
  const roomy = $derived(size && size.height / (analysis.lastTurn + 1 + colours.length) >= size.width / 5)

  function isInLine(turn: number): boolean {
    return line !== undefined && turn >= line.from
  }

  function rowAt(turn: number): Row {
    const current = turn === analysis.turn
    const row = {
      current,
      lit: litRows.includes(turn + 1),
      branch: isInLine(turn),
      onchoose: () => moves.select(turn),
    }
    const clue = clues[turn]
    if (clue && boards.length === 1) return { ...row, clue }
    if (clue)
      return {
        ...row,
        tiles: spell(clue.guess),
        label: `${clue.guess}: ${describeLatest(app.text, clues.slice(0, turn + 1), board.language)}`,
      }
    const entered = current && board.feedback === 'marks' ? moves.unanswered?.marks : undefined
    return { ...row, tiles: current ? moves.typing.draft.tiles : undefined, marks: entered ?? colours[0] }
  }

  function judgedAt(turn: number): TurnView | undefined {
    return analysis.retrying && isInLine(turn) ? undefined : findings.turn(turn)
  }
</script>

<div bind:contentRect={size} class={['list', { roomy }]}>
  <Rows
    look="turns"
    boards={[{ rows, label: text.moves }]}
    length={board.length}
    across={board.feedback === 'count' ? board.length * 1.6 - 0.8 : board.length * 1.11}
    spareRem={boards.length > 1 ? 18.5 : 14}
  >
    {#snippet above(turn)}
      {#if turn === line?.from}
        <p class="label fork">
          {analysis.retrying ? text.retrying : line.coach ? text.coachsRows : text.inLine}
          {#if line.secret && !analysis.retrying}· {app.text.result.answer}: {capitals(line.secret)}{/if}
        </p>
      {/if}
    {/snippet}
    {#snippet beside(turn)}
      {const view = $derived(judgedAt(turn))}
      {#if boards.length > 1 && clues[turn]}
        <span class="strips">
          {#each boards as own, at (at)}<MiniGrid rows={own[turn] ? [marksOf(own[turn])] : []} />{/each}
        </span>
      {/if}
      {#if turn === clues.length}
        <span class="judged muted">{text.nextTurn}</span>
      {:else if view}
        <span class="judged">
          <Verdict verdict={view.verdict} great={view.great} />
          {#if view.before > 0}
            <small aria-hidden="true">{text.narrowed(view.before, view.after)}</small>
            <span class="unseen">{text.narrowedInWords(view.before, view.after)}</span>
          {/if}
        </span>
      {/if}
    {/snippet}
    {#snippet below(turn)}
      {const view = $derived(judgedAt(turn))}
      {#if view && !analysis.retrying}
        {const { headline, why } = $derived(remarksOn(app.text, view, board.language))}
        <p class={['muted cost', { shown: turn === analysis.judgedTurn }]} aria-hidden="true">
          {headline || why}
        </p>
      {/if}
    {/snippet}
  </Rows>
</div>

<style>
  .judged {
    position: relative;
    display: grid;
    flex: none;
    justify-items: end;
    margin-inline-start: auto;
    font-size: 0.9rem;
    line-height: 1.1;
  }

  /* Each board's marks, placed as the boards' candidates are. */
  .strips {
    --dot: calc(2.9rem / var(--places));
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, 3.45rem);
    grid-auto-rows: var(--dot);
    gap: 0.3rem;
  }

  small {
    color: var(--muted);
    font-size: 0.76rem;
  }

  .fork {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-inline: 0.4rem;
    color: var(--focus);
  }

  .fork::after {
    content: '';
    flex: 1;
    border-top: 1px solid;
  }

  .cost {
    display: none;
    padding: 0.1rem 0.5rem 0.2rem 2.3rem;
    line-height: 1.2;
  }

  @media (width > 800px) {
    div.list {
      display: flex;
      flex: 1 1 0;
      min-height: 7rem;
    }

    /* The room is kept from the start, so that no row moves when its verdict arrives. */
    .roomy :global(li:not([aria-hidden])) {
      min-height: 18.5cqw;
    }

    .roomy .cost {
      display: block;
    }
  }

  /* In one column the details are out of sight, so the verdict's reason comes with its row. */
  @media (max-width: 800px) {
    .cost.shown {
      display: block;
    }
  }
</style>
