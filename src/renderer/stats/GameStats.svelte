<script lang="ts">
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import { go } from '../shell/navigation'
  import Empty from '../ui/Empty.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import { choices, chosenFilter, isFiltered, tryInheritedFilter } from './choices.svelte'
  import Duels from './Duels.svelte'
  import Filters from './Filters.svelte'
  import Overview from './Overview.svelte'

  const { onclear }: { onclear: () => void } = $props()

  const { stats, games } = $derived(app.text)
  const reply = query('stats', () => (void choices.tab, { filter: chosenFilter() }))
  const view = $derived(reply.value)
  const series = $derived(view?.series.filter(({ rules }) => rules.game === choices.game) ?? [])
  const hasDuels = $derived(
    view &&
      (view.rivals.length > 0 ||
        Object.values(view.duels).some((record) => Object.values(record).some(Boolean))),
  )

  $effect(() => view && tryInheritedFilter(view.statistics.played > 0 || Boolean(hasDuels)))
</script>

{#snippet empty()}
  {#if hasDuels}
    <Empty title={stats.onlyDuels}><p class="muted">{stats.onlyDuelsHelp}</p></Empty>
  {:else if isFiltered()}
    <Empty title={stats.noMatch}>
      <button class="button primary" onclick={onclear}>{stats.clearFilters}</button>
    </Empty>
  {:else}
    <Empty title={stats.invitation}>
      <p class="muted">{stats.invitationHelp}</p>
      <button class="button primary" onclick={() => go(choices.game)}>
        {stats.play(games[choices.game].name)}
      </button>
    </Empty>
  {/if}
{/snippet}

{#if series.length > 0 || isFiltered()}<Filters {series} />{/if}
{#if !view}
  <p class="panel muted">{app.text.app.loading}</p>
{:else if choices.tab === 'history' && series.length > 0}
  <Lazy load={() => import('./History.svelte')} props={{}} />
{:else if choices.tab === 'progress'}
  <Lazy load={() => import('./progress/Progress.svelte')} props={{ filter: chosenFilter(), empty }} />
{:else if view.statistics.played > 0}
  <Overview {view} />
{:else if !hasDuels}
  {@render empty()}
{/if}
{#if view && choices.tab === 'overview'}<Duels levels={view.duels} rivals={view.rivals} />{/if}

<style>
  p.panel {
    padding: 3rem;
    text-align: center;
  }
</style>
