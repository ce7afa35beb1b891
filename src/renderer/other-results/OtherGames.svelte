<script lang="ts">
  import FileUp from 'lucide-static/icons/file-up.svg?component'
  import type { SourceView } from '../../bridge/calls/results'
  import { SOURCES } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import Calendar from '../stats/Calendar.svelte'
  import Distribution from '../stats/Distribution.svelte'
  import { latest } from '../latest.svelte'
  import { mainFigures } from '../stats/main-figures'
  import Scoreline from '../stats/Scoreline.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Empty from '../ui/Empty.svelte'
  import Grids from './Grids.svelte'
  import { otherGames } from './state.svelte'

  const { results, stats } = $derived(app.text)
  const reply = latest('otherGames', () => (void otherGames.revision, {}))
  const views = $derived(reply.value ?? [])
  const view = $derived(views.find(({ source }) => source === otherGames.source) ?? views.at(0))
  let doomed = $state.raw<SourceView>()

  async function remove({ source }: SourceView): Promise<void> {
    await app.ask('removeSource', { source })
    otherGames.changed()
    document.querySelector<HTMLElement>('main h1')?.focus()
  }
</script>

{#snippet additions(primary: boolean)}
  <button
    class={['button', { primary }]}
    onclick={() => app.open(() => import('./ImportDialog.svelte'), { origin: {} })}
  >
    <FileUp />{results.chooseFile}
  </button>
  <button
    class="button"
    onclick={() => app.open(() => import('./TotalsDialog.svelte'), { source: view?.source ?? SOURCES[0] })}
  >
    {results.typeTotals}
  </button>
{/snippet}

{#if view}
  {const { source, statistics: figures, totals, count } = $derived(view)}
  <div class="row spread">
    <div class="segments" role="group" aria-label={results.from}>
      {#each views as option (option.source)}
        <button aria-pressed={option.source === source} onclick={() => (otherGames.source = option.source)}>
          {results.source[option.source]}
        </button>
      {/each}
    </div>
    <div class="row">
      {@render additions(false)}
      <button class="button quiet" onclick={() => (doomed = view)}>{results.remove}</button>
    </div>
  </div>
  <Scoreline figures={mainFigures(app.text, figures)} />
  <p class="muted">{totals ? results.includesTotals(totals.played, totals.asOf) : ''} {results.pasteHint}</p>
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
      <Grids {source} total={count} />
    {/key}
  {/if}
{:else if reply.value}
  <Empty title={results.invitation}>
    <p class="muted">{results.invitationHelp} {results.pasteHint}</p>
    <div class="row">{@render additions(true)}</div>
  </Empty>
{/if}

{#if doomed}
  {const removed = $derived(doomed)}
  <Confirm
    question={results.removeQuestion(removed.source)}
    detail={results.removeDetail(removed.count, removed.totals !== undefined)}
    action={results.confirmRemove}
    onconfirm={() => remove(removed)}
    onclose={() => (doomed = undefined)}
  />
{/if}
