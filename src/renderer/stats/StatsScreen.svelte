<script lang="ts">
  import { app } from '../app.svelte'
  import { go } from '../shell/navigation'
  import Empty from '../ui/Empty.svelte'
  import { catchFocus } from '../ui/focus'
  import { choices, chosenFilter, narrow, TABS } from './choices.svelte'
  import Duels from './Duels.svelte'
  import Filters from './Filters.svelte'
  import History from './History.svelte'
  import { latest } from '../latest.svelte'
  import Overview from './Overview.svelte'
  import Progress from '../progress/Progress.svelte'

  const { stats } = $derived(app.text)
  const reply = latest('stats', () => ({ filter: chosenFilter() }))
  const view = $derived(reply.value)
  const isFiltered = $derived(Object.values(choices.filter).some(Boolean))
  const hasDuels = $derived(
    Object.values(view?.duels ?? {}).some((record) => Object.values(record).some(Boolean)),
  )
</script>

<div class="page stack">
  <div class="row">
    <h1 tabindex="-1" {@attach catchFocus}>{stats.title}</h1>
    <div class="segments" role="group" aria-label={stats.views}>
      {#each TABS as tab (tab)}
        <button aria-pressed={choices.tab === tab} onclick={() => (choices.tab = tab)}>
          {stats.view[tab]}
        </button>
      {/each}
    </div>
  </div>
  {#if view && (view.series.length > 0 || isFiltered)}<Filters series={view.series} />{/if}
  {#if !view}
    <p class="panel muted loading">{app.text.app.loading}</p>
  {:else if choices.tab === 'history' && view.series.length > 0}
    <History />
  {:else if view.statistics.played > 0 && choices.tab === 'progress'}
    <Progress filter={chosenFilter()} />
  {:else if view.statistics.played > 0}
    <Overview {view} />
  {:else if isFiltered && !hasDuels}
    <Empty title={stats.noMatch}>
      <button class="button primary" onclick={() => narrow({})}>{stats.clearFilters}</button>
    </Empty>
  {:else if !hasDuels}
    <Empty title={stats.invitation}>
      <p class="muted">{stats.invitationHelp}</p>
      <div class="row">
        <button class="button primary" onclick={() => go('baseball')}>{stats.playBaseball}</button>
        <button class="button" onclick={() => go('word')}>{stats.playWord}</button>
      </div>
    </Empty>
  {/if}
  {#if view && hasDuels && choices.tab !== 'history'}<Duels record={view.duels} />{/if}
</div>

<style>
  .page {
    gap: var(--gap);
  }

  h1 {
    margin-right: 0.8rem;
    font-size: 1.5rem;
  }

  .loading {
    padding: 3rem;
    text-align: center;
  }
</style>
