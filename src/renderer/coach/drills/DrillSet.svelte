<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import { untrack } from 'svelte'
  import type { DrillView } from '../../../bridge/calls/drills'
  import { app } from '../../app.svelte'
  import { pauseEnter } from '../../shell/double-press'
  import { catchFocus } from '../../ui/focus'
  import Drill from './Drill.svelte'

  const { title, set, onmarked }: { title: string; set: DrillView[]; onmarked: () => void } = $props()

  const text = $derived(app.text.drills)
  const drills = $state(untrack(() => set))
  const isOpen = ({ right }: DrillView): boolean => right === undefined
  const done = $derived(drills.length - drills.filter(isOpen).length)
  let at = $state(drills.some(isOpen) ? drills.findIndex(isOpen) : drills.length - 1)
  const next = $derived([...drills.slice(at + 1), ...drills].find(isOpen))

  function note(drill: DrillView, right: boolean): void {
    drill.right = right
    pauseEnter()
    onmarked()
  }
</script>

<div class="row">
  <h2>{title}</h2>
  <div class="row lamps" role="group" aria-label={title}>
    {#each drills as { id, right }, index (id)}
      <button
        class="button"
        data-mark={right === undefined ? undefined : right && 'G'}
        aria-label={text.numbered(index + 1, right)}
        aria-current={index === at}
        onclick={() => (at = index)}
      >
        {#if right === undefined}{index + 1}{:else if right}<Check />{:else}<X />{/if}
      </button>
    {/each}
  </div>
  <p class="muted">{text.done(done, drills.length)}</p>
</div>
{#each [drills[at]] as drill (drill.id)}
  <Drill {drill} onmarked={(right) => note(drill, right)}>
    {#if next}
      <button class="button primary" onclick={() => (at = drills.indexOf(next))} {@attach catchFocus}>
        {text.next}
      </button>
    {:else}
      <p tabindex="-1" {@attach catchFocus}>
        <b>{text.allDone(drills.filter(({ right }) => right).length, drills.length)}</b>
      </p>
    {/if}
  </Drill>
{/each}

<style>
  .lamps {
    gap: 0.35rem;
  }

  .lamps > button {
    width: 2rem;
    min-width: 0;
    min-height: 2rem;
    padding: 0;
  }

  .lamps > [aria-current='true'] {
    border: 0.16rem solid var(--ink) !important;
    font-weight: 820;
  }
</style>
