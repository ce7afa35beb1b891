<script lang="ts">
  import { untrack } from 'svelte'
  import { prefersReducedMotion } from 'svelte/motion'
  import { directionOf } from '../../domain/lists/languages'
  import { app } from '../app.svelte'
  import { tileCapitals } from '../ui/tile-language'
  import type { Draft } from './draft'
  import type { Typing } from './typing.svelte'

  interface Props {
    typing: Typing
    /** For a board with several rows to type in: this one's draft, and whether the typing goes here. */
    draft?: Draft
    active?: boolean
    onpick?: (place: number) => void
    /** Whether a refusal is about this row. */
    shakes?: boolean
    /** Tiles that show faintly where nothing is typed. */
    ghosts?: string[]
    label?: (place: number, tile: string) => string
  }

  const { typing, draft: given, active = true, onpick, shakes = true, ghosts, label }: Props = $props()

  const draft = $derived(given ?? typing.draft)
  const SHAKE = [0, -0.5, 0.45, -0.3, 0.2, 0].map((shift) => ({ translate: `${shift}rem` }))
  const capitals = tileCapitals()
  let row: HTMLElement
  let shown: Draft | undefined

  $effect(() => {
    if (shakes && typing.refusal && !prefersReducedMotion.current) row.animate(SHAKE, 320)
  })

  // Typing brings the row into view. Its mere arrival doesn't, so a screen opens at its top.
  $effect(() => {
    const [now, refusal] = [draft, typing.refusal]
    const isTyped = shown && (now !== shown || refusal) && untrack(() => active)
    shown = now
    if (!isTyped) return
    // By then the layout is due anyway, so measuring costs a key nothing.
    const frame = requestAnimationFrame(() => row.scrollIntoView({ block: 'nearest' }))
    return () => cancelAnimationFrame(frame)
  })
</script>

<span
  bind:this={row}
  class={['tiles', { full: active && draft.cursor === draft.tiles.length }]}
  dir={directionOf(typing.keys.flat().join(''))}
>
  {#each draft.tiles as tile, place (place)}
    <!-- The arrow keys move within a row, so only the start of one that isn't being typed in is a stop for Tab. -->
    <button
      class={['tile', { filled: tile, ghost: !tile && ghosts?.[place] }]}
      tabindex={place === 0 && !active ? 0 : -1}
      aria-label={(label ?? app.text.play.draftTile)(place + 1, capitals(tile))}
      aria-current={active && place === draft.cursor}
      onclick={() => (onpick ? onpick(place) : typing.pick(place))}
    >
      {capitals(tile || (ghosts?.[place] ?? ''))}
    </button>
  {/each}
</span>

<style>
  .tiles {
    scroll-margin-block: 0.3rem;
  }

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
