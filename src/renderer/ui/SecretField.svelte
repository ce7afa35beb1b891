<script lang="ts">
  import Eye from 'lucide-static/icons/eye.svg?component'
  import EyeOff from 'lucide-static/icons/eye-off.svg?component'
  import { app } from '../app.svelte'

  interface Props {
    label: string
    value: string
    focused?: boolean
    oninput?: () => void
  }

  let { label, value = $bindable(), focused = false, oninput }: Props = $props()
  let shown = $state(false)
</script>

<div class="row">
  <!-- A password field would switch the input method off, and Korean could not be typed. -->
  <input
    class={['field', { masked: !shown }]}
    bind:value
    {oninput}
    aria-label={label}
    required
    maxlength="40"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {@attach (field) => void (focused && field.focus())}
  />
  <button
    type="button"
    class="button quiet"
    aria-label={app.text.challenge.showSecret}
    aria-pressed={shown}
    onclick={() => (shown = !shown)}
  >
    {#if shown}<EyeOff />{:else}<Eye />{/if}
  </button>
</div>

<style>
  input {
    flex: 1;
    font-size: 1.2rem;
    letter-spacing: 0.15em;
  }

  .masked {
    -webkit-text-security: disc;
  }
</style>
