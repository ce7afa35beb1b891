<script lang="ts">
  import { app } from '../app.svelte'
  import type { ListDraft } from './list-draft.svelte'

  const { draft }: { draft: ListDraft } = $props()

  const { lists } = $derived(app.text)
  const { preview, problem } = $derived(draft)
  const isTyped = $derived(draft.text !== undefined || draft.rows !== undefined)
</script>

<section class="panel stack" aria-label={lists.preview} aria-busy={draft.reading}>
  {#if problem && !(isTyped && problem.code === 'fileEmpty')}
    <p aria-live="polite">{app.text.problem(problem)}</p>
  {:else if problem || !preview?.size}
    <p aria-live="polite">{isTyped ? lists.noWordsYet : lists.noWords}</p>
  {:else}
    {const more = $derived(preview.size - preview.firstWords.length)}
    <h3 aria-live="polite">{lists.size(preview.size, preview.length)}</h3>
    {#if !draft.rows}<p>
        <bdi lang={preview.language}>{preview.firstWords.join(', ')}</bdi>
        {more > 0 ? lists.andMore(more) : ''}
      </p>{/if}
    {#if preview.explained > 0}<p class="muted">{lists.explained(preview.explained)}</p>{/if}
  {/if}
  {#each (!problem && preview?.skipped) || [] as { reason, count, lines } (reason)}
    <p class="muted">{lists.skipped(count, lists.skipReason[reason], lines)}</p>
  {/each}
</section>

<style>
  section {
    gap: 0.3rem;
  }
</style>
