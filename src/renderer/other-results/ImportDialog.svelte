<script lang="ts">
  import { onMount } from 'svelte'
  import type { Reply } from '../../bridge/calls'
  import type { ReadingView } from '../../bridge/calls/other-results'
  import type { Problem } from '../../bridge/problems'
  import type { Encoding } from '../../domain/encodings'
  import { app } from '../app.svelte'
  import { call, callWithFile, on } from '../bridge'
  import Dialog from '../ui/Dialog.svelte'
  import EncodingSelect from '../ui/EncodingSelect.svelte'
  import SharesForm from './SharesForm.svelte'
  import TotalsDialog from './TotalsDialog.svelte'

  /** With neither, the player is asked for a file. */
  const { origin }: { origin: { file?: File; text?: string } } = $props()

  const { otherResults: text } = $derived(app.text)
  let reading = $state.raw<ReadingView>()
  let problem = $state.raw<Problem>()
  let progress = $state(0)
  /** Offered only for a file whose encoding had to be guessed. */
  let encoding = $state<string>()
  let isOpen = true

  function request({ file, text: pasted }: typeof origin): Promise<Reply<'readResults'>> {
    if (pasted !== undefined) return call('readPastedResults', { text: pasted })
    return file ? callWithFile('readResults', {}, file) : call('readResults', {})
  }

  async function read(asked: Promise<Reply<'readResults'>>): Promise<void> {
    ;[reading, problem, progress] = [undefined, undefined, 0]
    const reply = await asked
    if (!isOpen) return
    if (reply.ok) reading = reply.value
    else if (reply.refusal.code === 'cancelled') app.dialog = undefined
    else problem = reply.refusal
    if (reading) encoding = reading.encoding
  }

  function reread(chosen: Encoding): void {
    encoding = chosen
    void read(call('rereadResults', { encoding: chosen }))
  }

  function chooseAnother(): void {
    encoding = undefined
    void read(request({}))
  }

  $effect(() => on('reading', (done) => (progress = done)))

  onMount(() => {
    void read(request(origin))
    return () => {
      isOpen = false
      void call('closeResults', {})
    }
  })
</script>

{#if reading?.kind === 'totals'}
  <TotalsDialog source="wordle" read={reading} />
{:else}
  <Dialog title={text.importTitle} width="34rem">
    {#if encoding}
      <EncodingSelect inline value={encoding} onchange={reread} />
    {/if}
    {#if problem}
      <p class="alarm" role="alert">{app.text.problem(problem)}</p>
      <button class="button" onclick={chooseAnother} {@attach (button) => button.focus()}>
        {text.chooseFile}
      </button>
    {:else if reading}
      <SharesForm {...reading} />
    {:else}
      <div class="row">
        <label class="muted">{text.reading}<progress value={progress}></progress></label>
        <button class="button" data-first onclick={() => (app.dialog = undefined)}>
          {app.text.app.cancel}
        </button>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  label {
    display: grid;
    flex: 1;
    gap: 0.2rem;
  }
</style>
