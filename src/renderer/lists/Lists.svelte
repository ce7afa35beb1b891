<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import { onMount } from 'svelte'
  import type { Reply } from '../../bridge/calls'
  import { LIST_LIMIT_MB } from '../../bridge/limits'
  import type { Problem } from '../../bridge/problems'
  import type { ListPreview, ListView } from '../../bridge/calls/lists'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Confirm from '../ui/Confirm.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ListForm from './ListForm.svelte'

  const { file, onplay, ondelete }: { file?: File; onplay: (list: string) => void; ondelete: () => void } =
    $props()

  const { lists, play } = $derived(app.text)
  let preview = $state.raw<ListPreview>()
  let problem = $state.raw<Problem>()
  let isBackup = $state(false)
  let chooser = $state<HTMLElement>()
  let reading = $state(false)
  let doomed = $state.raw<ListView>()

  async function read(pending: Promise<Reply<'pickList'>>): Promise<void> {
    reading = true
    isBackup = false
    const reply = await pending
    reading = false
    problem = reply.ok || reply.refusal.code === 'cancelled' ? undefined : reply.refusal
    if (reply.ok) preview = reply.value
  }

  async function send(dropped: File): Promise<Reply<'dropList'>> {
    if (dropped.size > LIST_LIMIT_MB * 2 ** 20)
      return { ok: false, refusal: { code: 'fileTooLarge', limitMb: LIST_LIMIT_MB } }
    const reader = new FileReader()
    reader.readAsDataURL(dropped)
    await new Promise((resolve) => (reader.onloadend = resolve))
    if (typeof reader.result !== 'string') return { ok: false, refusal: { code: 'fileUnreadable' } }
    return call('dropList', { fileName: dropped.name, base64: reader.result.split(',')[1] ?? '' })
  }

  function start(id: string): void {
    onplay(id)
    app.dialog = undefined
  }

  async function remove({ id }: ListView): Promise<void> {
    const reply = await call('deleteList', { id })
    problem = reply.ok ? undefined : reply.refusal
    await app.start()
    ondelete()
    chooser?.focus()
  }

  async function receive(dropped: File): Promise<void> {
    const opening = await dropped
      .slice(0, 200)
      .text()
      .catch(() => '')
    isBackup = /"format":\s*"full-count"/.test(opening)
    if (!isBackup) await read(send(dropped))
  }

  onMount(() => void (file && receive(file)))
</script>

<Dialog title={play.ownLists} width="36rem">
  {#if preview}
    <ListForm {preview} onlength={(length) => read(call('chooseLength', { length }))} onsaved={start} />
  {:else}
    <p class="muted">{lists.intro}</p>
    {#if app.lists.length > 0}
      <ul class="stack">
        {#each app.lists as list (list.id)}
          <li class="row">
            <p><b>{list.name}</b> <span class="muted">{lists.size(list.size, list.length)}</span></p>
            <button
              class="button quiet"
              aria-label="{lists.delete} {list.name}"
              onclick={() => (doomed = list)}
            >
              {lists.delete}
            </button>
            <button class="button" aria-label="{lists.play} {list.name}" onclick={() => start(list.id)}>
              {lists.play}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="stack drop">
      <button
        bind:this={chooser}
        class="button primary"
        data-first
        onclick={() => read(call('pickList', {}))}
      >
        <FileUp />{lists.choose}
      </button>
      <p class="muted" aria-live="polite">{reading ? lists.reading : lists.orDrop}</p>
    </div>
  {/if}
  {#if isBackup}<p class="alarm" role="alert">{lists.isBackup}</p>{/if}
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
</Dialog>

{#if doomed}
  {const list = $derived(doomed)}
  <Confirm
    question={lists.deleteQuestion(list.name)}
    detail={lists.historyStays}
    action={lists.delete}
    onconfirm={() => remove(list)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  li p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .drop {
    align-items: center;
    padding: 1.4rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
