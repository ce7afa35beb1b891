<script lang="ts">
  import { app } from '../app.svelte'
  import type { Typing } from './typing.svelte'
  import { Keyboard } from './keyboard'

  /* An input method works only in a focused field. This one is invisible, and the board shows its text. */

  const { typing }: { typing: Typing } = $props()

  let field = $state<HTMLInputElement>()
  const keyboard = $derived(field && !app.dialog ? new Keyboard(typing, field) : undefined)
  let focusedAt = -1

  $effect(() => {
    if (!keyboard || typing.focusings === focusedAt) return
    focusedAt = typing.focusings
    keyboard.settle()
  })

  /** A clicked button doesn't take the focus, so the next Enter submits instead of pressing it again. */
  function keepFocus(event: MouseEvent): void {
    if (!keyboard || !(event.target instanceof Element) || !event.target.closest('button, .board')) return
    if (event.target.closest('form')) return
    event.preventDefault()
    // A scroll would take the button from under the pointer before it is released.
    keyboard.settle({ preventScroll: true })
  }
</script>

<svelte:document
  onkeydown={(event) => keyboard?.keydown(event)}
  onkeyup={() => keyboard?.keyup()}
  onpaste={(event) => keyboard?.paste(event)}
  onmousedown={keepFocus}
/>

<input
  bind:this={field}
  class="guess"
  aria-label={app.text.play.yourGuess}
  aria-describedby="draft-so-far"
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  oncompositionstart={(event) => keyboard?.composition(event)}
  oncompositionupdate={(event) => keyboard?.composition(event)}
  oncompositionend={(event) => keyboard?.composition(event)}
  oninput={(event) => event instanceof InputEvent && keyboard?.input(event)}
/>
<span id="draft-so-far" hidden>{typing.draft.tiles.join(' ').trim()}</span>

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
