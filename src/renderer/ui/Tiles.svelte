<script lang="ts">
  import type { Mark } from '../../domain/clues/marks'
  import { capitals } from '../../messages/wording'

  interface Props {
    tiles: readonly string[]
    marks?: readonly Mark[]
    /** What a screen reader says. Without it the tiles are decoration. */
    label?: string
    motion?: 'reveal' | 'cheer'
  }

  const { tiles, marks, label, motion }: Props = $props()
</script>

<span class={['tiles', motion]} role="img" aria-label={label} aria-hidden={!label}>
  {#each tiles as tile, place (place)}
    <span class={['tile', !tile && 'vacant']} data-mark={marks?.[place]} style:--place={place}>
      {capitals(tile)}
    </span>
  {/each}
</span>

<style>
  .reveal > .tile {
    animation: light 0.26s calc(var(--place) * 55ms) backwards;
  }

  .cheer > .tile {
    animation:
      light 0.26s calc(var(--place) * 55ms) backwards,
      cheer 0.45s calc(0.5s + var(--place) * 70ms) 2;
  }
</style>
