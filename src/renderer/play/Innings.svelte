<script lang="ts">
  import type { Snippet } from 'svelte'
  import { innerHeight } from 'svelte/reactivity/window'
  import type { Clue } from '../../domain/clues/marks'
  import { spell } from '../../domain/clues/spelling'
  import { app } from '../app.svelte'
  import { moveTo } from '../input/draft'
  import DraftRow from '../input/DraftRow.svelte'
  import Tiles from '../ui/Tiles.svelte'
  import type { HalfProps } from './half'

  /* One side's numbered rows. The game draws a played row, and what stands beside an empty one. */

  interface Props extends HalfProps {
    /** The rows that are shown even when empty. Past them the list scrolls. */
    fitted: number
    /** A row's width, in tiles. */
    across: number
    /** More width, for text that stops shrinking before the tiles do. */
    spareRem?: number
    played: Snippet<[Clue, number]>
    beside?: Snippet<[number]>
  }

  const {
    board,
    target,
    view,
    half,
    side,
    active,
    fitted,
    across,
    spareRem = 0,
    played,
    beside,
  }: Props = $props()

  /** A stored play can be of any length, and drawing all of it would freeze the window. */
  const MOST_ROWS = 200
  const next = $derived(half.clues.length + half.waiting.length)
  const canGuess = $derived(active && !view.ending && next < (view.limit ?? Infinity))
  const count = $derived(Math.max(fitted, next + Number(canGuess)))
  const first = $derived(Math.max(0, count - MOST_ROWS))
  let list: HTMLElement
  let shown = false

  function pick(place: number): void {
    board.next(() => void (board.drafts.inScratch = false))
    target.edit((draft) => moveTo(draft, place))
  }

  $effect(() => {
    // Typing or resizing brings the draft back into view, as a new row does.
    void [board.drafts.guess, innerHeight.current]
    const index = Math.min(next - Number(!canGuess), count - 1) - first
    // Measuring forces a layout, which the first rows of a new screen can do without.
    const row = (shown || index > 1) && list.children[index]
    shown = true
    if (!(row instanceof HTMLElement) || (count === fitted && (innerHeight.current ?? 0) > 600)) return
    const hidden = row.offsetTop + row.offsetHeight * 1.1 - list.clientHeight
    if (hidden > list.scrollTop || row.offsetTop < list.scrollTop) list.scrollTop = hidden
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be within reach of the keyboard.) -->
<ol
  bind:this={list}
  start={first + 1}
  tabindex={next > 0 ? 0 : undefined}
  aria-label={first > 0 ? app.text.play.earlierRows(first) : app.text.play.board}
  style:--down={fitted}
  style:--across={across}
  style:--room="calc(100cqw - {spareRem}rem)"
>
  {#each Array.from({ length: count - first }, (_, index) => first + index) as row (row)}
    {const waiting = $derived(half.waiting[row - half.clues.length])}
    {const current = $derived(canGuess && row === next)}
    <li class={{ lit: side === 'player' && board.litRows.includes(row + 1), queued: waiting?.feedback }}>
      <span class={['row-number', { current }]} aria-hidden="true">{row + 1}</span>
      {#if half.clues[row]}
        {@render played(half.clues[row], row)}
      {:else if waiting?.feedback}
        {@render played({ guess: waiting.guess, feedback: waiting.feedback }, row)}
      {:else}
        <span class="open">
          {#if current}
            <DraftRow
              draft={board.drafts.guess}
              keys={view.keys}
              active={!board.drafts.inScratch}
              refusal={board.refusal}
              onpick={pick}
            />
          {:else}
            <Tiles
              tiles={waiting ? spell(waiting.guess) : Array(view.length).fill('')}
              label={waiting && spell(waiting.guess).join(' ')}
            />
          {/if}
          {@render beside?.(row)}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --tile: min(
      var(--room) / (var(--across) + 0.4),
      max(1.6rem, (100cqh - 0.4rem) / (var(--down) * 1.12)),
      5rem
    );
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: calc(var(--tile) * 0.11);
    height: 100%;
    padding: 0.15rem 0 0.15rem max(0px, (var(--room) - var(--tile) * var(--across)) / 2);
    overflow: hidden auto;
    outline-offset: -0.17rem;
  }

  li,
  .open {
    display: flex;
    flex: none;
    align-items: center;
    gap: calc(var(--tile) * 0.22);
  }

  li {
    width: fit-content;
    border-radius: calc(var(--tile) * 0.16);
  }

  .open {
    gap: calc(var(--tile) * 0.36);
  }

  .lit {
    outline: 0.14rem solid var(--focus);
    background: color-mix(in srgb, var(--focus) 22%, transparent);
  }

  .queued {
    filter: saturate(0.4);
  }
</style>
