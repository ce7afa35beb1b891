<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import type { Clue } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'

  const { view }: { view: PlayView } = $props()

  const SECRET = '425'
  const CLUES: Clue[] = [
    { guess: '456', feedback: { kind: 'count', strikes: 1, balls: 1 } },
    { guess: '789', feedback: { kind: 'count', strikes: 0, balls: 0 } },
  ]
</script>

{#if view.rules.game === 'baseball'}<p>{app.text.games.baseball.prompt(view.rules)}</p>{/if}
<div class="panel stack">
  <p class="muted">{app.text.games.baseball.example(SECRET)}</p>
  {#each CLUES as clue (clue.guess)}<ClueRow {clue} worded />{/each}
</div>
{#if view.rules.game === 'baseball' && view.rules.repeats}<p>{app.text.games.baseball.repeatsHelp}</p>{/if}
