<script lang="ts">
  import { describeClue } from '../../messages/describe'
  import { app } from '../app.svelte'
  import { hasList } from './actions'
  import { headline } from './headline'
  import type { Table } from './board.svelte'
  import { isKorean } from '../games/word/script'

  const { table }: { table: Table } = $props()

  const { view, refusal } = $derived(table)
  const { play, names } = $derived(app.text)
  const latest = $derived(view?.clues.at(-1))
  /** Changes with every answer, so that the same words twice in a row are still announced twice. */
  const news = $derived(refusal ?? view?.clues.length)

  const prompt = $derived.by(() => {
    if (!view || refusal || view.ending) return ''
    if (view.rules.game === 'word' && !hasList(view.rules.list)) return play.anyWordAccepted
    if (latest) return ''
    return view.rules.game === 'baseball'
      ? play.firstPitch(view.length, view.rules.zero)
      : play.firstWord(view.length, isKorean(view))
  })

  /** What follows from the feedback: the computer's move in a duel, and the result. */
  const sequel = $derived.by(() => {
    if (!view || !table.fresh) return ''
    const [guess, answer] = [view.duel?.guesses.at(-1), view.duel?.answers.at(-1)]
    const moved = guess && answer && view.duel?.turn === 'player'
    const parts = [
      moved && `${play.computerGuessed(guess)}: ${names.count(answer)}`,
      headline(app.text, view),
    ]
    return [...parts, view.ending && `${play.answer}: ${view.ending.secret}`]
      .filter(Boolean)
      .join('. ')
      .replace('!.', '!')
  })
</script>

<div class="line">
  <p role="status" class={{ alarm: refusal }}>
    {#key news}
      {#if refusal}
        <span>{app.text.problem(refusal)}</span>
      {:else if latest && !table.amending}
        <span data-whose={view?.duel && play.you} class={{ unseen: latest.feedback.kind === 'marks' }}>
          {describeClue(app.text, latest)}
        </span>
      {/if}
    {/key}
  </p>
  {#if prompt}<p class="muted">{prompt}</p>{/if}
  <p class="unseen" aria-live="polite">{sequel}</p>
</div>

<style>
  .line {
    display: grid;
    height: 2.1rem;
    text-align: center;
  }

  .line > p {
    display: grid;
    grid-area: 1 / 1;
    place-content: center;
    line-height: 1.15;
  }

  [data-whose]::before {
    content: attr(data-whose) ': ';
    color: var(--muted);
    font-weight: 550;
  }

  [role='status']:not(.alarm) {
    font-size: 1.15rem;
    font-weight: 750;
  }
</style>
