<script lang="ts">
  import { untrack } from 'svelte'
  import type { Side } from '../../domain/play/duel'
  import { app } from '../app.svelte'
  import { isKorean } from '../board/keystrokes'
  import CoachCard from '../coach/CoachCard.svelte'
  import { GAMES } from '../games'
  import { followToday } from '../play/actions'
  import type { Board } from '../play/board.svelte'
  import { cardsOf, isOpen } from '../play/cards'
  import { letComputerPlay } from '../play/duel/computer.svelte'
  import { halfOf, typingSide } from '../play/sides'
  import Scoreboard from '../play/Scoreboard.svelte'
  import Toolbar from '../play/Toolbar.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import { setTileLanguage } from '../ui/tile-language'
  import { rememberBoard, showPlay } from './navigation'

  const props: { board: Board } = $props()

  const CHOICES = {
    archive: () => import('../play/modes/Archive.svelte'),
    friend: () => import('../play/modes/WithFriend.svelte'),
  }
  /** The screen is made anew for each game. */
  const board = untrack(() => props.board)
  const game = GAMES[board.game]
  const view = $derived(board.view)
  const duel = $derived(view?.duel)
  const isWide = $derived(duel || (view && view.variant.boards > 1))
  const isPair = $derived(duel?.rival.kind === 'person')
  const notedSides = $derived<Side[]>(isPair ? ['player', 'rival'] : ['player'])
  const isAsking = $derived(!board.choosing && (view?.ending || duel?.turn === 'answer'))
  const asksForAnswers = $derived(duel && !isPair && (duel.turn === 'answer' || !duel.secret))
  const cards = $derived(duel?.turn === 'answer' ? [] : cardsOf(view).filter((card) => isOpen(board, card)))
  const showsPicture = $derived(game.Picture && !duel && app.isNewTo(board.game))
  const hasSide = $derived(
    board.helpOpen || view?.ending || asksForAnswers || cards.length > 0 || showsPicture,
  )
  let seenDay = app.today

  setTileLanguage(() => view?.language)
  letComputerPlay(board)
  board.onchallenge = showPlay

  $effect(() => rememberBoard(board))

  $effect(() => {
    if (app.today !== seenDay) untrack(() => followToday(board))
    seenDay = app.today
  })
</script>

<div
  class={['page screen', { jamo: view && isKorean(view), wide: isWide, asking: isAsking, alone: !hasSide }]}
>
  <h1 class="unseen">{app.text.games[board.game].name}</h1>
  <Toolbar {board} {game} />
  {#if board.choosing}
    {const page = $derived(board.choosing === 'archive' ? 'archive' : 'friend')}
    <div class="choices"><Lazy load={CHOICES[page]} props={{ board, game, showPlay }} /></div>
  {:else}
    <Scoreboard {board} {game} />
    <div class="side stack">
      {#if view && board.helpOpen}
        <Lazy load={() => import('../play/HowToPlay.svelte')} props={{ board, view, game }} />
      {:else if view?.ending}
        {#key view.id}<Lazy
            load={() => import('../play/ending/Ending.svelte')}
            props={{ board, view, game }}
          />{/key}
      {:else if view}
        {#if asksForAnswers}
          <Lazy load={() => import('../play/duel/DuelAnswer.svelte')} props={{ board, view }} />
        {/if}
        {#if cards.includes('coach')}
          <div data-card="coach">
            {#key view.id}<CoachCard {board} {view} />{/key}
          </div>
        {/if}
        {#if cards.includes('notes')}
          <div class="stack" data-card="notes">
            {#each notedSides as side (side)}
              <game.Notes
                {board}
                {view}
                {side}
                half={halfOf(view, side)}
                active={side === typingSide(duel)}
              />
            {/each}
          </div>
        {/if}
        {#if showsPicture}<game.Picture />{/if}
      {/if}
    </div>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, var(--board-share, 1.25fr)) minmax(0, 1fr);
    gap: clamp(0.25rem, 1vh, 0.55rem) var(--gap);
    height: 100%;
    max-height: 60rem;
    padding-bottom: clamp(0.3rem, 2vh, var(--gap));
  }

  /* A lone jamo fills less of its em than a capital does. */
  .jamo {
    --glyph: 1.25;
  }

  .wide {
    --board-share: 2fr;
  }

  .choices {
    display: grid;
    grid-column: 1 / -1;
    overflow: auto;
    border-radius: var(--radius);
  }

  .side {
    position: relative;
    min-height: 0;
    overflow: auto;
    border-radius: var(--radius);
    --shadow: 0 0 transparent;
  }

  .side > :global(*) {
    flex: none;
  }

  .alone {
    grid-template-columns: minmax(0, 1fr);
  }

  .alone > .side {
    display: none;
  }

  /* One board keeps its own width, with room around it. */
  .alone:not(.wide) > :global(.panel) {
    justify-self: center;
    width: min(100%, 41rem);
  }

  /* The board fills the first view, and the cards follow. One that waits for the player comes first. */
  @media (max-width: 740px) {
    .screen {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      padding-inline: 0.4rem;
    }

    .side {
      position: absolute;
      inset: 100% 0.4rem auto;
      padding-bottom: 0.4rem;
    }

    .asking {
      grid-template-rows: auto auto 22rem;
      height: auto;
      max-height: none;
    }

    .asking > .side {
      position: relative;
      inset: auto;
      grid-row: 2;
    }
  }
</style>
