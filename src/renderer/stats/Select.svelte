<script lang="ts" generics="Value extends string | number">
  import { app } from '../app.svelte'

  /** `undefined` stands for all. */
  interface Props {
    label: string
    options: readonly Value[]
    value: Value | undefined
    name: (option: Value) => string
    onchange: (option: Value | undefined) => void
  }

  const { label, options, value, name, onchange }: Props = $props()
  const id = $props.id()
</script>

<div class="row">
  <label class="label" for={id}>{label}</label>
  <select
    {id}
    class="field"
    value={value ?? ''}
    onchange={({ currentTarget }) => onchange(options[currentTarget.selectedIndex - 1])}
  >
    <option value="">{app.text.stats.all}</option>
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</div>

<style>
  select {
    min-width: 5.5rem;
    max-width: 16rem;
    overflow: hidden;
  }
</style>
