<script lang="ts">
  import type { PlayView } from '../../../bridge/views'
  import ClueRow from '../../ui/ClueRow.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import DraftRow from '../../play/DraftRow.svelte'
  import Inning from '../../play/Inning.svelte'
  import { motionOf } from '../../play/motion'
  import type { Table } from '../../play/board.svelte'
  import { isKorean } from './script'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const rows = $derived(view.limit ?? view.clues.length + 1)
  /** In tiles: the room to the right of a row, for a Korean word's syllables or to balance the numbers. */
  const margin = $derived(isKorean(view) ? 1.2 : 0.64)
</script>

<ol style:--rows={rows} style:--across={view.length * 1.11 + 0.55 + margin}>
  {#each { length: rows }, row (row)}
    {const current = $derived(row === view.clues.length && !view.ending)}
    <Inning turn={row + 1} {current}>
      {#if view.clues[row]}
        <ClueRow clue={view.clues[row]} motion={motionOf(table, row)} />
      {:else if current}
        <DraftRow {table} />
      {:else}
        <Tiles tiles={Array(view.length).fill('')} />
      {/if}
    </Inning>
  {/each}
</ol>

<style>
  ol {
    --tile: min(100cqw / (var(--across) + 0.1), 100cqh / (var(--rows) * 1.11 + 0.1), 5.2rem);
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: calc(var(--tile) * 0.11);
    width: calc(var(--tile) * var(--across));
    height: 100%;
    margin-inline: auto;
  }
</style>
