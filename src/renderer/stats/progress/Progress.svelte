<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Filter } from '../../../bridge/schemas'
  import type { HabitReport } from '../../../domain/coach/habits'
  import { mean } from '../../../messages/numbers'
  import { app } from '../../app.svelte'
  import ReviewProgress from '../../coach/ReviewProgress.svelte'
  import { query } from '../../query.svelte'
  import Scoreline from '../Scoreline.svelte'
  import Trend from '../Trend.svelte'
  import Habit from './Habit.svelte'
  import Openings from './Openings.svelte'

  /** The filter names the game. `empty` is shown where no game passes it. */
  const { filter, empty }: { filter: Filter; empty: Snippet } = $props()

  const { progress: text } = $derived(app.text)
  const reply = query('progress', () => ({ filter }), { refreshOn: 'reviewed' })
  const view = $derived(reply.value)
  const isReviewing = $derived(Boolean(view && view.reviewed < view.played))

  function tagsOf(report: HabitReport, all: HabitReport[]): string[] {
    const commonest = all.reduce((most, other) => (other.share > most.share ? other : most))
    return all.length < 2
      ? []
      : [report === all[0] ? text.costliest : '', report === commonest ? text.commonest : ''].filter(Boolean)
  }
</script>

{#if view}
  {const { averages, month } = $derived(view)}
  <ReviewProgress />
  <Scoreline
    figures={[
      {
        label: text.you,
        value: mean(averages?.you),
        note: averages ? text.withLosses(app.titleOf(view.rules), averages) : '',
      },
      {
        label: text.coach,
        value: mean(averages?.coach),
        note: averages ? text.sameSecrets(averages.games) : '',
      },
      { label: text.month, value: `${month.won} : ${month.lost}`, note: text.monthsScore(month) },
      {
        label: text.skill,
        value: view.skill === null ? mean(null) : Math.round(view.skill),
        note: text.reviewed(view.reviewed, view.played),
      },
    ]}
  />
  <section class="card stack" aria-labelledby="habits-title">
    <h2 id="habits-title">{text.habits}</h2>
    {#if view.habits?.length}
      <ul class="stack">
        {#each view.habits as report (report.habit)}<Habit
            {report}
            {view}
            {filter}
            tags={tagsOf(report, view.habits)}
          />{/each}
      </ul>
    {:else if isReviewing}
      <p>{text.stillReviewing}</p>
    {:else}
      <p>{view.habits ? text.noHabits : text.tooFew(view.gamesNeeded)}</p>
    {/if}
  </section>
  <div class="columns">
    <Trend title={text.skillLine} measure={text.skill} points={view.skillLine} ceiling={100} />
    {#if view.openings.length > 0}<Openings {view} />{/if}
  </div>
{:else if view === null}
  {@render empty()}
{:else}
  <p class="panel muted">{app.text.app.loading}</p>
{/if}

<style>
  .columns {
    --column: 22rem;
    gap: var(--gap);
  }
</style>
