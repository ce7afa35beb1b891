<script lang="ts">
  import { app } from '../app.svelte'
  import { historyWork as work, type Place } from './history-work.svelte'

  const { place }: { place: Place } = $props()

  /** Settings has one status, which stands in the card that was used last. */
  const isHere = $derived((work.place ?? 'history') === place)
  let status = $state<HTMLElement>()

  export function focus(): void {
    status?.focus()
  }
</script>

{#if isHere}
  <p role="status" tabindex="-1" bind:this={status}>
    {work.busy ? app.text.backup.working : work.report?.()}
  </p>
  {#if work.problem}<p class="alarm" role="alert">{app.text.problem(work.problem)}</p>{/if}
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  [role='status'] {
    font-weight: 600;
    outline: none;
  }
</style>
