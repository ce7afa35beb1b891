<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { PlayView } from '../../../bridge/calls/play'
  import { shareText } from '../../../messages/share'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import ReviewSummary from '../../coach/ReviewSummary.svelte'
  import type { GameScreens } from '../../games/contract'
  import { query } from '../../query.svelte'
  import Duels from '../../stats/Duels.svelte'
  import NextDaily from '../../today/NextDaily.svelte'
  import ShareDay from '../../today/ShareDay.svelte'
  import CopyButton from '../../ui/CopyButton.svelte'
  import { isRepeatable, newGame } from '../actions'
  import type { Board } from '../board.svelte'
  import { openCorrection } from '../duel/computer.svelte'
  import EarlierAnswers from '../duel/EarlierAnswers.svelte'
  import WrongAnswers from '../duel/WrongAnswers.svelte'
  import Outcome from './Outcome.svelte'
  import Record from './Record.svelte'

  const { board, view, game }: { board: Board; view: PlayView; game: GameScreens } = $props()

  const { result, challenge, duel: text } = $derived(app.text)
  const { ending, duel } = $derived(view)
  const answers = $derived(
    duel?.rival.kind === 'computer' && !duel.secret && !ending?.gaveUp ? duel.half.clues.length : 0,
  )
  const duels = query(
    'stats',
    () => (void ending, duel && { filter: { game: board.game, mode: 'duel' as const } }),
  )

  const today = query(
    'today',
    () => (void ending?.leftOut, view.mode === 'daily' && view.day === app.today ? {} : undefined),
  )
  /** The day's dailies, once none is left to play. */
  const wholeDay = $derived.by(() => {
    const dailies = today.current?.dailies.map(({ view }) => view) ?? []
    return dailies.every(({ ending }) => ending) ? dailies.filter(({ ending }) => !ending?.leftOut) : []
  })

  async function resultText(): Promise<string> {
    const coach = duel ? undefined : await call('coachScore', { id: view.id })
    return shareText(app.text, view, app.settings.colourBlind, coach?.ok ? coach.value : null)
  }

  function offerToEnter(steps: HTMLElement): () => void {
    board.goOn = () => steps.querySelector('button')?.click()
    return () => (board.goOn = undefined)
  }
</script>

{#if ending}
  <section
    class="card stack"
    aria-label={result.title}
    {@attach (card) => card.closest('main')?.scrollTo(0, 0)}
  >
    <Outcome {view} {ending} fresh={board.fresh} />
    {#if duel?.unchecked}<WrongAnswers {board} {view} reason={text.revealNumber} />{/if}
    {#if view.hasStock}<ReviewSummary {view} />{/if}
    {#if answers > 0}
      <button class="button" onclick={() => openCorrection(board, view, answers - 1)}>
        <Undo />{text.takeBack}
      </button>
      {#if answers > 1}<EarlierAnswers {board} {view} />{/if}
    {/if}
    {#if duel}
      <div class="duels">
        {#if duels.value}<Duels levels={duels.value.duels} rivals={duels.value.rivals} />{/if}
      </div>
    {:else}<Record {view} />{/if}
    <div class="row next" {@attach offerToEnter}>
      {#if view.mode === 'daily'}
        <NextDaily {view} onpractise={() => newGame(board)} />
      {:else if view.mode === 'archive'}
        <button class="button primary" onclick={() => (board.choosing = 'archive')}>
          {result.anotherDay}
        </button>
      {:else}
        <button class="button primary" onclick={() => newGame(board)}>
          {duel ? text.rematch : isRepeatable(view) ? result.playAgain : result.keepPractising}
        </button>
      {/if}
      {#if game.offersQuit && view.mode === 'practice' && app.facts.desktop}
        <button class="button quiet" onclick={() => app.ask('quit', {})}>{result.quit}</button>
      {/if}
    </div>
    <div class="row others">
      <CopyButton quiet label={result.share} text={resultText} />
      {#if wholeDay.length > 0}<ShareDay quiet views={wholeDay} />{/if}
      {#if ending.code && !duel}<CopyButton
          quiet
          label={challenge.copy}
          text={challenge.invitation(ending.code)}
        />{/if}
    </div>
  </section>
{/if}

<style>
  section {
    gap: clamp(0.4rem, 1.4vh, 0.9rem);
    padding: clamp(0.5rem, 1.6vh, 0.9rem);
  }

  section > :global(.panel) {
    flex: 1 0 auto;
  }

  .duels > :global(.card) {
    padding: 0.3rem 0;
    border: 0;
    box-shadow: none;
  }

  .next > :global(.primary) {
    flex: 1;
    min-height: 2.6rem;
    font-size: 1.02rem;
  }

  .others {
    justify-content: center;
    gap: 0;
    margin-block: -0.3rem;
  }

  .others :global(.button) {
    color: var(--muted);
    font-size: 0.85rem;
  }

  /* In a small window the next step follows the outcome at once. */
  @media (max-height: 620px) {
    section > :global(:not(:first-child, :has(form), .next, .others)) {
      order: 1;
    }
  }
</style>
