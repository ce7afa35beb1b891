<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Copy from '@lucide/svelte/icons/copy'
  import Image from '@lucide/svelte/icons/image'
  import { app } from '../app.svelte'

  interface Props {
    text: string | (() => Promise<string>)
    /** Is copied in place of the text, which is then only offered if that fails. */
    picture?: () => Promise<Blob>
    label: string
    primary?: boolean
    quiet?: boolean
  }

  const { text, picture, label, primary = false, quiet = false }: Props = $props()

  const SHOWN_MS = 2500
  let copied = $state('')
  let outcome = $state<'copied' | 'failed'>()

  async function copy(): Promise<void> {
    copied = typeof text === 'string' ? text : await text()
    try {
      if (picture) await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture() })])
      else await navigator.clipboard.writeText(copied)
      outcome = 'copied'
      setTimeout(() => (outcome = undefined), SHOWN_MS)
    } catch {
      outcome = 'failed'
    }
  }
</script>

<button type="button" class={['button', { primary, quiet }]} onclick={copy}>
  {#if outcome === 'copied'}<Check />{:else if picture}<Image />{:else}<Copy />{/if}
  <!-- The label keeps its room, so that the buttons beside it stay put. -->
  <span class="words">
    <span class={{ away: outcome === 'copied' }}>{label}</span>
    {#if outcome === 'copied'}<span aria-hidden="true">{app.text.play.copied}</span>{/if}
  </span>
</button>
<span class="unseen" aria-live="polite">{outcome === 'copied' ? app.text.play.copied : ''}</span>
{#if outcome === 'failed'}
  <p class="alarm" role="alert">{app.text.play.copyFailed}</p>
  <textarea class="field" readonly aria-label={label} value={copied}></textarea>
{/if}

<style>
  .words {
    display: grid;
  }

  .words > * {
    grid-area: 1 / 1;
  }

  .away {
    opacity: 0;
  }
</style>
