<script lang="ts">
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

  /** The filter names the game. */
  const { filter }: { filter: Filter } = $props()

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
  {const rules = $derived(app.titleOf(view.rules))}
  <ReviewProgress />
  <Scoreline
    figures={[
      { label: text.you, value: mean(view.average), note: rules },
      {
        label: text.coach,
        value: `${view.coach?.exact === false ? '≈ ' : ''}${mean(view.coach?.expected)}`,
        note: rules,
      },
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
    <Openings {view} />
  </div>
{:else}
  <p class="panel muted">{app.text.app.loading}</p>
{/if}

<style>
  .columns {
    --column: 22rem;
    gap: var(--gap);
  }
</style>
