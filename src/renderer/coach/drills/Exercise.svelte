<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RowsView } from '../../../bridge/calls/drills'
  import { isJamo } from '../../../domain/clues/spelling'
  import { app } from '../../app.svelte'
  import { moveTo } from '../../input/draft'
  import DraftRow from '../../input/DraftRow.svelte'
  import GuessField from '../../input/GuessField.svelte'
  import Keys from '../../input/Keys.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'
  import { setTileLanguage } from '../../ui/tile-language'
  import type { Typing } from './typing.svelte'

  /* Rows on a scoreboard, beside what the coach has to say about them. */

  interface Props {
    view: RowsView
    /** Present while a guess is wanted. */
    typing?: Typing
    /** The rows to light, from 1. */
    lit: readonly number[]
    /** What stands under the rows in place of a draft. */
    answer?: Snippet
    /** What stands in place of the keys. */
    choices?: Snippet
    children: Snippet
  }

  const { view, typing, lit, answer, choices, children }: Props = $props()

  setTileLanguage(() => view.language)
</script>

<div class={['exercise', { jamo: view.keys.flat().some(isJamo) }]}>
  <section class="card stack words" aria-label={app.text.drills.question}>{@render children()}</section>
  <section class="panel stack board" aria-label={app.text.drills.rows}>
    <div class="rows">
      {#if typing}<GuessField target={typing} />{/if}
      <ol
        style:--across={view.length + (view.feedback === 'count' ? 7.4 : 2.6)}
        style:--down={view.clues.length + 3}
      >
        {#each view.clues as clue, row (row)}
          <li class={{ lit: lit.includes(row + 1) }} aria-current={lit.includes(row + 1) || undefined}>
            <span class="row-number" aria-hidden="true">{row + 1}</span><ClueRow {clue} worded />
          </li>
        {/each}
        {#if typing || answer}
          <li>
            <span class="row-number current" aria-hidden="true">{view.clues.length + 1}</span>
            {#if typing}
              <DraftRow
                draft={typing.draft}
                keys={view.keys}
                refusal={typing.refusal}
                onpick={(place) => typing.edit((draft) => moveTo(draft, place))}
              />
            {:else}{@render answer?.()}{/if}
          </li>
        {/if}
      </ol>
    </div>
    {#if typing}
      <p role="alert" class="alarm">{typing.refusal && app.text.problem(typing.refusal)}</p>
      <Keys target={typing} marks={view.keyMarks} />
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

  ol {
    --tile: min(100cqw / var(--across), max(1.7rem, 5.6vh, min(10vh, 42vh / var(--down))));
    display: grid;
    flex: 1;
    place-content: center;
    gap: calc(var(--tile) * 0.06);
  }

  li {
    display: flex;
    align-items: center;
    gap: calc(var(--tile) * 0.22);
    padding: calc(var(--tile) * 0.07);
    border-radius: calc(var(--tile) * 0.2);
  }

  .lit {
    outline: 0.12rem solid var(--focus);
    outline-offset: -0.12rem;
    background: color-mix(in srgb, var(--focus) 22%, transparent);
  }

  .lit .row-number {
    color: var(--chalk);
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
