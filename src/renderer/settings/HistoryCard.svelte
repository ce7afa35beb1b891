<script lang="ts">
  import Download from 'lucide-static/icons/download.svg?component'
  import FolderOpen from 'lucide-static/icons/folder-open.svg?component'
  import Sheet from 'lucide-static/icons/sheet.svg?component'
  import Trash from 'lucide-static/icons/trash.svg?component'
  import Upload from 'lucide-static/icons/upload.svg?component'
  import Undo from 'lucide-static/icons/undo-2.svg?component'
  import type { ResetView } from '../../bridge/calls/backup'
  import type { Problem } from '../../bridge/problems'
  import type { Result } from '../../domain/result'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { reopenBoards } from '../shell/navigation'
  import { narrow } from '../stats/choices.svelte'

  const text = $derived(app.text.backup)
  const id = $props.id()
  let busy = $state(false)
  let report = $state.raw<() => string>()
  let problem = $state.raw<Problem>()
  let resets = $state.raw<ResetView[]>([])
  let status: HTMLElement

  void listResets()

  async function run<Value>(
    work: () => Promise<Result<Value, Problem>>,
    describe: (value: Value) => string,
  ): Promise<boolean> {
    if (busy) return false
    ;[busy, report, problem] = [true, undefined, undefined]
    const reply = await work()
    busy = false
    if (reply.ok) report = () => describe(reply.value)
    else if (reply.refusal.code !== 'cancelled') problem = reply.refusal
    return reply.ok
  }

  function exportAs(format: 'json' | 'csv'): void {
    void run(
      () => call('exportBackup', { format }),
      ({ plays, path }) => text.exported(plays, path),
    )
  }

  /** For work that changes the whole history, which every screen then has to read again. */
  async function change<Value>(...job: Parameters<typeof run<Value>>): Promise<void> {
    if (!(await run(...job))) return
    await Promise.all([app.start(), listResets()])
    reopenBoards()
  }

  async function listResets(): Promise<void> {
    resets = (await app.ask('resets', {})) ?? []
  }

  function importBackup(): void {
    void change(
      () => call('importBackup', {}),
      (added) => text.imported(added),
    )
  }

  async function undo({ name }: ResetView): Promise<void> {
    await change(
      () => call('undoReset', { name }),
      (added) => text.undone(added),
    )
    // The button that had the focus is gone.
    if (!resets.some((reset) => reset.name === name)) status.focus()
  }

  function askToReset(): void {
    const onconfirm = (): void => {
      narrow({})
      void change(
        () => call('reset', {}),
        ({ backup }) => text.resetDone(backup),
      )
    }
    app.open(() => import('../ui/Confirm.svelte'), {
      question: text.resetQuestion,
      detail: text.resetHelp,
      action: text.resetConfirm,
      onconfirm,
    })
  }
</script>

<section class="card stack" aria-busy={busy}>
  <h2>{text.data}</h2>
  <p class="muted">{text.dataHelp}</p>
  <div class="buttons">
    <button class="button primary" onclick={() => exportAs('json')}><Upload />{text.exportJson}</button>
    <button class="button" onclick={importBackup}><Download />{text.import}</button>
    <button class="button" onclick={() => exportAs('csv')}><Sheet />{text.exportCsv}</button>
    {#if app.facts.desktop}
      <button class="button" onclick={() => app.ask('reveal', { what: 'folder' })}>
        <FolderOpen />{text.showFolder}
      </button>
    {/if}
  </div>
  <p role="status" tabindex="-1" bind:this={status}>{busy ? text.working : report?.()}</p>
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
  {#if resets.length > 0}
    <ul class="stack" aria-label={text.resets}>
      {#each resets as reset, at (reset.name)}
        <li>
          <span id="{id}-{at}" title={reset.path}>{text.pastReset(reset)}</span>
          <button class="button" aria-describedby="{id}-{at}" onclick={() => undo(reset)}>
            <Undo />{text.undo}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <button class="button quiet reset" onclick={askToReset}><Trash />{text.reset}</button>
</section>

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  [role='status'] {
    font-weight: 600;
    overflow-wrap: anywhere;
    outline: none;
  }

  ul {
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
  }

  .reset {
    align-self: start;
    margin-top: auto;
    color: var(--alarm);
  }
</style>
