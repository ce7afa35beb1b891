<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?component'
  import { app } from '../app.svelte'

  async function dismissRecovery(): Promise<void> {
    await app.ask('dismissRecovery', {})
    await app.tick()
  }
</script>

{#snippet banner(message: string, dismiss: () => void)}
  <div class="card">
    <TriangleAlert />
    <p role="alert">{message}</p>
    <button class="button" onclick={dismiss}>{app.text.app.dismiss}</button>
  </div>
{/snippet}

{#if app.notices.recovery || app.problem}
  <aside class="page stack">
    {#if app.notices.recovery}{@render banner(app.text.recovery(app.notices.recovery), dismissRecovery)}{/if}
    {#if app.problem}{@render banner(app.text.problem(app.problem), () => (app.problem = undefined))}{/if}
  </aside>
{/if}

<style>
  aside {
    padding-bottom: 0.3rem;
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding-block: 0.45rem;
    border-color: var(--alarm);
    color: var(--alarm);
  }

  p {
    flex: 1;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
