<script lang="ts" module>
  import type { Clue, Mark } from '../../domain/clues/marks'

  export interface Row {
    /** A played row has a clue. Any other shows its `tiles`, the draft, or blanks. */
    clue?: Clue
    tiles?: readonly string[]
    marks?: readonly Mark[]
    /** What a screen reader says of `tiles`. */
    label?: string
    isDraft?: boolean
    /** The row that is being typed or looked at. It is kept in view. */
    current?: boolean
    /** A reason of the coach's rests on it. */
    lit?: boolean
    /** It is played, but doesn't count yet. */
    queued?: boolean
    /** It belongs to a line that branches from the game. */
    branch?: boolean
    motion?: 'reveal' | 'cheer'
    /** More classes for each tile. */
    looks?: string[]
    onpick?: (place: number) => void
    /** Makes the row a button. */
    onchoose?: () => void
  }

  /** One secret's rows. */
  export interface BoardRows {
    rows: Row[]
    label?: string
    title?: string
    /** It is this board's turn. */
    moving?: boolean
    /** It is solved while others go on, and steps back. */
    isSpent?: boolean
  }

  /** Scrolls the whole page, if need be, to the rows that are lit. */
  export function showLitRows(): void {
    for (const row of [...document.querySelectorAll('.line.lit')].reverse())
      row.scrollIntoView({ block: 'nearest' })
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import { innerHeight } from 'svelte/reactivity/window'
  import { app } from '../app.svelte'
  import ClueRow from '../ui/ClueRow.svelte'
  import Tiles from '../ui/Tiles.svelte'

  /* Numbered rows, for any number of boards side by side. It is told what to show, and knows no rules. */

  type Addition = Snippet<[row: number, board: number]>

  interface Props {
    boards: BoardRows[]
    /** Rows that fill a scoreboard, rows to choose from, or rows that take the room that they need. */
    look: 'innings' | 'turns' | 'exercise'
    /** How many tiles a guess has. */
    length: number
    /** The room to fit the rows into, in tiles. */
    across: number
    down?: number
    /** More width, for text that stops shrinking before the tiles do. */
    spareRem?: number
    /** Leaves out the rows' numbers and a word's syllables, where boards are many. */
    isBare?: boolean
    draft?: Snippet<[board: number]>
    above?: Addition
    beside?: Addition
    below?: Addition
  }

  const {
    boards,
    look,
    length,
    across,
    down,
    spareRem = 0,
    isBare,
    draft,
    above,
    beside,
    below,
  }: Props = $props()

  /** A stored play can be of any length, and drawing all of it would freeze the window. */
  const MOST_ROWS = 200
  const blanks = $derived(Array<string>(length).fill(''))
  const lists: HTMLElement[] = $state([])

  const isFilled = ({ clue, tiles }: Row): boolean => Boolean(clue ?? tiles)
  const firstOf = (rows: Row[]): number => Math.max(0, rows.length - MOST_ROWS)

  function currentOf(rows: Row[]): number {
    const current = rows.findIndex((row) => row.current)
    return current < 0 ? rows.findLastIndex(isFilled) : current
  }

  /** The first of them wins where not all fit. A chosen row wins over the light that came with it. */
  function litOf(rows: Row[]): number[] {
    const lit = rows.flatMap((row, at) => (row.lit ? [at] : []))
    return lit.length > 0 && look === 'turns' ? [currentOf(rows), ...lit] : lit
  }

  function reveal(board: number, row: number): void {
    const list = lists[board]
    const item = list?.children[row - firstOf(boards[board].rows)]
    if (!(item instanceof HTMLElement)) return
    const [top, bottom] = [item.offsetTop - 4, item.offsetTop + item.offsetHeight + 4 - list.clientHeight]
    list.scrollTop = Math.min(top, Math.max(bottom, list.scrollTop))
  }

  /** Scrolls only the lists, and only when the rows in question are others than before. */
  function keepInView(rowsOf: (rows: Row[]) => number[]): void {
    const wanted = $derived(JSON.stringify(boards.map(({ rows }) => rowsOf(rows))))
    $effect(() => {
      void [wanted, innerHeight.current]
      const frame = requestAnimationFrame(() => {
        for (const [board, { rows }] of boards.entries())
          for (const row of rowsOf(rows).reverse()) reveal(board, row)
      })
      return () => cancelAnimationFrame(frame)
    })
  }

  keepInView((rows) => [currentOf(rows)])
  keepInView(litOf)

  /** The focus goes along with the choice, if it was on a row. */
  function followFocus(button: HTMLElement): void {
    if (button.closest('ol')?.contains(document.activeElement)) button.focus()
  }
</script>

{#snippet line(row: Row, at: number, board: number)}
  <span class={['number', { current: row.current }]} aria-hidden={row.onchoose ? undefined : true}>
    {at + 1}
  </span>
  {#if row.clue}
    <ClueRow
      clue={row.clue}
      worded={look !== 'turns'}
      motion={row.motion}
      looks={row.looks}
      onpick={row.onpick}
    />
    {@render beside?.(at, board)}
  {:else}
    <span class="open">
      {#if row.isDraft}{@render draft?.(board)}
      {:else}<Tiles tiles={row.tiles ?? blanks} marks={row.marks} label={row.label} />{/if}
      {@render beside?.(at, board)}
    </span>
  {/if}
{/snippet}

<div
  class={['boards', look, { isBare }]}
  style:--boards={boards.length}
  style:--across={across}
  style:--down={down}
  style:--spare="{spareRem}rem"
>
  {#each boards as { rows, label, title, moving, isSpent }, board (board)}
    {const first = $derived(firstOf(rows))}
    <div class={['one', { moving, isSpent }]}>
      {#if title}<h3 class="label">{title}</h3>{/if}
      <div class="room">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be within reach of the keyboard.) -->
        <ol
          bind:this={lists[board]}
          start={first + 1}
          tabindex={look === 'innings' && rows.some(isFilled) ? 0 : undefined}
          aria-label={first > 0 ? app.text.play.earlierRows(first) : label}
        >
          {#each rows.slice(first) as row, index (first + index)}
            {const at = $derived(first + index)}
            {const { lit, queued, branch, current, onchoose } = $derived(row)}
            <li
              aria-current={(lit && !onchoose) || undefined}
              aria-hidden={(look === 'turns' && !onchoose) || undefined}
            >
              {@render above?.(at, board)}
              {#if onchoose}
                <button
                  class={['line', { lit, branch }]}
                  aria-current={current && 'step'}
                  tabindex={current ? 0 : -1}
                  onclick={onchoose}
                  {@attach current && followFocus}
                >
                  {@render line(row, at, board)}
                </button>
              {:else}
                <div class={['line', { lit, queued }]}>{@render line(row, at, board)}</div>
              {/if}
              {@render below?.(at, board)}
            </li>
          {/each}
        </ol>
      </div>
    </div>
  {/each}
</div>

<style>
  .boards {
    --room: calc(100cqw / var(--boards) - var(--spare));
    display: flex;
    flex: 1;
    gap: 0.5rem;
    min-width: 0;
  }

  .one,
  .room {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }

  .one {
    flex: 1;
    min-width: 0;
  }

  h3 {
    flex: none;
    padding: 0.25rem 0.6rem;
    overflow: hidden;
    border-radius: 0.5rem 0.5rem 0 0;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .moving > h3 {
    background: var(--chalk);
    color: var(--cell);
  }

  ol {
    position: relative;
    flex: 1 1 auto;
  }

  .line,
  .open {
    display: flex;
    align-items: center;
    gap: calc(var(--tile) * 0.22);
  }

  .open {
    flex: 1 0 auto;
    gap: calc(var(--tile) * 0.36);
  }

  div.lit {
    outline: 0.14rem solid var(--focus);
    background: color-mix(in srgb, var(--focus) 22%, transparent);
  }

  /* So narrow a board has no room for a scroll bar. */
  .isBare {
    --least: 0rem;
    gap: 0.2rem;
  }

  .isBare :global(:is(.number, .syllables)) {
    display: none;
  }

  .isSpent ol,
  .queued {
    filter: saturate(0.35);
  }

  .number {
    flex: none;
    min-width: 1.4em;
    border-radius: 0.25em;
    color: var(--muted);
    font-size: max(0.8rem, var(--tile) * 0.3);
    font-weight: 700;
    text-align: center;
  }

  div > .current {
    background: var(--chalk);
    color: var(--cell);
  }

  /* Innings fill their board. */

  .innings > .one {
    border: 2px solid transparent;
    border-radius: 0.7rem;
  }

  .innings > .moving {
    border-color: var(--chalk);
  }

  .innings .room {
    --room: calc(100cqw - var(--spare));
    container-type: size;
  }

  .innings ol {
    --tile: min(
      var(--room) / (var(--across) + 0.4),
      max(var(--least, 1.6rem), (100cqh - 0.4rem) / (var(--down) * 1.12)),
      5rem
    );
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: calc(var(--tile) * 0.11);
    padding: 0.15rem 0 0.15rem max(0px, (var(--room) - var(--tile) * var(--across)) / 2);
    overflow: hidden auto;
    outline-offset: -0.17rem;
  }

  /* Rows stay near the title that names them. */
  .innings > .one:has(h3) ol {
    justify-content: start;
  }

  .innings .line {
    width: fit-content;
    border-radius: calc(var(--tile) * 0.16);
  }

  /* An exercise grows with its rows. */

  .exercise ol {
    --tile: min(var(--room) / var(--across), max(1.7rem, 5.6vh, min(10vh, 42vh / var(--down))));
    display: grid;
    place-content: center;
    gap: calc(var(--tile) * 0.06);
  }

  .exercise .line {
    padding: calc(var(--tile) * 0.07);
    border-radius: calc(var(--tile) * 0.2);
    outline-width: 0.12rem;
    outline-offset: -0.12rem;
  }

  .exercise .lit > .number {
    color: var(--chalk);
  }

  /* Turns are chosen. */

  .turns ol {
    --tile: min(var(--room) / var(--across), clamp(1.6rem, 4.9vh, 2.9rem));
    padding: 0.2rem;
    overflow: auto;
  }

  .turns .line {
    gap: 0.5rem;
    width: 100%;
    min-height: 2.45rem;
    padding: 0.12rem 0.5rem 0.12rem 0.2rem;
    border: 2px solid transparent;
    border-radius: 0.6rem;
    outline-offset: 0;
  }

  .turns .open {
    gap: 0.5rem;
  }

  .turns .number {
    width: 1.5rem;
    border-radius: 0.35rem;
    font-size: inherit;
  }

  .branch > .number {
    background: var(--focus);
    color: var(--cell);
    font-style: italic;
  }

  button:hover {
    background: color-mix(in srgb, var(--raised) 60%, transparent);
  }

  .turns .lit {
    border-color: var(--focus);
    border-style: dashed;
    background: color-mix(in srgb, var(--focus) 18%, transparent);
  }

  .turns [aria-current='step'] {
    border-color: var(--chalk);
  }

  [aria-current='step']:not(.lit) {
    background: var(--raised);
  }

  @media (max-width: 800px) {
    .turns .line {
      min-height: 2.1rem;
      padding-block: 0;
    }

    .turns ol {
      max-height: 70vh;
    }
  }

  @media (forced-colors: active) {
    .innings > .one:not(.moving),
    .turns .line:not(.lit, [aria-current='step']) {
      border-color: Canvas;
    }
  }
</style>
