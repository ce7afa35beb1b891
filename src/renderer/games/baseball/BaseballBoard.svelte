<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { INNINGS } from '../../../domain/games/baseball/rules'
  import { app } from '../../app.svelte'
  import { isComputerThinking } from '../../play/duel/computer.svelte'
  import { motionOf, type HalfProps } from '../../play/half'
  import Innings from '../../play/Innings.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'
  import Lamps from '../../ui/Lamps.svelte'
  import { changeNotes } from './note-taking.svelte'
  import { cycleOnRow, notesOf, placeStateOf, stateOf } from './notes'

  const props: HalfProps = $props()

  const { view, half, side } = $derived(props)
  const [isLow, isLowest] = [new MediaQuery('max-height: 640px'), new MediaQuery('max-height: 480px')]
  const fitted = $derived(isLowest.current ? 5 : isLow.current ? 7 : INNINGS)
  const roomy = $derived(!view.duel && view.length === 3)
  /** Above 740 pixels the side panel takes its share of the width. */
  const isNarrow = new MediaQuery('(width <= 660px), (740px < width <= 1000px)')
  /** Two long boards in a narrow window have room for the count in words, but not for the lamps. */
  const textOnly = $derived(Boolean(view.duel) && view.length > 3 && isNarrow.current)
  const besideTiles = $derived(roomy ? 7.6 : textOnly ? 1.2 : view.duel ? 3.9 : 5)
  const notes = $derived(notesOf(half.notes, view.length))
  const takesNotes = $derived(!view.ending && (side === 'player' || view.duel?.rival.kind === 'person'))

  function looks(guess: string): string[] {
    return [...guess].map((digit, place) => `${stateOf(notes, digit)} ${placeStateOf(notes, digit, place)}`)
  }
</script>

<div class={{ roomy, textOnly, paired: view.duel }}>
  <Innings {...props} {fitted} across={view.length * 1.6 + besideTiles} spareRem={view.duel ? 1 : 0}>
    {#snippet played(clue, row)}
      <ClueRow
        {clue}
        worded
        motion={motionOf(props, row)}
        looks={view.ending ? undefined : looks(clue.guess)}
        onpick={takesNotes
          ? (place) => changeNotes(props, (old) => cycleOnRow(old, clue.guess[place], place))
          : undefined}
      />
    {/snippet}
    {#snippet beside(row)}
      {const thinks = $derived(side === 'rival' && row === half.clues.length && isComputerThinking(view))}
      <Lamps length={view.length} />
      <span class={['readout', { vacant: !thinks }]}>{thinks ? app.text.duel.thinking : ''}</span>
    {/snippet}
  </Innings>
</div>

<style>
  div {
    height: 100%;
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
