<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string
    options: readonly Value[]
    value: Value
    name: (option: Value) => string
    onchange: (option: Value) => void
  }

  const { label, options, value, name, onchange }: Props = $props()
  const id = $props.id()
</script>

<div class="stack">
  <label class="label" for={id}>{label}</label>
  <select
    {id}
    class="field"
    {value}
    onchange={({ currentTarget }) => onchange(options[currentTarget.selectedIndex])}
  >
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    flex: 1 1 6.5rem;
    gap: 0.3rem;
    min-width: 0;
  }
</style>
