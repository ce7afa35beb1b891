<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RowsView } from '../../../bridge/calls/drills'
  import type { Problem } from '../../../bridge/problems'
  import { spell } from '../../../domain/clues/spelling'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import DraftRow from '../../board/DraftRow.svelte'
  import GuessField from '../../board/GuessField.svelte'
  import Keys from '../../board/Keys.svelte'
  import { isKorean } from '../../board/keystrokes'
  import Rows, { type Row } from '../../board/Rows.svelte'
  import { Typing } from '../../board/typing.svelte'
  import { sound } from '../../sound'
  import { setTileLanguage } from '../../ui/tile-language'

  /* The page of a drill or a lesson: a scoreboard, beside what the coach has to say about it. */

  interface Props {
    view: RowsView
    /** Present while a guess is wanted. It gives the problem if the guess is refused. */
    onguess?: (text: string) => Promise<Problem | undefined>
    /** The rows to light, from 1. */
    lit: readonly number[]
    /** What stands under the rows in place of a draft. */
    answer?: string
    /** What stands in place of the keys. */
    choices?: Snippet
    children: Snippet
  }

  const { view, onguess, lit, answer, choices, children }: Props = $props()

  const typing: Typing = new Typing({
    get shape() {
      return view
    },
    onrefuse: () => sound('refusal'),
    async enter(text) {
      if (!text || !onguess) return
      const problem = await onguess(text)
      if (problem) typing.refuse(problem)
      else typing.clear()
    },
  })

  const rows = $derived.by(() => {
    const played = view.clues.map((clue, row): Row => ({ clue, lit: lit.includes(row + 1) }))
    if (onguess) return [...played, { current: true, isDraft: true }]
    return answer
      ? [...played, { current: true, tiles: spell(answer), label: capitals(answer, view.language) }]
      : played
  })

  setTileLanguage(() => view.language)
</script>

<div class={['exercise', { jamo: isKorean(view) }]}>
  <section class="card stack words" aria-label={app.text.drills.question}>{@render children()}</section>
  <section class="panel stack board" aria-label={app.text.drills.rows}>
    <div class="rows">
      {#if onguess}<GuessField {typing} />{/if}
      <Rows
        look="exercise"
        boards={[{ rows }]}
        length={view.length}
        across={view.length + (view.feedback === 'count' ? 7.4 : 2.6)}
        down={view.clues.length + 3}
      >
        {#snippet draft()}<DraftRow {typing} />{/snippet}
      </Rows>
    </div>
    {#if onguess}
      <p role="alert" class="alarm">{typing.refusal && app.text.problem(typing.refusal)}</p>
      <Keys {typing} marks={[view.keyMarks]} />
    {/if}
    {@render choices?.()}
  </section>
</div>

<style>
  .exercise {
    display: grid;
    grid-template-columns: minmax(0, 1.12fr) minmax(0, 1fr);
    gap: var(--gap);
    min-height: min(57vh, 36rem);
  }

  .jamo {
    --glyph: 1.25;
  }

  .words {
    order: 1;
  }

  .board {
    position: relative;
    gap: 0.3rem;
    container-type: inline-size;
  }

  /* This board grows with its rows, so the keys need not scroll. */
  .board > :global(.keys) {
    max-height: none;
  }

  .rows {
    position: relative;
    display: flex;
    flex: 1;
  }

  /* Taking the focus brings the field into view, and so all the rows. */
  .rows > :global(input) {
    inset: 0 auto;
    height: 100%;
  }

  .alarm {
    min-height: 1.4em;
    text-align: center;
  }

  @media (max-width: 740px) {
    .exercise {
      grid-template-columns: minmax(0, 1fr);
    }

    .words {
      order: 0;
    }
  }
</style>
