<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'
  import { directionOf } from '../../domain/lists/languages'
  import { app } from '../app.svelte'
  import { tileCapitals } from '../ui/tile-language'
  import type { Draft } from './draft'

  interface Props {
    draft: Draft
    keys: string[][]
    onpick: (place: number) => void
    /** Whether the typing goes here. */
    active?: boolean
    /** Each new one shakes the row. */
    refusal?: object
    /** Tiles that show faintly where nothing is typed. */
    ghosts?: string[]
    label?: (place: number, tile: string) => string
  }

  const { draft, keys, onpick, active = true, refusal, ghosts, label }: Props = $props()

  const SHAKE = [0, -0.5, 0.45, -0.3, 0.2, 0].map((shift) => ({ translate: `${shift}rem` }))
  const capitals = tileCapitals()
  let row: HTMLElement

  $effect(() => {
    if (refusal && !prefersReducedMotion.current) row.animate(SHAKE, 320)
  })
</script>

<span
  bind:this={row}
  class={['tiles', { full: active && draft.cursor === draft.tiles.length }]}
  dir={directionOf(keys.flat().join(''))}
>
  {#each draft.tiles as tile, place (place)}
    <!-- The arrow keys move within a row, so only the start of one that isn't being typed in is a stop for Tab. -->
    <button
      class={['tile', { filled: tile, ghost: !tile && ghosts?.[place] }]}
      tabindex={place === 0 && !active ? 0 : -1}
      aria-label={(label ?? app.text.play.draftTile)(place + 1, capitals(tile))}
      aria-current={active && place === draft.cursor}
      onclick={() => onpick(place)}
    >
      {capitals(tile || (ghosts?.[place] ?? ''))}
    </button>
  {/each}
</span>

<style>
  .tile {
    border: max(2px, 0.06em) solid var(--panel-edge);
  }

  .ghost {
    color: var(--matched);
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

  :global(main:has(input.guess:focus)) :is([aria-current='true'], .full > .tile) {
    border-color: var(--chalk);
    outline: 1px solid var(--chalk);
  }

  @keyframes pop {
    from {
      scale: 1.07;
    }
  }
</style>
