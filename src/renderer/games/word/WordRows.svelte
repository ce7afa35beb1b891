<script lang="ts">
  import { isKorean } from '../../board/keystrokes'
  import PlayRows from '../../play/PlayRows.svelte'
  import type { PlayProps } from '../contract'

  const { board, view }: PlayProps = $props()

  /** In tiles: the room to the right of a row, for a Korean word's syllables or to balance the numbers. */
  const margin = $derived(isKorean(view) ? 1.2 : 0.64)
</script>

<PlayRows
  {board}
  {view}
  down={view.limit ?? 0}
  across={view.length * 1.11 + 0.55 + margin}
  spareRem={isKorean(view) ? 1.7 : 0}
/>
