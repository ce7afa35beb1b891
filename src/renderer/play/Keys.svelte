<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import Delete from '@lucide/svelte/icons/delete'
  import type { PlayView } from '../../bridge/views'
  import { capitals } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { erase, write } from '../input/draft'
  import type { Table } from './board.svelte'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const { play, names } = $derived(app.text)
  const isPad = $derived(view.keys.length === 1 && view.keys[0].length > 5)
  /** A single long row, as of digits, is easier to hit in two. */
  const rows = $derived(isPad ? [view.keys[0].slice(0, 5), view.keys[0].slice(5)] : view.keys)
  const widest = $derived(Math.max(...rows.map(({ length }) => length)))
</script>

{#snippet eraseKey()}
  <button class="key wide" aria-label={play.erase} onclick={() => table.edit(erase)}><Delete /></button>
{/snippet}

<div class={['panel keys', { isPad }]} role="group" aria-label={play.keys} style:--widest={widest}>
  {#each rows as keys, row (row)}
    {const isLast = $derived(row === rows.length - 1)}
    <div>
      {#if isLast && !isPad}{@render eraseKey()}{/if}
      {#each keys as key (key)}
        {const mark = $derived(view.keyMarks[key])}
        <button
          class={['key', { out: view.notes?.out.includes(key) }]}
          data-mark={mark}
          aria-label={mark && `${capitals(key)} ${names.mark[mark]}`}
          onclick={() => table.edit((draft) => write(draft, [key]))}
        >
          {capitals(key)}
        </button>
      {/each}
      {#if isLast}
        <button
          class="key wide enter"
          aria-label={play.enter}
          onclick={({ timeStamp }) => table.submit(timeStamp)}
        >
          <CornerDownLeft />
        </button>
      {:else if isPad}
        {@render eraseKey()}
      {/if}
    </div>
  {/each}
</div>

<style>
  .keys {
    --between: 0.3rem;
    display: grid;
    flex: none;
    gap: var(--between);
    max-height: 62%;
    padding: 0.6rem;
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
    height: clamp(2.2rem, 11vh - 1.7rem, 3.7rem);
    border: 1px solid transparent;
    border-radius: 0.45rem;
    background: var(--key);
    box-shadow: inset 0 -0.15rem rgb(0 0 0 / 22%);
    font-size: calc(1.15rem * var(--glyph, 1));
    font-weight: 720;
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

  .isPad .key {
    flex: 1;
    font-size: 1.4rem;
  }

  .isPad .wide {
    flex: 0 0 calc((100% - 5 * var(--between)) / 6);
  }

  /* With no 0 there is a key fewer, and Enter takes its room. */
  .isPad > div > .enter:nth-child(5) {
    flex-basis: calc((100% - 2 * var(--between)) / 3);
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

  @media (max-width: 740px) {
    .keys {
      max-height: none;
    }
  }
</style>
