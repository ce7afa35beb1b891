<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { PlayView } from '../../bridge/calls/play'
  import { boardsOf, isSolvedBoard } from '../../domain/clues/boards'
  import type { Clue } from '../../domain/clues/marks'
  import { spell } from '../../domain/clues/spelling'
  import type { Side } from '../../domain/play/duel'
  import { app } from '../app.svelte'
  import DraftRow from '../board/DraftRow.svelte'
  import Rows, { type BoardRows, type Row } from '../board/Rows.svelte'
  import Tiles from '../ui/Tiles.svelte'
  import type { Board } from './board.svelte'
  import { halfOf, nameOf, sidesOf, typingSide } from './sides'

  /* Tells the rows what a play shows: a board for each side, or for each secret. The game adds what is its own. */

  interface Props {
    board: Board
    view: PlayView
    /** The rows that are shown even when empty. Past them the list scrolls. */
    down: number
    across: number
    spareRem: number
    isBare?: boolean
    /** What the game draws over a played row. */
    notesOn?: (clue: Clue, side: Side) => Pick<Row, 'looks' | 'onpick'>
    /** What stands beside a row that has no feedback yet. */
    besideOpen?: Snippet<[number, Side]>
  }

  const { board, view, down, across, spareRem, isBare, notesOn, besideOpen }: Props = $props()

  const { duel } = $derived(view)
  const sides = $derived(sidesOf(view))
  const boards = $derived(
    view.variant.boards > 1 ? boardsOf(view.clues, view.variant.boards).map(ownBoard) : sides.map(boardOf),
  )

  /** Only the row that was played just now moves. */
  function motionOf(side: Side): Row['motion'] {
    if (!board.fresh) return undefined
    return view.ending?.outcome === (side === 'player' ? 'won' : 'lost') ? 'cheer' : 'reveal'
  }

  function rowsOf(side: Side, clues = halfOf(view, side).clues, number?: number): Row[] {
    const { waiting, clues: all } = halfOf(view, side)
    const isLit = side === 'player' && board.lit.board === number
    const played = (clue: Clue): Row => ({ clue, ...notesOn?.(clue, side) })
    const rows = clues.map((clue, row): Row => ({
      ...played(clue),
      lit: isLit && board.lit.rows.includes(row + 1),
      motion: row === all.length - 1 ? motionOf(side) : undefined,
    }))
    for (const { guess, feedback } of waiting) {
      const tiles = spell(guess)
      rows.push(
        feedback ? { ...played({ guess, feedback }), queued: true } : { tiles, label: tiles.join(' ') },
      )
    }
    if (
      side === typingSide(duel) &&
      !view.ending &&
      !duel?.found &&
      !(number && isSolvedBoard(clues)) &&
      rows.length < (view.limit ?? Infinity)
    )
      rows.push({ isDraft: true, current: true })
    while (rows.length < down) rows.push({})
    return rows
  }

  function titleOf(side: Side): string | undefined {
    const name = duel && nameOf(app.text, duel, side)
    if (side === 'player' || duel?.rival.kind !== 'computer') return name
    return `${name} · ${duel.secret ? app.text.duel.chasing(duel.secret) : app.text.duel.computer}`
  }

  function boardOf(side: Side): BoardRows {
    const moving = duel && !view.ending && (duel.turn === 'player') === (side === 'player')
    return { rows: rowsOf(side), label: app.text.play.board, title: titleOf(side), moving }
  }

  function ownBoard(clues: Clue[], at: number): BoardRows {
    const [{ play, coach }, isSolved] = [app.text, isSolvedBoard(clues)]
    const label = isSolved ? coach.onBoard(at + 1, play.solvedBoard) : play.boardNumber(at + 1)
    return { rows: rowsOf('player', clues, at + 1), label, title: label, isSpent: isSolved && !view.ending }
  }

  function pick(place: number): void {
    board.next(() => void (board.drafts.inScratch = false))
    board.typing.pick(place)
  }
</script>

<Rows look="innings" {isBare} {boards} length={view.length} {down} {across} {spareRem}>
  {#snippet draft(at)}
    {#if at === boards.findIndex(({ rows }) => rows.some(({ isDraft }) => isDraft))}
      <DraftRow
        typing={board.typing}
        draft={board.drafts.guess}
        active={!board.drafts.inScratch}
        onpick={pick}
      />
    {:else}<Tiles tiles={board.drafts.guess.tiles} />{/if}
  {/snippet}
  {#snippet beside(row, at)}
    {#if besideOpen && !boards[at]?.rows[row]?.clue}{@render besideOpen(row, sides[at])}{/if}
  {/snippet}
</Rows>
