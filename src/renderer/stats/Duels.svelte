<script lang="ts">
  import type { DuelRecord } from '../../bridge/calls/stats'
  import { DUEL_LEVELS } from '../../domain/play/modes'
  import { app } from '../app.svelte'

  const { record }: { record: DuelRecord } = $props()

  const OUTCOMES = ['won', 'drawn', 'lost'] as const
  const { stats, names, duel } = $derived(app.text)
</script>

<section class="card stack">
  <h2 id="duels-title">{stats.duels}</h2>
  <table class="data-table" aria-labelledby="duels-title">
    <thead>
      <tr>
        <th>{duel.opponent}</th>{#each OUTCOMES as outcome (outcome)}<th>{names.outcome[outcome]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each DUEL_LEVELS as level (level)}
        <tr>
          <th scope="row">{names.level[level]}</th>
          {#each OUTCOMES as outcome (outcome)}<td>{record[level][outcome]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
