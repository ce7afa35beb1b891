<script lang="ts">
  import { capitals, grouped } from '../../messages/wording'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { choices, chosenFilter } from './choices.svelte'
  import { mean, percent } from '../../messages/numbers'
  import { latest } from '../latest.svelte'
  import Scoreline from './Scoreline.svelte'
  import Trend from './Trend.svelte'

  /** The chart is redrawn after this many reviews. */
  const BATCH = 6

  const { stats, coach, games } = $derived(app.text)
  let rounds = $state(0)
  let left = $state(0)
  const reply = latest('progress', () => (void rounds, { filter: chosenFilter() }))
  const progress = $derived(reply.value)

  async function reviewAll(ids: string[], signal: AbortSignal): Promise<void> {
    let reviewed = 0
    for (left = ids.length; left > 0 && reviewed < BATCH && !signal.aborted; left--)
      if ((await call('review', { id: ids[left - 1] })).ok) reviewed++
    if (reviewed > 0 && !signal.aborted) rounds++
  }

  $effect(() => {
    const [ids, stop] = [progress?.unreviewed ?? [], new AbortController()]
    queueMicrotask(() => reviewAll(ids, stop.signal))
    return () => stop.abort()
  })

  // Whatever the coach is doing for this screen mustn't keep a hint on the next one waiting.
  $effect(() => () => void call('cancelCoach', {}))
</script>

{#if progress}
  {const rules = $derived(`${games[progress.rules.game].name} · ${app.rulesName(progress.rules)}`)}
  {const reviewed = $derived(progress.skill.reduce((sum, { count }) => sum + count, 0))}
  {const skill = $derived(
    progress.skill.reduce((sum, { count, value }) => sum + count * value, 0) / reviewed,
  )}
  {#if !choices.filter.series}<p class="muted">{stats.mostPlayed(rules)}</p>{/if}
  <Scoreline
    figures={[
      { label: stats.you, value: mean(progress.average), note: rules },
      {
        label: stats.coach,
        value: `${progress.coach?.exact === false ? '≈ ' : ''}${mean(progress.coach?.expected)}`,
        note: rules,
      },
      {
        label: coach.skill,
        value: reviewed ? Math.round(skill) : mean(null),
        note: left > 0 ? stats.reviewing(left) : stats.reviewed(reviewed),
      },
    ]}
  />
{:else}
  <p class="panel muted">{coach.working}</p>
{/if}
<div class="columns">
  <Trend title={stats.skillTrend} measure={coach.skill} points={progress?.skill ?? []} ceiling={100} />
  <section class="card stack">
    <h2 id="openings-title">{stats.openings}</h2>
    <table class="data-table" aria-labelledby="openings-title">
      <thead>
        <tr>
          <th>{stats.opening}</th><th>{stats.played}</th><th>{stats.winRate}</th><th>{stats.average}</th>
        </tr>
      </thead>
      <tbody>
        {#each progress?.openings ?? [] as { guess, played, winRate, average } (guess)}
          <tr>
            <th scope="row">{capitals(guess)}</th><td>{grouped(played)}</td><td>{percent(winRate)}</td><td>
              {mean(average)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  .columns {
    --column: 22rem;
    gap: var(--gap);
  }
</style>
