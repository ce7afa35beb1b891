<script lang="ts">
  import { scoreLine, summaryOf } from '../../../messages/verdicts'
  import { sentences } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Figures from '../Figures.svelte'
  import Score from '../Score.svelte'
  import type { Parts } from './moves.svelte'

  /** `turns` is how many guesses the game took, where that is more than are on the board. */
  const { analysis, moves, findings, turns }: Parts & { turns?: number } = $props()

  const FORTUNE = { kind: 68, harsh: 32 }
  const capitals = tileCapitals()
  const { analysis: text, result, coach } = $derived(app.text)
  const { game, played, subject, line, board } = $derived(analysis)
  const review = $derived(played.length > 0 && !findings.contradiction.length ? findings.review : undefined)
  const isCutShort = $derived(turns !== undefined && turns > played.length)
  const isOver = $derived(!analysis.isEditable || game.outcome !== null)

  const ending = $derived.by(() => {
    if (isCutShort) return text.cutShort(played.length)
    if (game.outcome === 'won') return text.ending.won(played.length)
    if (!isOver) return text.ending.open(played.length)
    const secret = subject.secret && !analysis.retrying && `${result.answer}: ${capitals(subject.secret)}.`
    return sentences(text.ending.lost(played.length), secret)
  })

  const course = $derived.by(() => {
    if (!review || analysis.retrying || (!isOver && review.turningPoint === null)) return ''
    const luck = review.turningPoint === null && review.skill !== null ? (review.luck ?? 50) : 50
    const fortune = luck >= FORTUNE.kind ? text.fortune.kind : luck <= FORTUNE.harsh && text.fortune.harsh
    const guesses = played.map(({ guess }) => capitals(guess))
    return sentences(summaryOf(app.text, review, guesses), fortune, subject.helped && coach.helped)
  })

  /** How the line on the board ends, once it does. */
  const lineEnding = $derived.by(() => {
    if (!line || analysis.retrying) return ''
    if (line.outcome) return text.line[line.outcome](line.clues.length)
    return line.coach ? text.line.unnamed(line.coach.guesses) : ''
  })

  const score = $derived(
    review && isOver && !isCutShort && !subject.isRivals && !line
      ? scoreLine(app.text, game.outcome === 'won' ? played.length : null, review.coachGuesses, board.limit)
      : '',
  )
</script>

<div class="story">
  <p>
    {#if lineEnding}<b>{lineEnding}</b>
    {:else if played.length > 0}<b>{ending}</b>
      {course}{:else if analysis.isEditable}{text.elsewhereHelp}{/if}
    {#if score}<Score {score} onclick={() => moves.change(() => analysis.showCoachsGame())} />{/if}
  </p>
  <Figures {review} hasLuck={!board.variant.dodges} />
</div>

<style>
  .story {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 3.8rem;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--line);
  }

  p {
    flex: 1;
    font-size: 0.95rem;
    line-height: 1.25;
  }
</style>
