<script lang="ts">
  import X from 'lucide-static/icons/x.svg?component'
  import type { SavedResults } from '../../bridge/calls/results'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import SkippedLines from './SkippedLines.svelte'
  import { otherGames } from './state.svelte'

  const { saved, onclose }: { saved: SavedResults; onclose: () => void } = $props()

  const STAY_MS = 20_000
  const { results } = $derived(app.text)
  let isUndone = $state(false)
  let isUndoing = false
  let notice: HTMLElement
  const { revision } = otherGames

  // A later import may count on these results being here, so it ends the chance to undo.
  $effect(() => void (otherGames.revision > revision + Number(isUndone) && onclose()))

  $effect(() => {
    const timer = setInterval(() => notice.matches(':hover, :has(:focus-visible)') || onclose(), STAY_MS)
    return () => clearInterval(timer)
  })

  async function undo(): Promise<void> {
    if (isUndone || isUndoing) return
    isUndoing = true
    const reply = await call('removeResults', { ids: saved.added })
    isUndoing = false
    if (!reply.ok) return void (app.problem = reply.refusal)
    isUndone = true
    otherGames.changed()
  }

  function show(): void {
    otherGames.show()
    onclose()
  }
</script>

<aside bind:this={notice} class="card" aria-label={results.notice}>
  <div role="alert">
    {#if isUndone}
      <p>{results.undone}</p>
    {:else}
      {#each saved.sources as found (found.source)}<p>{results.recorded(found)}</p>{/each}
      <SkippedLines skipped={saved.skipped} />
    {/if}
  </div>
  {#if saved.added.length > 0}
    <button class="button" aria-disabled={isUndone} onclick={undo}>{results.undo}</button>
  {/if}
  {#if saved.sources.length > 0 && !app.dialog}
    <button class="button" aria-disabled={isUndone} onclick={() => isUndone || show()}>{results.show}</button>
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
