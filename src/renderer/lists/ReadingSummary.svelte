<script lang="ts">
  import { app } from '../app.svelte'
  import type { ListDraft } from './list-draft.svelte'

  const { draft }: { draft: ListDraft } = $props()

  const { lists } = $derived(app.text)
  const { preview, problem } = $derived(draft)
  const isUnfinished = $derived(
    draft.text !== undefined && ['fileEmpty', 'noUsableWord'].includes(problem?.code ?? ''),
  )
</script>

<section class="panel stack" aria-label={lists.preview} aria-busy={draft.reading}>
  {#if !preview || problem}
    <p aria-live="polite">{problem && !isUnfinished ? app.text.problem(problem) : lists.noWordsYet}</p>
  {:else}
    {const more = $derived(preview.size - preview.firstWords.length)}
    <h3 aria-live="polite">{lists.size(preview.size, preview.length)}</h3>
    <p>
      <bdi lang={preview.language}>{preview.firstWords.join(', ')}</bdi>
      {more > 0 ? lists.andMore(more) : ''}
    </p>
    {#if preview.explained > 0}<p class="muted">{lists.explained(preview.explained)}</p>{/if}
    {#each preview.skipped as { reason, count, lines } (reason)}
      <p class="muted">{lists.skipped(count, lists.skipReason[reason], lines)}</p>
    {/each}
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
  }
</style>
