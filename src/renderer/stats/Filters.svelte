<script lang="ts">
  import type { StatsView } from '../../bridge/calls/stats'
  import { MODES } from '../../domain/play/modes'
  import { STRICTNESSES } from '../../domain/clues/strictness'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'
  import { choices, narrow } from './choices.svelte'
  import Select from './Select.svelte'

  const { series }: { series: StatsView['series'] } = $props()

  const PERIODS = [7, 30, 90, 365]
  const { stats, names, play } = $derived(app.text)
  const filter = $derived(choices.filter)
  const seriesNames = $derived(
    Object.fromEntries(series.map(({ series, rules }) => [series, app.rulesName(rules)])),
  )
</script>

<div class="row" role="group" aria-label={stats.filters}>
  <Select
    label={stats.rules}
    options={Object.keys(seriesNames)}
    value={filter.series}
    name={(id) => seriesNames[id]}
    onchange={(series) => narrow({ ...filter, series })}
  />
  {#if 'strictness' in app.settings[choices.game]}
    <Select
      label={play.strictness}
      options={STRICTNESSES}
      value={filter.strictness}
      name={(level) => names.strictness[level]}
      onchange={(strictness) => narrow({ ...filter, strictness })}
    />
  {/if}
  <Select
    label={play.modes}
    options={MODES}
    value={filter.mode}
    name={(mode) => names.mode[mode]}
    onchange={(mode) => narrow({ ...filter, mode })}
  />
  <Select
    label={stats.period}
    options={PERIODS}
    value={filter.days}
    name={stats.lastDays}
    onchange={(days) => narrow({ ...filter, days })}
  />
  <Option
    label={stats.withoutHelp}
    checked={filter.withoutHelp === true}
    onchange={(withoutHelp) => narrow({ ...filter, withoutHelp })}
  />
</div>

<style>
  .row {
    gap: 0.4rem 1rem;
    font-size: 0.93rem;
  }
</style>
