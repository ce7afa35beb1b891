<script lang="ts">
  import type { Mark } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import { directionOf } from '../../../domain/lists/languages'
  import { app } from '../../app.svelte'
  import CountButtons from '../../board/CountButtons.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, guess, marks }: Omit<Parts, 'findings'> & { guess: string; marks: Mark[] } =
    $props()

  const capitals = tileCapitals()
  const { analysis: text, names } = $derived(app.text)
  const id = $props.id()
</script>

<div class="stack" role="group" aria-labelledby={id}>
  {#if analysis.board.feedback === 'count'}
    <b {id}>{text.askCount(capitals(guess))}</b>
    <CountButtons length={marks.length} onchoose={(count) => moves.answer({ kind: 'count', ...count })} />
  {:else}
    <p {id} class="muted">{text.askMarks}</p>
    <div class="row spread">
      <span class="tiles" dir={directionOf(guess)}>
        {#each spell(guess) as tile, place (place)}
          <button
            aria-label={text.markTile(place + 1, capitals(tile), names.mark[marks[place]])}
            onclick={() => moves.cycleMark(place)}
          >
            <span class="tile" data-mark={marks[place]}>{capitals(tile)}</span>
          </button>
        {/each}
      </span>
      <button class="button primary" onclick={() => moves.answer({ kind: 'marks', marks })}>
        {text.marksDone}
      </button>
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.3rem;
  }
</style>
