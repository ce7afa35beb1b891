<script lang="ts">
  import type { Clue } from '../../domain/clues/marks'
  import { spell } from '../../domain/clues/spelling'
  import { describeClue } from '../../messages/describe'
  import { app } from '../app.svelte'
  import CountSigns from './CountSigns.svelte'
  import Tiles from './Tiles.svelte'

  interface Props {
    clue: Clue
    motion?: 'reveal' | 'cheer'
    /** There is room for a count in words. */
    worded?: boolean
    looks?: string[]
    onpick?: (place: number) => void
  }

  const { clue, motion, worded = false, looks, onpick }: Props = $props()

  const tiles = $derived(spell(clue.guess))
  const said = $derived(describeClue(app.text, clue))
</script>

<span class="clue">
  {#if clue.feedback.kind === 'marks'}
    <Tiles {tiles} marks={clue.feedback.marks} label="{clue.guess}: {said}" {motion} />
    {#if tiles.join('') !== clue.guess}<span class="syllables" aria-hidden="true">{clue.guess}</span>{/if}
  {:else}
    {const solved = $derived(clue.feedback.strikes === tiles.length)}
    <Tiles
      {tiles}
      marks={solved ? tiles.map(() => 'G') : undefined}
      label={tiles.join(' ')}
      {looks}
      {onpick}
      motion={solved ? motion : undefined}
    />
    <CountSigns count={clue.feedback} short={!worded} fresh={motion !== undefined} />
    <span class="unseen">{said}</span>
  {/if}
</span>

<style>
  .clue {
    position: relative;
    display: flex;
    align-items: center;
    gap: calc(var(--tile, 2rem) * 0.36);
  }

  .syllables {
    flex: none;
    margin-left: calc(var(--tile, 2rem) * -0.16);
    font-size: max(0.85rem, var(--tile, 2rem) * 0.3);
    font-weight: 620;
  }
</style>
