<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { flushSync } from 'svelte'
  import { LONGEST } from '../../bridge/limits'
  import { LONGEST_MEANING, type ListRow } from '../../domain/lists/own-list'
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'
  import type { ListDraft } from './list-draft.svelte'
  import { holding, MEANING, nextRow, withBlankRow, withCell, withPaste, WORD, type Column } from './rows'

  const { draft, rows }: { draft: ListDraft; rows: ListRow[] } = $props()

  /** Only one page is drawn, so a list of any length is as quick to type in as a short one. */
  const PAGE = 100
  /** As many as fit without scrolling. */
  const SHORT = 8
  const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }

  const { lists } = $derived(app.text)
  const text = $derived(lists.rows)
  let table: HTMLElement
  /** The row that was last typed in or found. Its page is the one shown. */
  let place = $state(0)
  let found = $state<ListRow | 'nothing'>()
  /** A word is not faulted while it is half typed. */
  let typingAt = $state<number>()
  const first = $derived(Math.floor(Math.min(place, rows.length - 1) / PAGE) * PAGE)
  const size = $derived(rows.length - 1)

  function show(at: number, column: Column = WORD): HTMLInputElement {
    place = Math.max(0, Math.min(at, size))
    flushSync()
    const field = table.querySelectorAll('input')[(place - first) * 2 + column]
    field.scrollIntoView({ block: 'nearest' })
    return field
  }

  function find(wanted: string, start: number): void {
    const at = wanted.trim() ? nextRow(rows, start, holding(wanted)) : undefined
    found = at === undefined ? undefined : (rows[at] ?? 'nothing')
    if (at !== undefined && at >= 0) show(at)
  }

  function findNext(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    find(event.currentTarget.value, place + 1)
  }

  function showSkipped(): void {
    const at = nextRow(rows, place + 1, (row) => Boolean(draft.skips?.has(row)))
    if (at >= 0) show(at).focus()
  }

  function move(event: KeyboardEvent, at: number, column: Column): void {
    const step = STEPS[event.key]
    if (!step || event.isComposing) return
    event.preventDefault()
    show(at + step, event.key === 'Enter' && at + 1 >= size ? WORD : column).focus()
  }

  function paste(event: ClipboardEvent, at: number, column: Column): void {
    const filled = withPaste(rows, at, column, event.clipboardData?.getData('text/plain') ?? '')
    if (!filled) return
    event.preventDefault()
    const added = filled.length - rows.length
    typingAt = undefined
    draft.edit(filled)
    if (column === WORD) show(at + added).focus()
  }

  function remove(at: number): void {
    draft.edit(withBlankRow(rows.toSpliced(at, 1)))
    show(at).focus()
  }
</script>

{#snippet cell(row: ListRow, at: number, column: Column, invalid: boolean)}
  <input
    value={row[column]}
    dir="auto"
    spellcheck="false"
    autocomplete="off"
    maxlength={column === WORD ? LONGEST.typed : LONGEST_MEANING}
    aria-label={(column === WORD ? text.wordIn : text.meaningIn)(at + 1)}
    aria-invalid={invalid || undefined}
    aria-describedby={invalid ? `skipped-${at}` : undefined}
    onfocus={() => (place = at)}
    onblur={() => (typingAt = undefined)}
    onkeydown={(event) => move(event, at, column)}
    onpaste={(event) => paste(event, at, column)}
    oninput={({ currentTarget }) => {
      typingAt = at
      draft.edit(withCell(rows, at, column, currentTarget.value))
    }}
  />
{/snippet}

{#if size > SHORT}
  <div class="row tools">
    <input
      class="field"
      aria-label={text.find}
      placeholder={text.find}
      autocomplete="off"
      oninput={({ currentTarget }) => find(currentTarget.value, 0)}
      onkeydown={findNext}
    />
    <span class="muted" aria-live="polite">{found === 'nothing' ? text.notFound : ''}</span>
    {#if rows.length > PAGE}
      <span class="muted range">
        {text.range(Math.min(first + 1, size), Math.min(first + PAGE, size), size)}
      </span>
      <button
        type="button"
        class="button quiet"
        aria-label={text.earlier}
        aria-disabled={first === 0}
        onclick={() => show(first - PAGE)}
      >
        <ChevronLeft />
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={text.later}
        aria-disabled={first + PAGE > size}
        onclick={() => show(first + PAGE)}
      >
        <ChevronRight />
      </button>
    {/if}
  </div>
{/if}
<div class="frame">
  <table bind:this={table} aria-label={text.title}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{lists.row}</span></th>
        <th scope="col">{text.headword}</th>
        <th scope="col">{text.meaning}</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(first, first + PAGE) as row, offset (first + offset)}
        {const at = $derived(first + offset)}
        {const reason = $derived(at === typingAt ? undefined : draft.skips?.get(row))}
        <tr class={{ found: row === found }}>
          <th scope="row">{at < size ? grouped(at + 1) : '+'}</th>
          <td class="headword">
            {@render cell(row, at, WORD, reason !== undefined)}
            {#if reason}<small id="skipped-{at}">{lists.skipReason[reason]}</small>{/if}
          </td>
          <td>{@render cell(row, at, MEANING, false)}</td>
          <td class="end">
            <!-- From the keyboard a row is removed by emptying it, so that Tab leads on to the next word. -->
            {#if at < size}
              <button type="button" tabindex="-1" aria-label={text.remove(at + 1)} onclick={() => remove(at)}>
                <X />
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="row tools">
  <button type="button" class="button" onclick={() => show(size).focus()}><Plus />{text.add}</button>
  {#if draft.skips?.size && size > SHORT}
    <button type="button" class="button quiet" onclick={showSkipped}>{text.nextSkipped}</button>
  {:else}
    <span class="muted">{text.help}</span>
  {/if}
</div>

<style>
  .tools {
    flex-wrap: wrap;
    font-size: 0.88rem;
  }

  .tools .field {
    width: 9rem;
  }

  .range {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }

  .frame {
    height: min(20.5rem, 45vh);
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    scroll-padding-block: 2.2rem;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th,
  td {
    padding: 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: baseline;
  }

  th {
    padding: 0.25rem 0.5rem;
    font-size: 0.88rem;
  }

  thead > tr > * {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
  }

  tbody th {
    width: 2.2rem;
    color: var(--muted);
    font-weight: 400;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .found {
    background: var(--raised);
  }

  .headword {
    width: 34%;
    font-weight: 620;
  }

  td input {
    width: 100%;
    min-height: 2rem;
    padding: 0 0.5rem;
    border: 0;
    border-radius: 0.4rem;
    outline-offset: -0.17rem;
    background: none;
    text-overflow: ellipsis;
  }

  small {
    display: block;
    padding: 0 0.5rem 0.2rem;
    color: var(--alarm);
    font-weight: 400;
  }

  .end {
    width: 2rem;
    vertical-align: top;
  }

  .end button {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    color: var(--muted);
  }
</style>
