<script lang="ts">
  import { untrack } from 'svelte'
  import { app } from '../app.svelte'
  import GuessField from '../input/GuessField.svelte'
  import { followToday, isRepeatable, newGame, showPlay } from './actions'
  import BaseballBoard from '../games/baseball/BaseballBoard.svelte'
  import DuelAnswer from '../games/baseball/DuelAnswer.svelte'
  import MemoPad from '../games/baseball/MemoPad.svelte'
  import BoardHeader from './BoardHeader.svelte'
  import CoachCard from './CoachCard.svelte'
  import { help } from './help.svelte'
  import Keys from './Keys.svelte'
  import Status from './Status.svelte'
  import type { Table } from './board.svelte'
  import Toolbar from './Toolbar.svelte'
  import Known from '../games/word/Known.svelte'
  import { isKorean } from '../games/word/script'
  import WordBoard from '../games/word/WordBoard.svelte'

  const { table }: { table: Table } = $props()

  const BOARDS = { baseball: BaseballBoard, word: WordBoard }
  const Board = $derived(BOARDS[table.game])
  const view = $derived(table.view)
  let seenDay = app.today

  $effect(() => {
    // A result that has just come takes the place of the rules.
    if (table.fresh && view?.ending) help.open = false
  })

  $effect(() => {
    app.lastGame = table.game
    table.hooks = { opened: showPlay, playOn: () => table.view && isRepeatable(table.view) && newGame(table) }
  })

  $effect(() => {
    if (app.today !== seenDay) untrack(() => followToday(table))
    seenDay = app.today
  })
</script>

<div class={['page screen', { jamo: view && isKorean(view), wide: view?.duel && view.length > 3 }]}>
  <h1 class="unseen">{app.text.names.game[table.game]}</h1>
  <Toolbar {table} />
  <section
    class={['panel scoreboard', table.fresh && view?.ending?.outcome]}
    aria-label={app.text.play.board}
  >
    {#if view}<BoardHeader {table} {view} />{/if}
    <div class="board">
      <GuessField {table} />
      {#if view}{#key view.id}<Board {table} {view} />{/key}{/if}
    </div>
    <Status {table} />
  </section>
  {#if view}
    <div class="side stack">
      <div class="cards stack">
        {#if help.open}
          {#await import('./HowToPlay.svelte') then { default: HowToPlay }}<HowToPlay
              {table}
              {view}
            />{/await}
        {:else if view.ending}
          {#await import('./Result.svelte') then { default: Result }}
            {#if view.ending}<Result {table} {view} ending={view.ending} />{/if}
          {/await}
        {:else if view.duel?.turn === 'answer'}
          <DuelAnswer {table} {view} duel={view.duel} />
        {:else}
          {#key `${view.id} ${view.clues.length}`}<CoachCard {table} {view} />{/key}
          {#if table.game === 'baseball'}<MemoPad {table} {view} />{:else}<Known {view} />{/if}
        {/if}
      </div>
      <Keys {table} {view} />
    </div>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, var(--board-share, 1.12fr)) minmax(0, 1fr);
    gap: 0.55rem var(--gap);
    height: 100%;
    min-height: 29rem;
    max-height: 56rem;
    padding-bottom: var(--gap);
  }

  /* A lone jamo fills less of its em than a capital does. */
  .jamo {
    --glyph: 1.25;
  }

  .wide {
    --board-share: 1.5fr;
  }

  .scoreboard {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    padding-block: 0.5rem;
  }

  .board {
    position: relative;
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  .side {
    min-height: 0;
  }

  .cards {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    border-radius: var(--radius);
  }

  .cards > :global(:last-child) {
    flex: 1 0 auto;
  }

  .cards > :global(*) {
    box-shadow: none;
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

  @media (max-width: 740px) {
    .screen {
      grid-template: auto 26rem auto / minmax(0, 1fr);
      height: auto;
      max-height: none;
    }

    .side {
      flex-direction: column-reverse;
    }

    .cards {
      flex: none;
    }
  }

  @media (forced-colors: active) {
    .won::before {
      content: none;
    }
  }
</style>
