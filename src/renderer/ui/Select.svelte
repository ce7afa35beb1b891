<script lang="ts" generics="Value extends string | number | undefined">
  interface Props {
    label: string
    options: readonly Value[]
    value: Value
    name: (option: Value) => string
    onchange: (option: Value) => void
    /** Sets the label beside the field instead of above it. */
    inline?: boolean
  }

  const { label, options, value, name, onchange, inline = false }: Props = $props()
  const id = $props.id()
</script>

<div class={inline ? 'row' : 'stack'}>
  <label class="label" for={id}>{label}</label>
  <select
    {id}
    class="field"
    value={value ?? ''}
    onchange={({ currentTarget }) => onchange(options[currentTarget.selectedIndex])}
  >
    <button><selectedcontent></selectedcontent></button>
    {#each options as option (option)}<option value={option ?? ''}>{name(option)}</option>{/each}
  </select>
</div>

<style>
  select {
    max-width: 100%;
  }

  selectedcontent {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .row > select {
    min-width: 5.5rem;
    max-width: min(100%, 16rem);
  }

  .stack {
    flex: 1 1 6.5rem;
    gap: 0.3rem;
    min-width: 0;
  }
</style>
