<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Sheet from '@lucide/svelte/icons/sheet'
  import Trash from '@lucide/svelte/icons/trash'
  import Upload from '@lucide/svelte/icons/upload'
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { ResetView } from '../../bridge/calls/backup'
  import { sentences } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { query } from '../query.svelte'
  import { narrow } from '../stats/choices.svelte'
  import { historyWork } from './history-work.svelte'
  import WorkStatus from './WorkStatus.svelte'

  const text = $derived(app.text.backup)
  const id = $props.id()
  const resets = query('resets', () => ({}))
  let status: WorkStatus | undefined

  function exportAs(format: 'json' | 'csv'): void {
    void historyWork.run(
      'history',
      () => call('exportBackup', { format }),
      (done) => app.text.backup.exported(done),
    )
  }

  function importBackup(): void {
    void historyWork.run(
      'history',
      () => call('importBackup', {}),
      (added) => app.text.backup.imported(added),
    )
  }

  async function undo({ name }: ResetView): Promise<void> {
    const isDone = await historyWork.run(
      'history',
      () => call('undoReset', { name }),
      (added) => app.text.backup.undone(added),
    )
    // The button that had the focus is gone.
    if (isDone) status?.focus()
  }

  function askToReset(): void {
    const onconfirm = (): void => {
      narrow({})
      void historyWork.run(
        'history',
        () => call('reset', {}),
        ({ backup }) => app.text.backup.resetDone(backup),
      )
    }
    app.open(() => import('../ui/Confirm.svelte'), {
      question: text.resetQuestion,
      detail: sentences(text.resetHelp, app.notices.wasShared && text.resetReaches),
      action: text.resetConfirm,
      onconfirm,
    })
  }
</script>

<section class="card stack" aria-busy={historyWork.busy}>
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
  <WorkStatus place="history" bind:this={status} />
  {#if resets.value?.length}
    <ul class="stack" aria-label={text.resets}>
      {#each resets.value as reset, at (reset.name)}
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
