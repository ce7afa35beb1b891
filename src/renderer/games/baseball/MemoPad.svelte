<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser'
  import X from '@lucide/svelte/icons/x'
  import type { PlayView } from '../../../bridge/views'
  import type { Notes } from '../../../domain/play/play'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { arrowStep } from '../../input/keystrokes'
  import type { Table } from '../../play/board.svelte'
  import { cycleDigit, notesOf, stateOf, togglePlace } from './notes'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const { play } = $derived(app.text)
  const digits = $derived(view.keys.flat())
  const notes = $derived(notesOf(view))
  const isBlank = $derived(!notes.in && !notes.out && !notes.notAt.some(Boolean))
  /** The pad is one stop for Tab, and the arrows move within it. */
  let reachable = $state(0)
  let pad: HTMLElement

  function change(edit: (notes: Notes) => Notes): void {
    table.move((latest) => call('saveNotes', { id: latest.id, notes: edit(notesOf(latest)) }))
  }

  function roam(event: KeyboardEvent): void {
    const step = arrowStep(event.key, digits.length)
    const buttons = [...pad.querySelectorAll('button')]
    const index = buttons.findIndex((button) => button === event.target) + step
    const target = buttons[index]
    if (!step || !target) return
    event.preventDefault()
    reachable = index
    target.focus()
  }

  function tabindex(row: number, column: number): number {
    return row * digits.length + column === reachable % (digits.length * (view.length + 1)) ? 0 : -1
  }
</script>

<section class="card" aria-labelledby="memo-title">
  <div class="heading">
    <h2 id="memo-title" class="label">{play.memo}</h2>
    <p class="muted">{play.memoHelp}</p>
    <button
      class="button quiet"
      aria-label={play.clearMemo}
      title={play.clearMemo}
      aria-disabled={isBlank}
      onclick={() => isBlank || change(() => notesOf({ length: view.length }))}
    >
      <Eraser />
    </button>
  </div>
  <div bind:this={pad} class="pad" style:--digits={digits.length} style:--rows={view.length + 1}>
    <span></span>
    {#each digits as digit, column (digit)}
      {const state = $derived(stateOf(notes, digit))}
      <button
        class={['digit', state]}
        tabindex={tabindex(0, column)}
        aria-label={play.memoDigit(digit, state)}
        onkeydown={roam}
        onclick={() => change((old) => cycleDigit(old, digit))}
      >
        {digit}
      </button>
    {/each}
    {#each notes.notAt as ruledOut, place (place)}
      <span class="muted" aria-hidden="true">{play.place(place + 1)}</span>
      {#each digits as digit, column (digit)}
        <button
          class={['place', stateOf(notes, digit)]}
          tabindex={tabindex(place + 1, column)}
          aria-label={play.memoPlace(digit, place + 1)}
          aria-pressed={ruledOut.includes(digit)}
          onkeydown={roam}
          onclick={() => change((old) => togglePlace(old, digit, place))}
        >
          {#if ruledOut.includes(digit)}<X />{/if}
        </button>
      {/each}
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding-block: 0.25rem 0.7rem;
  }

  .pad {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(24px, 3.9rem);
    grid-template-columns: auto repeat(var(--digits), 1fr);
    gap: 0.16rem;
    align-content: center;
    contain: size;
    min-height: calc(var(--rows) * (24px + 0.16rem));
  }

  .pad > span {
    align-self: center;
    padding-right: 0.35rem;
  }

  .pad > button {
    position: relative;
    display: grid;
    place-items: center;
    border: 1px solid var(--grid);
    border-radius: 0.4rem;
  }

  .pad > button:hover {
    border-color: var(--edge);
  }

  .digit {
    background: var(--raised);
    font-size: 1.15rem;
    font-weight: 780;
    line-height: 1;
  }

  .digit.in {
    background: var(--primary);
    color: var(--on-primary);
  }

  .digit.out {
    color: var(--muted);
    font-weight: 500;
    text-decoration: line-through 0.14em var(--stitch);
  }

  .pad > .out {
    border-style: dashed;
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 6px);
  }

  .place {
    color: var(--stitch);
  }

  @media (forced-colors: active) {
    .pad > .digit.in {
      border-width: 4px;
    }
  }
</style>
