<script lang="ts">
  import { app } from '../app.svelte'
  import type { GameScreens } from '../games/contract'
  import GuessField from '../input/GuessField.svelte'
  import Keys from '../input/Keys.svelte'
  import type { GuessTarget } from '../input/target'
  import type { Board } from './board.svelte'
  import BoardHeader from './BoardHeader.svelte'
  import { nameOf, typingSide } from './duel/names'
  import { halfOf } from './half'
  import Status from './Status.svelte'

  const { board, target, game }: { board: Board; target: GuessTarget; game: GameScreens } = $props()

  const view = $derived(board.view)
  const duel = $derived(view?.duel)
  const sides = $derived(duel ? (['player', 'rival'] as const) : (['player'] as const))
  const isWon = $derived(
    view?.ending?.outcome === 'won' || (duel?.rival.kind === 'person' && view?.ending?.outcome === 'lost'),
  )
</script>

<section
  class={['panel', { won: board.fresh && isWon, tallKeys: !duel && !view?.ending && target.keys.length > 1 }]}
  aria-label={app.text.play.board}
>
  {#if view}<BoardHeader {board} {view} />{/if}
  <div class="board">
    <GuessField {target} />
    {#each view ? sides : [] as side (`${side} ${view?.id}`)}
      {const active = $derived(side === typingSide(duel))}
      <div
        class={[
          'half',
          { moving: duel && !view?.ending && (duel.turn === 'player') === (side === 'player') },
        ]}
      >
        {#if duel}
          <h3 class="label">
            {nameOf(app.text, duel, side)}
            {#if side === 'rival' && duel.rival.kind === 'computer'}
              · {duel.secret ? app.text.duel.chasing(duel.secret) : app.text.duel.computer}
            {/if}
          </h3>
        {/if}
        <div class="rows">
          {#if view}<game.Board {board} {target} {view} {side} {active} half={halfOf(view, side)} />{/if}
        </div>
      </div>
    {/each}
  </div>
  <Status {board} />
  {#if view && !view.ending}
    {const { keyMarks, notes } = $derived(halfOf(view, typingSide(duel)))}
    <Keys {target} marks={keyMarks} crossedOut={notes?.out} />
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: clamp(0.1rem, 0.6vh, 0.35rem);
    min-height: 0;
    padding: clamp(0.15rem, 1vh, 0.5rem) clamp(0.4rem, 1.4vw, 1.05rem) clamp(0.3rem, 1.6vh, 0.9rem);
  }

  .board {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.5rem;
    min-height: 0;
  }

  .half {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    border: 2px solid transparent;
    border-radius: 0.7rem;
  }

  h3 {
    padding: 0.25rem 0.6rem;
    overflow: hidden;
    border-radius: 0.5rem 0.5rem 0 0;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .moving {
    border-color: var(--chalk);
  }

  .moving > h3 {
    background: var(--chalk);
    color: var(--cell);
  }

  .rows {
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  /* A low window has no room for the keys under the rows. */
  @media (max-height: 450px) {
    .tallKeys {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
      gap: 0 0.2rem;
    }

    .tallKeys > :global(header) {
      grid-column: 1 / -1;
    }

    .tallKeys > .board {
      grid-row: 2 / span 2;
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

    .half:not(.moving) {
      border-color: Canvas;
    }
  }
</style>
