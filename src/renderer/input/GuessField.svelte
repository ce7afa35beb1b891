<script lang="ts">
  import { app } from '../app.svelte'
  import type { Table } from '../game/table.svelte'
  import { Typist } from './typist'

  /* An input method works only in a focused field. This one is invisible, and the board shows its text. */

  const { table }: { table: Table } = $props()

  let field = $state<HTMLInputElement>()
  const typist = $derived(field && !app.dialog ? new Typist(table, field) : undefined)
  let focusedAt = -1

  $effect(() => {
    if (!typist || table.arrivals === focusedAt) return
    focusedAt = table.arrivals
    typist.settle()
  })

  /** A clicked button doesn't take the focus, so the next Enter submits instead of pressing it again. */
  function keepFocus(event: MouseEvent): void {
    if (!typist || !(event.target instanceof Element) || !event.target.closest('button, .board')) return
    event.preventDefault()
    typist.settle()
  }
</script>

<svelte:document
  onkeydown={(event) => typist?.keydown(event)}
  onkeyup={() => typist?.keyup()}
  onpaste={(event) => typist?.paste(event)}
  onmousedown={keepFocus}
/>

<input
  bind:this={field}
  aria-label={app.text.play.yourGuess}
  aria-describedby="draft-so-far"
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  oncompositionstart={(event) => typist?.composition(event)}
  oncompositionupdate={(event) => typist?.composition(event)}
  oncompositionend={(event) => typist?.composition(event)}
  oninput={(event) => event instanceof InputEvent && typist?.input(event)}
/>
<span id="draft-so-far" hidden>{table.draft.tiles.join(' ').trim()}</span>

<style>
  input {
    position: absolute;
    bottom: 0;
    left: 25%;
    width: 50%;
    height: 2rem;
    opacity: 0;
    caret-color: transparent;
    /* An unseen caret would still wake the page to blink. */
    caret-animation: manual;
    pointer-events: none;
  }
</style>
