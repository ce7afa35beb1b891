<script lang="ts">
  import { isKorean } from '../../board/keystrokes'
  import PlayRows from '../../play/PlayRows.svelte'
  import type { PlayProps } from '../contract'

  const { board, view }: PlayProps = $props()

  /** Where there is no limit, so many rows are shown. */
  const ROWS = 6
  const isBare = $derived(view.variant.boards > 2)
  const hasSyllables = $derived(isKorean(view) && !isBare)
  /** In tiles: the room beside a row, for its number, and for a Korean word's syllables or to balance that. */
  const margin = $derived(isBare ? -0.2 : hasSyllables ? 1.75 : 1.19)
</script>

<PlayRows
  {board}
  {view}
  {isBare}
  down={view.limit ?? ROWS}
  across={view.length * 1.11 + margin}
  spareRem={hasSyllables ? 1.7 : 0}
/>
