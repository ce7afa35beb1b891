<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { app } from '../app.svelte'
  import { historyWork } from '../settings/history-work.svelte'

  interface Banner {
    message: string
    /** One that has none stays for as long as its cause does. */
    dismiss?: () => void
    isGood?: boolean
  }

  async function dismissRecovery(): Promise<void> {
    await app.ask('dismissRecovery', {})
    await app.tick()
  }

  const banners = $derived.by(() => {
    const { text, problem, screen } = app
    const { recovery, journal, sharing } = app.notices
    // Settings shows these two itself, and a shared folder that is away is no reason to disturb a game.
    const work = screen === 'settings' ? undefined : historyWork
    const trouble = screen === 'today' ? sharing?.trouble : undefined
    const dismiss = (): void => historyWork.dismiss()
    const all: (Banner | undefined)[] = [
      recovery && { message: text.recovery(recovery), dismiss: dismissRecovery },
      journal && { message: text.backup.unprotected(journal) },
      trouble && { message: `${text.sharing.since(trouble)} ${text.problem(trouble.problem)}` },
      work?.report && { message: work.report(), dismiss, isGood: true },
      work?.problem && { message: text.problem(work.problem), dismiss },
      problem && { message: text.problem(problem), dismiss: () => (app.problem = undefined) },
    ]
    return all.filter((banner) => banner !== undefined)
  })
</script>

{#if banners.length > 0}
  <aside class="page stack">
    {#each banners as { message, dismiss, isGood }, at (at)}
      <div class={['card', { isGood }]}>
        {#if isGood}<CircleCheck />{:else}<TriangleAlert />{/if}
        <p role="alert">{message}</p>
        {#if dismiss}<button class="button" onclick={dismiss}>{app.text.app.dismiss}</button>{/if}
      </div>
    {/each}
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

  .isGood {
    border-color: var(--primary);
    color: var(--primary);
  }

  p {
    flex: 1;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
