<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import PencilLine from '@lucide/svelte/icons/pencil-line'
  import { onMount } from 'svelte'
  import type { Reply } from '../../bridge/calls'
  import type { ListView, OpenedList } from '../../bridge/calls/lists'
  import type { Problem } from '../../bridge/problems'
  import { app } from '../app.svelte'
  import { call, callWithFile } from '../bridge'
  import Confirm from '../ui/Confirm.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ListForm from './ListForm.svelte'

  interface Props {
    file?: File
    onplay: (list: string) => void
    /** A list was edited or deleted, so the board may be out of date. */
    onchange: () => void
  }

  const { file, onplay, onchange }: Props = $props()

  const { lists, play } = $derived(app.text)
  let form = $state.raw<{ opened?: OpenedList; id?: string }>()
  let problem = $state.raw<Problem>()
  let chooser = $state<HTMLElement>()
  let reading = $state(false)
  let doomed = $state.raw<ListView>()

  async function open(ask: () => Promise<Reply<'pickList'>>, id?: string): Promise<void> {
    if (reading) return
    reading = true
    const reply = await ask()
    reading = false
    problem = reply.ok || reply.refusal.code === 'cancelled' ? undefined : reply.refusal
    if (reply.ok) form = { opened: reply.value, id }
  }

  function start(id: string): void {
    onplay(id)
    app.dialog = undefined
  }

  function saved(id: string): void {
    if (!form?.id) return start(id)
    form = undefined
    onchange()
  }

  async function remove({ id }: ListView): Promise<void> {
    const reply = await call('deleteList', { id })
    problem = reply.ok ? undefined : reply.refusal
    await app.start()
    onchange()
    chooser?.focus()
  }

  onMount(() => void (file && open(() => callWithFile('pickList', {}, file))))
</script>

{#if form}
  <ListForm {...form} onsaved={saved} onclose={() => (form = undefined)} />
{:else}
  <Dialog title={play.ownLists} width="36rem">
    <p class="muted">{lists.intro}</p>
    {#if app.lists.length > 0}
      <ul class="stack">
        {#each app.lists as list (list.id)}
          {const { id, name } = $derived(list)}
          <li class="row">
            <p><b><bdi>{name}</bdi></b> <span class="muted">{lists.size(list.size, list.length)}</span></p>
            <button class="button quiet" aria-label="{lists.delete} {name}" onclick={() => (doomed = list)}>
              {lists.delete}
            </button>
            <button
              class="button quiet"
              aria-label="{lists.edit} {name}"
              onclick={() => open(() => call('editList', { id }), id)}
            >
              {lists.edit}
            </button>
            <button class="button" aria-label="{lists.play} {name}" onclick={() => start(id)}>
              {lists.play}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <div class="stack drop">
      <div class="row">
        <button
          bind:this={chooser}
          class="button primary"
          data-first
          onclick={() => open(() => call('pickList', {}))}
        >
          <FileUp />{lists.choose}
        </button>
        <button class="button" onclick={() => ([form, problem] = [{}, undefined])}>
          <PencilLine />{lists.type}
        </button>
      </div>
      <p class="muted" aria-live="polite">{reading ? lists.reading : lists.orDrop}</p>
    </div>
    {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
  </Dialog>
{/if}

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

  .drop .row {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
