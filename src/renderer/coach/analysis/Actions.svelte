<script lang="ts">
  import FastForward from 'lucide-static/icons/fast-forward.svg?component'
  import Pencil from 'lucide-static/icons/pencil.svg?component'
  import Trash from 'lucide-static/icons/trash-2.svg?component'
  import { app } from '../../app.svelte'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, findings }: Parts = $props()

  const text = $derived(app.text.analysis)
  const isEditable = $derived(
    analysis.subject.editable && !analysis.line && analysis.turn < analysis.played.length,
  )
  const canPlayOn = $derived(
    analysis.secret && !analysis.isEntering && findings.best && !findings.contradiction.length,
  )
</script>

{#if isEditable || canPlayOn}
  <div class="row">
    {#if canPlayOn}
      <button class="button" onclick={() => moves.letCoachPlay()}><FastForward />{text.coachsLine}</button>
    {/if}
    {#if isEditable}
      <button class="button" onclick={() => moves.amend()}><Pencil />{text.amend}</button>
      {#if !analysis.subject.colours}<button
          class="button"
          onclick={() => moves.change(() => analysis.remove())}
        >
          <Trash />{text.remove}
        </button>{/if}
    {/if}
  </div>
{/if}

<style>
  .button {
    min-height: 2rem;
  }
</style>
