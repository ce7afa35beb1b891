<script lang="ts">
  import { Mark } from '../../domain/clues/marks'
  import { describeClue, describeLatest, gameText } from '../../messages/describe'
  import { app } from '../app.svelte'
  import { learnt } from '../remembered-names.svelte'
  import type { Board } from './board.svelte'
  import { isComputerThinking } from './duel/computer.svelte'
  import { halfOf, headline, nameOf, typingSide } from './sides'

  const { board }: { board: Board } = $props()

  const view = $derived(board.view)
  const refusal = $derived(board.typing.refusal)
  const { play, result, duel: text } = $derived(app.text)
  const duel = $derived(view?.duel)
  const isPair = $derived(duel?.rival.kind === 'person')
  /** Between two people, whoever has just guessed is the one whose turn it isn't. */
  const clues = $derived(
    view ? halfOf(view, isPair && duel?.turn === 'player' ? 'rival' : 'player').clues : [],
  )
  const latest = $derived(describeLatest(app.text, clues, view?.language))
  /** Changes with every answer, so that the same words twice in a row are still announced twice. */
  const news = $derived(refusal ?? `${view?.clues.length} ${isPair && duel?.half.clues.length}`)

  /** A variant has another goal, which is told until it has been won once. */
  const variant = $derived(
    view && (view.variant.dodges ? 'dodging' : view.variant.boards > 1 && 'several boards'),
  )
  const isNew = $derived(variant ? !learnt.has(variant) : app.isNewTo(board.game))

  $effect(() => void (variant && view?.ending?.outcome === 'won' && learnt.set(variant)))

  const prompt = $derived.by(() => {
    if (!view || refusal || view.ending) return ''
    if (duel && isPair) {
      const [name, isLast] = [nameOf(app.text, duel, typingSide(duel)), duel.lastChance]
      return isLast ? text.lastChance(name) : text.toMove(name)
    }
    if (!view.hasStock) return play.anyWordAccepted
    return latest || !isNew ? '' : gameText(app.text, board.game).goal(view)
  })
  const showsLegend = $derived(
    clues.at(-1)?.feedback.kind === 'marks' &&
      !prompt &&
      !refusal &&
      !view?.ending &&
      app.isNewTo(board.game),
  )

  /** What follows from the feedback: the rival's move in a duel, and the result. */
  const sequel = $derived.by(() => {
    if (!view || !board.fresh) return ''
    const clue = !isPair && duel?.turn === 'player' && duel.half.clues.at(-1)
    const parts = [
      isPair && prompt,
      isComputerThinking(view) && text.thinking,
      clue && `${text.computerGuessed(clue.guess)}: ${describeClue(app.text, clue)}`,
      headline(app.text, view),
      view.ending && `${result.answer}: ${view.ending.secret}`,
    ]
    return parts.filter(Boolean).join('. ').replace('!.', '!')
  })
</script>

<div class="line">
  <!-- The row shows its feedback, so here it is only for a screen reader. -->
  <p role="status" class={{ alarm: refusal }}>
    {#key news}
      {#if refusal}
        <span>{app.text.problem(refusal)}</span>
      {:else if latest && !board.hushed}
        <span class="unseen">{latest}</span>
      {/if}
    {/key}
  </p>
  {#if prompt}<p class={isPair || !latest ? 'turn' : 'muted'}>{prompt}</p>{/if}
  {#if showsLegend}
    <p class="muted legend">
      {#each Object.values(Mark) as mark (mark)}<span>
          <i data-mark={mark}></i>{play.markBriefly[mark]}
        </span>{/each}
    </p>
  {/if}
  <p class="unseen" aria-live="polite">{sequel}</p>
</div>

<style>
  .line {
    display: grid;
    flex: none;
    min-height: clamp(1.2rem, 3.6vh, 1.9rem);
    text-align: center;
  }

  .line > p {
    display: grid;
    grid-area: 1 / 1;
    place-content: center;
    line-height: 1.15;
  }

  .line > .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }

  i {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-right: 0.35em;
    border-radius: 18%;
    vertical-align: -0.1em;
  }

  .turn {
    font-weight: 650;
  }
</style>
