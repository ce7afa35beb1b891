<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { SourceView } from '../../bridge/calls/other-results'
  import type { Source } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import Calendar from '../stats/Calendar.svelte'
  import Distribution from '../stats/Distribution.svelte'
  import { refreshQueries } from '../query.svelte'
  import Scoreline, { mainFigures } from '../stats/Scoreline.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Empty from '../ui/Empty.svelte'
  import Grids from './Grids.svelte'
  import { focusHeading, otherGames } from './state.svelte'

  /* The player's own figures in another game. */

  const { source, view, chooseChat }: { source: Source; view?: SourceView; chooseChat: Snippet<[boolean]> } =
    $props()

  const { otherResults: text, stats } = $derived(app.text)
  let doomed = $state.raw<SourceView>()

  async function remove({ source }: SourceView): Promise<void> {
    await app.ask('removeSource', { source })
    otherGames.dismiss()
    refreshQueries()
    focusHeading()
  }
</script>

{#snippet typeTotals()}
  <button class="button" onclick={() => app.open(() => import('./TotalsDialog.svelte'), { source })}>
    {text.typeTotals}
  </button>
{/snippet}

{#if view}
  {const { statistics: figures, totals, count } = $derived(view)}
  <Scoreline figures={mainFigures(app.text, figures)} />
  {const totalsNote = $derived(view.countsTotals ? text.includesTotals : text.outgrownTotals)}
  <div class="row">
    <p class="muted">{totals ? totalsNote(totals.played, totals.asOf) : ''} {text.pasteHint}</p>
    {@render typeTotals()}
    <button class="button quiet" onclick={() => (doomed = view)}>{text.remove}</button>
  </div>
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
{:else}
  <Empty title={text.invitation}>
    <p class="muted">{text.invitationHelp} {text.pasteHint}</p>
    <div class="row">{@render chooseChat(true)}{@render typeTotals()}</div>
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

<style>
  .row > p {
    flex: 1 1 16rem;
  }
</style>
