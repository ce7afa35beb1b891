<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Sheet from '@lucide/svelte/icons/sheet'
  import Trash from '@lucide/svelte/icons/trash'
  import Upload from '@lucide/svelte/icons/upload'
  import type { Problem } from '../../bridge/problems'
  import type { Result } from '../../domain/result'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { reopenBoards } from '../shell/navigation'
  import { narrow } from '../stats/choices.svelte'

  const text = $derived(app.text.backup)
  let busy = $state(false)
  let report = $state.raw<() => string>()
  let problem = $state.raw<Problem>()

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

  async function importBackup(): Promise<void> {
    if (
      !(await run(
        () => call('importBackup', {}),
        (added) => text.imported(added),
      ))
    )
      return
    await app.start()
    reopenBoards()
  }

  function askToReset(): void {
    const onconfirm = async (): Promise<void> => {
      narrow({})
      if (
        await run(
          () => call('reset', {}),
          ({ backup }) => text.resetDone(backup),
        )
      )
        reopenBoards()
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
    <button class="button" onclick={() => app.ask('reveal', { what: 'folder' })}>
      <FolderOpen />{text.showFolder}
    </button>
  </div>
  <p role="status">{busy ? text.working : report?.()}</p>
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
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
  }

  .reset {
    align-self: start;
    margin-top: auto;
    color: var(--alarm);
  }
</style>
