<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import Delete from '@lucide/svelte/icons/delete'
  import type { Mark } from '../../domain/clues/marks'
  import { app } from '../app.svelte'
  import { tileCapitals } from '../ui/tile-language'
  import { erase, write } from './draft'
  import type { Typing } from './typing.svelte'

  /* `marks` are those of each board. Of several, a key has a pip for each. */

  const {
    typing,
    marks = [],
    crossedOut = '',
  }: { typing: Typing; marks?: Record<string, Mark>[]; crossedOut?: string } = $props()

  const capitals = tileCapitals()
  const { play, names } = $derived(app.text)
  const rows = $derived(typing.keys)
  /** In keys. The last row also holds Delete and Enter. */
  const widest = $derived(
    Math.max(...rows.map(({ length }, row) => length + (row === rows.length - 1 ? 3 : 0))),
  )

  /** Of several boards, a key only goes dark, once it is in none that is open. */
  function sharedMarkOf(key: string): Mark | undefined {
    const known = marks.flatMap((own) => own[key] ?? [])
    return marks.length === 1 || known.every((mark) => mark === '-') ? known[0] : undefined
  }

  function labelOf(key: string): string | undefined {
    const said = marks.flatMap((own, board) =>
      own[key] ? `${marks.length > 1 ? `${play.boardNumber(board + 1)} ` : ''}${names.mark[own[key]]}` : [],
    )
    return said.length > 0 ? `${capitals(key)} ${said.join(', ')}` : undefined
  }
</script>

<div class="keys" role="group" aria-label={play.keys} style:--widest={widest}>
  {#each rows as keys, row (row)}
    {const isLast = $derived(row === rows.length - 1)}
    <div>
      {#if isLast}<button class="key wide" aria-label={play.erase} onclick={() => typing.edit(erase)}>
          <Delete />
        </button>{/if}
      {#each keys as key (key)}
        <button
          class={['key', { out: crossedOut.includes(key) }]}
          data-mark={sharedMarkOf(key)}
          aria-label={labelOf(key)}
          onclick={() => typing.edit((draft) => write(draft, [key]))}
        >
          {capitals(key)}
          {#if marks.length > 1}
            <span class="pips">
              {#each marks as own, board (board)}<i data-mark={own[key]}></i>{/each}
            </span>
          {/if}
        </button>
      {/each}
      {#if isLast}
        <button
          class="key wide enter"
          aria-label={play.enter}
          onclick={({ timeStamp }) => typing.submit(timeStamp)}
        >
          <CornerDownLeft />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .keys {
    --between: clamp(2px, 0.6vh, 0.3rem);
    display: grid;
    flex: none;
    gap: var(--between);
    width: min(100%, 42rem);
    max-height: 42%;
    margin-inline: auto;
    padding: 0.15rem;
    overflow: auto;
  }

  .keys > div {
    display: flex;
    justify-content: center;
    gap: var(--between);
  }

  .key {
    position: relative;
    display: grid;
    flex: 0 1 calc((100% + var(--between)) / var(--widest) - var(--between));
    place-items: center;
    height: clamp(24px, 5.9vh, 3.2rem);
    border: 1px solid transparent;
    border-radius: 0.45rem;
    background: var(--key);
    box-shadow: inset 0 -0.15rem rgb(0 0 0 / 22%);
    font-size: calc(clamp(0.9rem, 2.5vh, 1.2rem) * var(--glyph, 1));
    font-weight: 720;
    line-height: 1;
  }

  .key:has(.pips) {
    padding-bottom: 0.42em;
  }

  .pips {
    position: absolute;
    inset: auto 6% 0.2em;
    display: flex;
    justify-content: center;
    gap: 0.09em;
  }

  .pips > i {
    flex: 0 1 0.42em;
    aspect-ratio: 1;
  }

  /* A strike is square and a ball round, as on a tile. A miss is a dash. */
  .pips > [data-mark='-'] {
    scale: 1 0.3;
    background: var(--muted);
  }

  .key:hover {
    filter: brightness(1.15);
  }

  .key:active {
    translate: 0 1px;
  }

  .wide {
    flex-basis: calc(150% / var(--widest));
  }

  .enter {
    background: var(--chalk);
    color: var(--cell);
  }

  .out {
    background: var(--cell);
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
