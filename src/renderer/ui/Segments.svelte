<script lang="ts" generics="Value extends string | number">
  interface Props {
    legend: string
    options: readonly Value[]
    value: Value | undefined
    label: (option: Value) => string
    onchange: (option: Value) => void
  }

  const { legend, options, value, label, onchange }: Props = $props()
  const name = $props.id()
</script>

<fieldset>
  <legend class="label">{legend}</legend>
  <div class="segments">
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />{label(
          option,
        )}
      </label>
    {/each}
  </div>
</fieldset>
