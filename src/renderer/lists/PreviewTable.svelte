<script lang="ts">
  import type { ListPreview } from '../../bridge/calls/lists'
  import { app } from '../app.svelte'

  interface Props {
    table: NonNullable<ListPreview['table']>
    skippedRows: ListPreview['skippedRows']
    onchange: (columns: number[]) => void
  }

  const { table, skippedRows, onchange }: Props = $props()

  const { lists } = $derived(app.text)
  const places = $derived(table.rows[0].map((_, at) => at))
  const reasons = $derived(
    table.rows.map(
      (_, at) => skippedRows.find(({ row, reason }) => row === at && reason !== 'heading')?.reason,
    ),
  )
  const hasReasons = $derived(reasons.some(Boolean))
  const isWord = (at: number): boolean => table.columns.length === 0 || table.columns.includes(at)
  const toggle = (column: number): void =>
    onchange(places.filter((at) => table.columns.includes(at) !== (at === column)))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="frame" role="region" aria-label={lists.table} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">{lists.row}</th>
        {#each places as at (at)}
          <th scope="col">
            <label>
              {#if places.length > 1}
                <input type="checkbox" checked={table.columns.includes(at)} onchange={() => toggle(at)} />
              {/if}
              {lists.columnNamed(lists.column(at + 1))}
            </label>
          </th>
        {/each}
        {#if hasReasons}<th scope="col">{lists.whySkipped}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as cells, row (row)}
        <tr class={{ skipped: row < table.headerRow }}>
          <th scope="row">{row + 1}</th>
          {#each cells as cell, at (at)}
            <td class={{ word: isWord(at) && row >= table.headerRow }}><bdi>{cell}</bdi></td>
          {/each}
          {#if hasReasons}<td class="reason">{reasons[row] && lists.skipReason[reasons[row]]}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if places.length > 1}<p class="muted">{lists.tickColumns}</p>{/if}

<style>
  .frame {
    max-height: 11.2rem;
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9rem;
  }

  th,
  td {
    max-width: 12rem;
    padding: 0.15rem 0.6rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th:first-child {
    width: 3rem;
    font-weight: 400;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
    color: var(--ink);
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 28px;
  }

  input {
    width: 1.1rem;
    height: 1.1rem;
    accent-color: var(--primary);
  }

  .skipped td {
    font-style: italic;
  }

  .reason {
    color: var(--alarm);
  }

  .word {
    background: var(--raised);
    color: var(--ink);
    font-weight: 620;
  }

  p {
    margin-top: -0.4rem;
    font-size: 0.88rem;
  }
</style>
