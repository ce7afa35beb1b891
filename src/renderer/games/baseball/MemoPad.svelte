<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle-check'
  import Eraser from '@lucide/svelte/icons/eraser'
  import Undo from '@lucide/svelte/icons/undo-2'
  import X from '@lucide/svelte/icons/x'
  import { app } from '../../app.svelte'
  import { arrowStep } from '../../board/keystrokes'
  import { nameOf, type HalfProps } from '../../play/sides'
  import { learnt } from '../../remembered-names.svelte'
  import {
    canUndo,
    changeNotes,
    cycleDigit,
    cyclePlace,
    isBlank,
    notesOf,
    placeStateOf,
    stateOf,
    undoNote,
  } from './notes.svelte'

  const noting: HalfProps = $props()

  const { view, half, side } = $derived(noting)
  const text = $derived(app.text.games.baseball)
  const digits = $derived(view.keys.flat())
  const notes = $derived(notesOf(half.notes, view.length))
  const title = $derived(
    view.duel?.rival.kind === 'person' ? `${text.notes} · ${nameOf(app.text, view.duel, side)}` : text.notes,
  )
  /** The pad is one stop for Tab, and the arrows move within it. */
  let reachable = $state(0)
  let pad: HTMLElement
  const isNew = !learnt.has('memo')

  $effect(() => void (isBlank(notes) || learnt.set('memo')))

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

<section class="card" aria-label={title}>
  <div class="heading">
    <h2 class="label">{title}</h2>
    <p class="muted">{isNew && !view.duel ? text.memoHelp : ''}</p>
    <button
      class="button quiet"
      aria-label={text.undoMemo}
      title={text.undoMemo}
      aria-disabled={!canUndo(noting)}
      onclick={() => canUndo(noting) && undoNote(noting)}
    >
      <Undo />
    </button>
    <button
      class="button quiet"
      aria-label={text.clearMemo}
      title={text.clearMemo}
      aria-disabled={isBlank(notes)}
      onclick={() => isBlank(notes) || changeNotes(noting, () => notesOf(undefined, view.length))}
    >
      <Eraser />
    </button>
  </div>
  <div bind:this={pad} class="pad" style:--digits={digits.length}>
    <span></span>
    {#each digits as digit, column (digit)}
      {const state = $derived(stateOf(notes, digit))}
      <button
        class={['digit', state, { out: half.keyMarks[0][digit] }]}
        tabindex={tabindex(0, column)}
        aria-label={text.memoDigit(digit, state)}
        onkeydown={roam}
        onclick={() => changeNotes(noting, (old) => cycleDigit(old, digit))}
      >
        {digit}
      </button>
    {/each}
    {#each { length: view.length }, place (place)}
      <span class="muted" aria-hidden="true">{text.place(place + 1)}</span>
      {#each digits as digit, column (digit)}
        {const state = $derived(placeStateOf(notes, digit, place))}
        <button
          class={['place', state, stateOf(notes, digit), { out: half.keyMarks[0][digit] }]}
          tabindex={tabindex(place + 1, column)}
          aria-label={text.memoPlace(digit, place + 1, state)}
          onkeydown={roam}
          onclick={() => changeNotes(noting, (old) => cyclePlace(old, digit, place, view.rules))}
        >
          {#if state === 'notHere'}<X />{:else if state === 'here'}<Circle />{/if}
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

  .heading {
    gap: 0.1rem;
  }

  h2 {
    flex: 0 1 auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .heading > p {
    padding-left: 0.5rem;
  }

  .pad {
    display: grid;
    grid-auto-rows: clamp(24px, 5vh, 2.6rem);
    grid-template-columns: auto repeat(var(--digits), 1fr);
    gap: 0.16rem;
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

  .digit.in,
  .place.here {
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
