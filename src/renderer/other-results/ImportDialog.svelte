<script lang="ts">
  import { onMount } from 'svelte'
  import type { Reply } from '../../bridge/calls'
  import type { ReadingView } from '../../bridge/calls/results'
  import type { Problem } from '../../bridge/problems'
  import { app } from '../app.svelte'
  import { call, callWithFile, on } from '../bridge'
  import Dialog from '../ui/Dialog.svelte'
  import SharersForm from './SharersForm.svelte'
  import TotalsForm from './TotalsForm.svelte'

  /** With neither, the player is asked for a file. */
  const { origin }: { origin: { file?: File; text?: string } } = $props()

  const { results } = $derived(app.text)
  let reading = $state.raw<ReadingView>()
  let problem = $state.raw<Problem>()
  let progress = $state(0)
  let isOpen = true

  function request({ file, text }: typeof origin): Promise<Reply<'readResults'>> {
    if (text !== undefined) return call('readPastedResults', { text })
    return file ? callWithFile('readResults', {}, file) : call('readResults', {})
  }

  async function read(from: typeof origin): Promise<void> {
    ;[reading, problem, progress] = [undefined, undefined, 0]
    const reply = await request(from)
    if (!isOpen) return
    if (reply.ok) reading = reply.value
    else if (reply.refusal.code === 'cancelled') app.dialog = undefined
    else problem = reply.refusal
  }

  $effect(() => on('reading', (done) => (progress = done)))

  onMount(() => {
    void read(origin)
    return () => {
      isOpen = false
      void call('closeResults', {})
    }
  })
</script>

<Dialog title={reading?.kind === 'totals' ? results.totalsTitle : results.importTitle} width="34rem">
  {#if problem}
    <p class="alarm" role="alert">{app.text.problem(problem)}</p>
    <button class="button" onclick={() => read({})} {@attach (button) => button.focus()}>
      {results.chooseFile}
    </button>
  {:else if reading?.kind === 'totals'}
    <TotalsForm figures={reading.figures} source="wordle" />
  {:else if reading}
    <SharersForm {...reading} />
  {:else}
    <div class="row">
      <label class="muted">{results.reading}<progress value={progress}></progress></label>
      <button class="button" data-first onclick={() => (app.dialog = undefined)}>
        {app.text.app.cancel}
      </button>
    </div>
  {/if}
</Dialog>

<style>
  label {
    display: grid;
    flex: 1;
    gap: 0.2rem;
  }
</style>
