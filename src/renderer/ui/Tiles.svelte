<script lang="ts">
  import type { Mark } from '../../domain/clues/marks'
  import { tileCapitals } from './tile-language'

  interface Props {
    tiles: readonly string[]
    marks?: readonly (Mark | undefined)[]
    /** What a screen reader says. Without it the tiles are decoration. */
    label?: string
    motion?: 'reveal' | 'cheer'
    /** More classes for each tile. */
    looks?: string[]
    /** A shortcut for the mouse. The keyboard must have another way. */
    onpick?: (place: number) => void
  }

  const { tiles, marks, label, motion, looks, onpick }: Props = $props()
  const capitals = tileCapitals()
</script>

<span
  class={['tiles', motion, { picks: onpick }]}
  dir="auto"
  role="img"
  aria-label={label}
  aria-hidden={!label}
>
  {#each tiles as tile, place (place)}
    <span
      role="presentation"
      onclick={onpick && (() => onpick(place))}
      class={['tile', !tile && 'vacant', looks?.[place]]}
      data-mark={marks?.[place]}
      style:--place={place}
    >
      {capitals(tile)}
    </span>
  {/each}
</span>

<style>
  .picks > .tile:hover {
    border-color: var(--dim);
    cursor: pointer;
  }

  .reveal > .tile {
    animation: light 0.26s calc(var(--place) * 55ms) backwards;
  }

  .cheer > .tile {
    animation:
      light 0.26s calc(var(--place) * 55ms) backwards,
      cheer 0.45s calc(0.5s + var(--place) * 70ms) 2;
  }
</style>
