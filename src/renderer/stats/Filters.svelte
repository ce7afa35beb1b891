<script lang="ts">
  import type { StatsView } from '../../bridge/calls/stats'
  import { MODES, type Mode } from '../../domain/play/modes'
  import { STRICTNESSES, type Strictness } from '../../domain/clues/strictness'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'
  import { choices, narrow } from './choices.svelte'
  import Select from '../ui/Select.svelte'

  const { series }: { series: StatsView['series'] } = $props()

  const PERIODS = [7, 30, 90, 365]
  const { stats, names, play } = $derived(app.text)
  const filter = $derived(choices.filter)
  const seriesNames = $derived(
    Object.fromEntries(series.map(({ series, rules }) => [series, app.rulesName(rules)])),
  )

  /** `undefined` stands for all. */
  function orAll<Value>(name: (option: Value) => string): (option: Value | undefined) => string {
    return (option) => (option === undefined ? stats.all : name(option))
  }
</script>

<div class="row" role="group" aria-label={stats.filters}>
  <Select
    inline
    label={stats.rules}
    options={[undefined, ...Object.keys(seriesNames)]}
    value={filter.series}
    name={orAll((id: string) => seriesNames[id])}
    onchange={(series) => narrow({ ...filter, series })}
  />
  {#if 'strictness' in app.settings[choices.game]}
    <Select
      inline
      label={play.strictness}
      options={[undefined, ...STRICTNESSES]}
      value={filter.strictness}
      name={orAll((level: Strictness) => names.strictness[level])}
      onchange={(strictness) => narrow({ ...filter, strictness })}
    />
  {/if}
  <Select
    inline
    label={play.modes}
    options={[undefined, ...MODES]}
    value={filter.mode}
    name={orAll((mode: Mode) => names.mode[mode])}
    onchange={(mode) => narrow({ ...filter, mode })}
  />
  <Select
    inline
    label={stats.period}
    options={[undefined, ...PERIODS]}
    value={filter.days}
    name={orAll(stats.lastDays)}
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
