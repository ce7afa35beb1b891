<script lang="ts">
  interface Props {
    label: string
    help?: string
    /** Options that share a group are radio buttons. One without is a checkbox. */
    group?: string
    checked: boolean
    onchange: (checked: boolean) => void
  }

  const { label, help, group, checked, onchange }: Props = $props()
  const id = $props.id()
</script>

<div class="option">
  <input
    {id}
    type={group ? 'radio' : 'checkbox'}
    name={group}
    {checked}
    aria-describedby={help && `${id}-help`}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  <label for={id}>{label}</label>
  {#if help}<p id="{id}-help" class="muted">{help}</p>{/if}
</div>
