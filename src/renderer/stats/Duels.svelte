<script lang="ts">
  import type { StatsView } from '../../bridge/calls/stats'
  import { DUEL_LEVELS } from '../../domain/play/modes'
  import { app } from '../app.svelte'

  const { levels, rivals }: { levels: StatsView['duels']; rivals: StatsView['rivals'] } = $props()

  const OUTCOMES = ['won', 'drawn', 'lost'] as const
  const { stats, names, duel } = $derived(app.text)
  const computers = $derived(
    DUEL_LEVELS.map((level) => ({ ...levels[level], name: `${duel.computer} · ${names.level[level]}` })),
  )
  const pairs = $derived(rivals.map((pair) => ({ ...pair, name: duel.pair(pair.player, pair.name) })))
  const records = $derived(
    [...pairs, ...computers].filter((record) => OUTCOMES.some((outcome) => record[outcome])),
  )
</script>

{#if records.length > 0}
  <section class="card stack">
    <h2 id="duels-title">{stats.duels}</h2>
    <table class="data-table" aria-labelledby="duels-title">
      <thead>
        <tr>
          <th>{duel.opponent}</th>{#each OUTCOMES as outcome (outcome)}<th>
              {names.outcome[outcome]}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each records as record, row (row)}
          <tr>
            <th scope="row">{record.name}</th>
            {#each OUTCOMES as outcome (outcome)}<td>{record[outcome]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}
