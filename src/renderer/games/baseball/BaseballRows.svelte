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
  import Lamps from '../../ui/Lamps.svelte'
  import type { PlayProps } from '../contract'
  import { changeNotes, cycleOnRow, notesOf, placeStateOf, stateOf } from './notes.svelte'

  const { board, view }: PlayProps = $props()

  const [isLow, isLowest] = [new MediaQuery('max-height: 640px'), new MediaQuery('max-height: 480px')]
  const down = $derived(isLowest.current ? 5 : isLow.current ? 7 : INNINGS)
  /** A player who has found the number gets no further row to type in. */
  const shown = $derived(view.duel?.found ? { ...view, limit: 0 } : view)
  const roomy = $derived(!view.duel && view.length === 3)
  /** Above 740 pixels the side panel takes its share of the width. */
  const isNarrow = new MediaQuery('(width <= 660px), (740px < width <= 1000px)')
  /** Two long boards in a narrow window have room for the count in words, but not for the lamps. */
  const textOnly = $derived(Boolean(view.duel) && view.length > 3 && isNarrow.current)
  const besideTiles = $derived(roomy ? 7.6 : textOnly ? 1.2 : view.duel ? 3.9 : 5)

  function notesOn({ guess }: Clue, side: Side): Row {
    if (view.ending) return {}
    const notes = notesOf(halfOf(view, side).notes, view.length)
    const looks = [...guess].map(
      (digit, place) => `${stateOf(notes, digit)} ${placeStateOf(notes, digit, place)}`,
    )
    const onpick = (place: number): void =>
      changeNotes({ board, view, side }, (old) => cycleOnRow(old, guess[place], place, view.rules))
    return side === 'player' || view.duel?.rival.kind === 'person' ? { looks, onpick } : { looks }
  }
</script>

<div class={{ roomy, textOnly, paired: view.duel }}>
  <PlayRows
    {board}
    view={shown}
    {down}
    across={view.length * 1.6 + besideTiles}
    spareRem={view.duel ? 1 : 0}
    {notesOn}
  >
    {#snippet besideOpen(row, side)}
      {const thinks = $derived(
        side === 'rival' && row === view.duel?.half.clues.length && isComputerThinking(view),
      )}
      <Lamps length={view.length} />
      <span class={['readout', { vacant: !thinks }]}>{thinks ? app.text.duel.thinking : ''}</span>
    {/snippet}
  </PlayRows>
</div>

<style>
  div {
    display: contents;
  }

  .roomy {
    --lamp-flow: column;
    --lamp-size: 0.43;
  }

  /* Two boards share the width, so a count takes two lines. */
  .paired :global(.readout) {
    width: calc(var(--tile) * 2.2);
    min-width: min-content;
    height: max(var(--tile) * 0.92, 1.7em);
    padding-inline: 0.15em;
    font-size: max(0.72rem, var(--tile) * 0.34);
    text-align: center;
    white-space: pre-line;
  }

  .textOnly :global(.lamps) {
    display: none;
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
    background: linear-gradient(to top left, transparent 46%, var(--alarm) 0 54%, transparent 0);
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
