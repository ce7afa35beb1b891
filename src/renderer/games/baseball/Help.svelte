<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import { app } from '../../app.svelte'
  import Picture from './Picture.svelte'

  const { view }: { view: PlayView } = $props()

  const text = $derived(app.text.games.baseball)
</script>

{#if view.rules.game === 'baseball'}<p>{text.prompt(view.rules)}</p>{/if}
{#if view.rules.game === 'baseball' && view.rules.repeats}<p>{text.repeatsHelp}</p>{/if}
<p>{text.notesHelp}</p>
<Picture />
