<script lang="ts">
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Figures from '../Figures.svelte'
  import type { Parts } from './moves.svelte'

  /** `turns` is how many guesses the game took, where that is more than are on the board. */
  const { analysis, findings, turns }: Parts & { turns?: number } = $props()

  const FORTUNE = { kind: 68, harsh: 32 }
  const capitals = tileCapitals()
  const { analysis: text, result } = $derived(app.text)
  const { game, played, subject } = $derived(analysis)
  const review = $derived(played.length > 0 && !findings.contradiction.length ? findings.review : undefined)

  const ending = $derived.by(() => {
    if (turns !== undefined && turns > played.length) return text.cutShort(played.length)
    if (game.outcome === 'won') return text.ending.won(played.length)
    if (subject.editable && !game.outcome) return text.ending.open(played.length)
    const secret =
      subject.secret && !analysis.retrying ? ` ${result.answer}: ${capitals(subject.secret)}.` : ''
    return text.ending.lost(played.length) + secret
  })

  const course = $derived.by(() => {
    if (!review || review.skill === null || analysis.retrying) return ''
    const { turningPoint: turn, verdicts } = review
    if (turn === played.length - 1 && game.outcome === 'won')
      return app.text.coach.wonAgainstOdds(capitals(played[turn].guess))
    if (turn !== null) return text.turned(turn + 1, capitals(played[turn].guess), verdicts[turn])
    const luck = review.luck ?? 50
    const fortune = luck >= FORTUNE.kind ? text.fortune.kind : luck <= FORTUNE.harsh ? text.fortune.harsh : ''
    return `${text.noSlip} ${fortune}`
  })
</script>

<div class="story">
  <p>
    {#if played.length > 0}<b>{ending}</b> {course}{:else if subject.editable}{text.elsewhereHelp}{/if}
  </p>
  <Figures {review} />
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
