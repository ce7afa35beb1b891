<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import type { SourceView, Undoable } from '../../bridge/calls/other-results'
  import { SOURCES } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import Calendar from '../stats/Calendar.svelte'
  import Distribution from '../stats/Distribution.svelte'
  import { query, refreshQueries } from '../query.svelte'
  import Scoreline, { mainFigures } from '../stats/Scoreline.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Empty from '../ui/Empty.svelte'
  import Grids from './Grids.svelte'
  import { otherGames } from './state.svelte'

  const { otherResults: text, stats } = $derived(app.text)
  const reply = query('otherGames', () => ({}))
  const undoable = query('undoableResults', () => ({}))
  const views = $derived(reply.value ?? [])
  const view = $derived(views.find(({ source }) => source === otherGames.source) ?? views.at(0))
  let doomed = $state.raw<SourceView>()

  async function remove({ source }: SourceView): Promise<void> {
    await app.ask('removeSource', { source })
    otherGames.dismiss()
    refreshQueries()
    focusHeading()
  }

  async function undo(change: Undoable): Promise<void> {
    if (await otherGames.undo(change)) await otherGames.announce({ lines: ({ undone }) => [undone] })
    focusHeading()
  }

  /** For when the button that had the focus goes. */
  function focusHeading(): void {
    document.querySelector<HTMLElement>('main h1')?.focus()
  }
</script>

{#snippet additions(primary: boolean)}
  <button
    class={['button', { primary }]}
    onclick={() => app.open(() => import('./ImportDialog.svelte'), { origin: {} })}
  >
    <FileUp />{text.chooseFile}
  </button>
  <button
    class="button"
    onclick={() => app.open(() => import('./TotalsDialog.svelte'), { source: view?.source ?? SOURCES[0] })}
  >
    {text.typeTotals}
  </button>
{/snippet}

{#snippet lastUndo()}
  {#if undoable.value && !otherGames.notice}
    {const change = $derived(undoable.value)}
    <button class="button quiet" onclick={() => undo(change)}>{text.undoLast[change.kind]}</button>
  {/if}
{/snippet}

{#if view}
  {const { source, statistics: figures, totals, count } = $derived(view)}
  <div class="row spread">
    <div class="segments" role="group" aria-label={text.from}>
      {#each views as option (option.source)}
        <button aria-pressed={option.source === source} onclick={() => (otherGames.source = option.source)}>
          {text.source[option.source]}
        </button>
      {/each}
    </div>
    <div class="row">
      {@render additions(false)}
      {@render lastUndo()}
      <button class="button quiet" onclick={() => (doomed = view)}>{text.remove}</button>
    </div>
  </div>
  <Scoreline figures={mainFigures(app.text, figures)} />
  {const totalsNote = $derived(view.countsTotals ? text.includesTotals : text.outgrownTotals)}
  <p class="muted">{totals ? totalsNote(totals.played, totals.asOf) : ''} {text.pasteHint}</p>
  <section class="card stack">
    <h2>{stats.distribution}</h2>
    <Distribution
      distribution={figures.distribution}
      lost={figures.played - figures.won}
      latest={view.latest}
    />
  </section>
  {#if count > 0}
    {#key source}
      <Calendar dailies={view.dailies} partial />
      <Grids {source} total={count} ondeleted={focusHeading} />
    {/key}
  {/if}
{:else if reply.value}
  <Empty title={text.invitation}>
    <p class="muted">{text.invitationHelp} {text.pasteHint}</p>
    <div class="row">{@render additions(true)}{@render lastUndo()}</div>
  </Empty>
{/if}

{#if doomed}
  {const removed = $derived(doomed)}
  <Confirm
    question={text.removeQuestion(removed.source)}
    detail={text.removeDetail(removed.count, removed.totals !== undefined)}
    action={text.confirmRemove}
    onconfirm={() => remove(removed)}
    onclose={() => (doomed = undefined)}
  />
{/if}
