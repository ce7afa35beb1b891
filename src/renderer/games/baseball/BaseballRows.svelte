<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import type { Clue } from '../../../domain/clues/marks'
  import { INNINGS } from '../../../domain/games/baseball/rules'
  import type { Side } from '../../../domain/play/duel'
  import { app } from '../../app.svelte'
  import type { Row } from '../../board/Rows.svelte'
  import { isComputerThinking } from '../../play/duel/computer.svelte'
  import PlayRows from '../../play/PlayRows.svelte'
  import { halfOf } from '../../play/sides'
  import type { PlayProps } from '../contract'
  import { changeNotes, cycleOnRow, notesOf, placeStateOf, stateOf } from './notes.svelte'

  const { board, view }: PlayProps = $props()

  const [isLow, isLowest] = [new MediaQuery('max-height: 640px'), new MediaQuery('max-height: 480px')]
  const down = $derived(isLowest.current ? 5 : isLow.current ? 7 : INNINGS)
  const besideTiles = $derived(view.duel ? 2.4 : app.settings.shortCounts ? 1.8 : 3.8)

  function notesOn({ guess }: Clue, side: Side): Row {
    if (view.ending) return {}
    const half = halfOf(view, side)
    const notes = notesOf(half.notes, view.length)
    const looks = [...guess].map(
      (digit, place) =>
        `${half.keyMarks[0][digit] ? 'out' : stateOf(notes, digit)} ${placeStateOf(notes, digit, place)}`,
    )
    const onpick = (place: number): void =>
      changeNotes({ board, view, side }, (old) => cycleOnRow(old, guess[place], place, view.rules))
    return side === 'player' || view.duel?.rival.kind === 'person' ? { looks, onpick } : { looks }
  }
</script>

<div class={{ paired: view.duel }}>
  <PlayRows
    {board}
    {view}
    {down}
    across={view.length * 1.11 + 1 + besideTiles}
    spareRem={view.duel ? 1.5 : 0}
    {notesOn}
  >
    {#snippet besideOpen(row, side)}
      {#if side === 'rival' && row === view.duel?.half.clues.length && isComputerThinking(view)}
        <span class="muted">{app.text.duel.thinking}</span>
      {/if}
    {/snippet}
  </PlayRows>
</div>

<style>
  div {
    display: contents;
  }

  /* Two boards share the width, so a count takes two lines. */
  .paired :global(.count) {
    flex-direction: column;
    gap: 1px;
    font-size: max(0.7rem, var(--tile) * 0.3);
    text-align: center;
  }

  .paired :global(.count > span) {
    padding: 0 0.45em;
  }

  .paired :global(.count > :only-child) {
    padding-block: 0.25em;
  }

  /* The notes, drawn over the digits as with a pen. */
  div :global(.tile:is(.in, .out, .notHere)::after) {
    content: '';
    position: absolute;
    inset: 7%;
  }

  div :global(.tile.out) {
    color: var(--dim);
    font-weight: 500;
  }

  div :global(.tile.out::after) {
    background: linear-gradient(to top left, transparent 47.5%, var(--alarm) 0 52.5%, transparent 0);
  }

  div :global(.tile.in::after) {
    border: max(2px, 0.08em) solid var(--focus);
    border-radius: 50%;
  }

  div :global(.tile.here::after) {
    border-width: max(3px, 0.13em);
    border-radius: 12%;
  }

  div :global(.tile.notHere:not(.out)) {
    text-decoration: underline wavy var(--alarm);
  }

  @media (forced-colors: active) {
    div :global(.tile.out) {
      text-decoration: line-through;
    }
  }
</style>
