<script lang="ts">
  import FolderSync from '@lucide/svelte/icons/folder-sync'
  import Laptop from '@lucide/svelte/icons/laptop'
  import type { FoundHistory } from '../../bridge/calls/sharing'
  import { momentAt } from '../../domain/days'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { historyWork } from './history-work.svelte'
  import WorkStatus from './WorkStatus.svelte'

  const text = $derived(app.text.sharing)
  const view = $derived(app.notices.sharing)
  const problem = $derived(view?.trouble?.problem)
  let status: WorkStatus | undefined
  /** A browser has no dialog that gives a folder's path. */
  let typed = $state<string>()

  async function share(folder: string, joins: boolean): Promise<void> {
    const start = (): ReturnType<typeof call<'startSharing'>> => call('startSharing', { folder, joins })
    if (!(await historyWork.run('sharing', start, (exchanged) => app.text.sharing.exchanged(exchanged))))
      return
    typed = undefined
    // The button that had the focus is gone.
    status?.focus()
  }

  function askToJoin(folder: string, found: FoundHistory): void {
    app.open(() => import('../ui/Confirm.svelte'), {
      question: text.joinQuestion,
      detail: text.joinHelp(found),
      action: text.join,
      onconfirm: () => void share(folder, true),
    })
  }

  async function choose(): Promise<void> {
    if (!app.facts.desktop && typed === undefined) return void (typed = '')
    const chosen = await historyWork.run('sharing', () => call('chooseSharedFolder', { typed }))
    if (chosen?.value.found) askToJoin(chosen.value.folder, chosen.value.found)
    else if (chosen) await share(chosen.value.folder, false)
  }

  async function stop(): Promise<void> {
    await historyWork.run(
      'sharing',
      () => call('stopSharing', {}),
      () => app.text.sharing.stopped,
    )
    status?.focus()
  }
</script>

<section class="card stack" aria-busy={historyWork.busy}>
  <div class="row spread">
    <h2>{text.title}</h2>
    {#if view}<button class="button" onclick={stop}>{text.stop}</button>{/if}
  </div>
  {#if view}
    <p class="muted">{text.folder} <bdi>{view.folder}</bdi></p>
    {#if view.computers.length > 0}
      <ul class="stack" aria-label={text.computers}>
        {#each view.computers as { name, heardAtMs }, at (at)}
          {const heardAt = $derived(momentAt(heardAtMs, -new Date(heardAtMs).getTimezoneOffset()))}
          <li><Laptop /><span><bdi>{name}</bdi> <span class="muted">{text.heard(heardAt)}</span></span></li>
        {/each}
      </ul>
    {:else if !view.trouble}
      <p>{text.nobodyYet}</p>
    {/if}
    {#if view.trouble}<p class="alarm">
        {text.since(view.trouble)}
        {app.text.problem(view.trouble.problem)}
      </p>{/if}
    {#if problem?.code === 'anotherHistory'}
      <button class="button" onclick={() => askToJoin(view.folder, problem)}>{text.joinLater}</button>
    {/if}
  {:else}
    <p class="muted">{text.help}</p>
    {#if typed === undefined}
      <button class="button" onclick={choose}><FolderSync />{text.start}</button>
    {:else}
      <form class="row" onsubmit={(event) => (event.preventDefault(), choose())}>
        <input
          class="field"
          aria-label={text.path}
          placeholder={text.path}
          autocomplete="off"
          spellcheck="false"
          bind:value={typed}
          {@attach (field) => field.focus()}
        />
        <button class="button primary">{text.use}</button>
      </form>
    {/if}
  {/if}
  <WorkStatus place="sharing" bind:this={status} />
</section>

<style>
  p,
  li {
    overflow-wrap: anywhere;
  }

  section > .button {
    align-self: start;
    white-space: normal;
  }

  ul {
    gap: 0.4rem;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  bdi {
    color: var(--ink);
    font-weight: 650;
  }

  li .muted {
    margin-inline-start: 0.4rem;
  }

  input {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
