<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'

  /* Steps through days or months, which sort as text. */

  interface Props {
    options: readonly string[]
    value: string
    title: string
    earlier: string
    later: string
    onchange: (option: string) => void
  }

  const { options, value, title, earlier, later, onchange }: Props = $props()

  const before = $derived(options.toSorted().findLast((option) => option < value))
  const after = $derived(options.toSorted().find((option) => option > value))
</script>

<div class="row">
  <button
    class="button quiet"
    aria-label={earlier}
    aria-disabled={!before}
    onclick={() => before && onchange(before)}
  >
    <ChevronLeft />
  </button>
  <b aria-live="polite">{title}</b>
  <button
    class="button quiet"
    aria-label={later}
    aria-disabled={!after}
    onclick={() => after && onchange(after)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  .row {
    flex-wrap: nowrap;
    gap: 0;
  }

  b {
    min-width: 8.6em;
    text-align: center;
  }
</style>
