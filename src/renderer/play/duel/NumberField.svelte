<script lang="ts">
  import { app } from '../../app.svelte'

  let { value = $bindable() }: { value: string } = $props()
</script>

<input
  class="field"
  bind:value
  aria-label={app.text.duel.hiding}
  required
  inputmode="numeric"
  maxlength="20"
  autocomplete="off"
  {@attach (field) => field.focus()}
/>
