<script lang="ts">
  import { app } from '../app.svelte'
  import type { GameScreens } from '../games/contract'
  import GuessField from '../board/GuessField.svelte'
  import Keys from '../board/Keys.svelte'
  import type { Board } from './board.svelte'
  import { halfOf, nameOf, typingSide } from './sides'
  import Status from './Status.svelte'

  const { board, game }: { board: Board; game: GameScreens } = $props()

  const { view, typing } = $derived(board)
  const duel = $derived(view?.duel)
  /** Beside several boards there is no room for them either. */
  const tallKeys = $derived(!duel && !view?.ending && view?.variant.boards === 1 && typing.keys.length > 1)
  const isWon = $derived(
    view?.ending?.outcome === 'won' || (duel?.rival.kind === 'person' && view?.ending?.outcome === 'lost'),
  )
</script>

<section class={['panel', { won: board.fresh && isWon, tallKeys }]} aria-label={app.text.play.board}>
  {#if view}
    <h2 class="unseen">
      {view.day ? app.text.dates.day(view.day) : app.text.names.mode[view.mode]}
      {app.fullRulesName(view.rules)}
    </h2>
  {/if}
  {#if duel?.score}
    {const { won, lost, drawn } = $derived(duel.score)}
    <p class="score">
      {app.text.duel.score(
        nameOf(app.text, duel, 'player'),
        won,
        lost,
        nameOf(app.text, duel, 'rival'),
        drawn,
      )}
    </p>
  {/if}
  <div class="board">
    <GuessField {typing} />
    {#key view?.id}{#if view}<game.Rows {board} {view} />{/if}{/key}
  </div>
  <Status {board} />
  {#if view && !view.ending && !duel?.found}
    {const { keyMarks, notes } = $derived(halfOf(view, typingSide(duel)))}
    <Keys {typing} marks={keyMarks} crossedOut={notes?.out} />
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: clamp(0.1rem, 0.6vh, 0.35rem);
    min-height: 0;
    padding: clamp(0.15rem, 2vh, 1rem) clamp(0.4rem, 1.4vw, 1.05rem) clamp(0.3rem, 1.6vh, 0.9rem);
  }

  .score {
    flex: none;
    overflow: hidden;
    font-weight: 750;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .board {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  /* A low, wide window has more room for the keys beside the rows. */
  @media (max-height: 450px) and (min-aspect-ratio: 3/2) {
    .tallKeys {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
      gap: 0 0.2rem;
    }

    .tallKeys > .board {
      grid-row: 1 / span 2;
    }

    .tallKeys > :global(.keys) {
      max-height: 9rem;
      margin-bottom: 0.4rem;
    }
  }

  /* The bulbs round a scoreboard chase each other after a win. */
  .won::before {
    content: '';
    position: absolute;
    inset: 0.2rem;
    border: 0.28rem dotted transparent;
    border-radius: 0.75rem;
    pointer-events: none;
    animation: bulbs 0.6s 4;
  }

  @keyframes bulbs {
    25% {
      border-color: var(--exist) var(--matched);
    }

    75% {
      border-color: var(--matched) var(--exist);
    }
  }

  @media (forced-colors: active) {
    .won::before {
      content: none;
    }
  }
</style>
