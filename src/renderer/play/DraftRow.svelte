<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'
  import { capitals } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { moveTo } from '../input/draft'
  import type { Table } from './board.svelte'

  const { table }: { table: Table } = $props()

  const SHAKE = [0, -0.5, 0.45, -0.3, 0.2, 0].map((shift) => ({ translate: `${shift}rem` }))
  let row: HTMLElement

  $effect(() => {
    if (table.refusal && !prefersReducedMotion.current) row.animate(SHAKE, 320)
  })
</script>

<span bind:this={row} class={['tiles', { full: table.draft.cursor === table.draft.tiles.length }]}>
  {#each table.draft.tiles as tile, place (place)}
    <!-- The arrow keys do this for the keyboard, so the tiles stay out of the way of Tab. -->
    <button
      class={['tile', { filled: tile }]}
      tabindex="-1"
      aria-label={app.text.play.draftTile(place + 1, capitals(tile))}
      aria-current={place === table.draft.cursor}
      onclick={() => table.edit((draft) => moveTo(draft, place))}
    >
      {capitals(tile)}
    </button>
  {/each}
</span>

<style>
  .tile {
    border: max(2px, 0.06em) solid var(--panel-edge);
  }

  .filled {
    border-color: var(--dim);
    animation: pop 0.1s;
  }

  [aria-current='true']::after {
    content: '';
    position: absolute;
    inset: auto 22% 9%;
    border-bottom: 0.1em solid var(--chalk);
  }

  :global(.board:has(input:focus)) :is([aria-current='true'], .full > .tile) {
    border-color: var(--chalk);
    outline: 1px solid var(--chalk);
  }

  @keyframes pop {
    from {
      scale: 1.07;
    }
  }
</style>
