<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import Flag from '@lucide/svelte/icons/flag'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import Pencil from '@lucide/svelte/icons/pencil'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { tick } from 'svelte'
  import { gameText } from '../../messages/describe'
  import { app } from '../app.svelte'
  import type { GameScreens } from '../games/contract'
  import Menu from '../ui/Menu.svelte'
  import { giveUp, openDaily, openPractice } from './actions'
  import type { Board } from './board.svelte'
  import { cardsOf, isOpen, setOpen, type Card } from './cards'
  import { halfOf, typingSide } from './sides'

  /* All the controls of a game: what is played on the left, and what helps with it on the right. */

  const { board, game }: { board: Board; game: GameScreens } = $props()

  const { names, play, dates } = $derived(app.text)
  /** The play, unless a page of choices hides it. */
  const view = $derived(board.choosing ? undefined : board.view)
  const mode = $derived(board.choosing ?? view?.mode)
  const isWithFriend = $derived(mode === 'duel' || mode === 'challenge')
  const otherDay = $derived(view?.day !== app.today && view?.day)
  const modeName = $derived(board.choosing && isWithFriend ? play.withFriend : mode && names.mode[mode])
  const modes = $derived([
    ...(['daily', 'practice', 'archive'] as const).map((name) => ({
      label: names.mode[name],
      help: play.modeHelp[name],
      isCurrent: mode === name,
      choose: () => CHOOSE[name](),
    })),
    {
      label: play.withFriend,
      help: game.duelsComputer ? play.modeHelp.friendOrComputer : play.modeHelp.friend,
      isCurrent: isWithFriend,
      choose: () => (board.choosing = mode === 'challenge' ? mode : 'duel'),
    },
  ])
  const rulesName = $derived(app.fullRulesName(board.rules))
  const cardNames = $derived({ coach: play.askCoach, notes: gameText(app.text, board.game).notes })
  const canGiveUp = $derived(
    view && !view.ending && !view.duel?.found && halfOf(view, typingSide(view.duel)).clues.length > 0,
  )
  const CHOOSE = {
    daily: () => openDaily(board),
    practice: () => openPractice(board),
    archive: () => (board.choosing = 'archive'),
  }

  async function toggle(card: Card): Promise<void> {
    setOpen(board, card, !isOpen(board, card))
    board.helpOpen = false
    await tick()
    // In one column a card opens beneath the board.
    document.querySelector(`[data-card="${card}"]`)?.scrollIntoView({ block: 'nearest' })
  }

  function toggleHelp(): void {
    board.helpOpen = !board.helpOpen || board.choosing !== undefined
    board.choosing = undefined
  }
</script>

<div class="toolbar">
  <Menu
    label={play.modes}
    chosen={[modeName, otherDay && dates.day(otherDay)].filter(Boolean).join(' · ')}
    items={modes}
  />
  <button
    class="button chooser"
    aria-label="{play.rules}: {rulesName}"
    aria-haspopup="dialog"
    onclick={() => app.open(() => import('./RulesPicker.svelte'), { board, game })}
  >
    <bdi>{rulesName}</bdi><SlidersHorizontal />
  </button>
  {#if mode === 'daily' && otherDay}
    <button class="button chooser" onclick={() => openDaily(board)}><bdi>{play.playToday}</bdi></button>
  {/if}
  <div class="tools">
    {#if canGiveUp}
      <button class="button quiet" title={play.giveUp} onclick={() => giveUp(board)}>
        <Flag /><span>{play.giveUp}</span>
      </button>
    {/if}
    {#each cardsOf(view) as card (card)}
      {const Icon = $derived(card === 'coach' ? Lightbulb : Pencil)}
      <button
        class="button quiet"
        title={cardNames[card]}
        aria-expanded={isOpen(board, card)}
        onclick={() => toggle(card)}
      >
        <Icon /><span>{cardNames[card]}</span>
      </button>
    {/each}
    <button class="button quiet" title={play.howToPlay} aria-expanded={board.helpOpen} onclick={toggleHelp}>
      <CircleHelp /><span>{play.howToPlay}</span>
    </button>
  </div>
</div>

<style>
  .toolbar,
  .tools {
    display: flex;
    gap: 0.4rem;
  }

  .toolbar {
    grid-column: 1 / -1;
  }

  .tools {
    flex: none;
    gap: 0.15rem;
    margin-left: auto;
    color: var(--muted);
  }

  .tools > button {
    position: relative;
  }

  .tools > :is(:hover, [aria-expanded='true']) {
    color: var(--ink);
  }

  @media (max-width: 860px) {
    .tools span {
      position: absolute;
      right: 0;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
