<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { onMount, type Snippet } from 'svelte'
  import { app } from '../app.svelte'

  interface Props {
    title: string
    width?: string
    onclose?: () => void
    children: Snippet
  }

  const { title, width = '28rem', onclose = () => (app.dialog = undefined), children }: Props = $props()
  const id = $props.id()
  let dialog: HTMLDialogElement

  /** The close event of an Escape comes a frame late, and keys typed until then would reach nothing. */
  function oncancel(event: Event): void {
    event.preventDefault()
    onclose()
  }

  onMount(() => {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first]')?.focus()
    // The browser gives the focus back only to the opener of a dialog that is closed, not of one that is removed.
    return () => document.activeElement === document.body && opener instanceof HTMLElement && opener.focus()
  })
</script>

<dialog bind:this={dialog} class="card" style:width aria-labelledby={id} {oncancel} {onclose}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
  <button class="button quiet" aria-label={app.text.app.close} onclick={onclose}><X /></button>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 1.5rem);
    margin: auto;
    padding: 1.1rem 1.3rem 1.3rem;
    animation: rise 0.14s ease-out;
  }

  dialog::backdrop {
    background: rgb(4 10 8 / 62%);
  }

  .stack {
    gap: 0.9rem;
  }

  h2 {
    padding-right: 2.2rem;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }

  button {
    position: absolute;
    top: 0.75rem;
    right: 0.75rem;
  }

  @keyframes rise {
    from {
      translate: 0 0.6rem;
    }
  }
</style>
