<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Messages } from '../../messages'
  import { app } from '../app.svelte'

  interface Props {
    label: string
    lines: (text: Messages['otherResults']) => string[]
    /** Gives whether it was done. */
    onundo?: () => Promise<boolean>
    onshow?: () => void
    onclose: () => void
  }

  const { label, lines, onundo, onshow, onclose }: Props = $props()

  const STAY_MS = 20_000
  const { otherResults: text } = $derived(app.text)
  let isUndone = $state(false)
  let isUndoing = false
  let notice: HTMLElement

  $effect(() => {
    const timer = setInterval(() => notice.matches(':hover, :has(:focus-visible)') || onclose(), STAY_MS)
    return () => clearInterval(timer)
  })

  async function undo(): Promise<void> {
    if (isUndone || isUndoing) return
    isUndoing = true
    isUndone = (await onundo?.()) === true
    isUndoing = false
  }

  function show(): void {
    if (isUndone) return
    onshow?.()
    onclose()
  }
</script>

<aside bind:this={notice} class="card" aria-label={label}>
  <div role="alert">
    {#each isUndone ? [text.undone] : lines(text) as line (line)}<p>{line}</p>{/each}
  </div>
  {#if onundo}<button class="button" aria-disabled={isUndone} onclick={undo}>{text.undo}</button>{/if}
  {#if onshow && !app.dialog}
    <button class="button" aria-disabled={isUndone} onclick={show}>{text.show}</button>
  {/if}
  <button class="button quiet" aria-label={app.text.app.dismiss} onclick={onclose}><X /></button>
</aside>

<style>
  aside {
    position: fixed;
    inset: auto 0.8rem 0.8rem;
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    max-width: min(46rem, 100vw - 1.6rem);
    margin-inline: auto;
    padding: 0.55rem 0.55rem 0.55rem 1.05rem;
    border-color: var(--edge);
  }

  div {
    margin-right: 0.4rem;
  }

  button {
    flex: none;
  }
</style>
