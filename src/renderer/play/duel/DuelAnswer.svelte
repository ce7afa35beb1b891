<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import type { Count } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import type { Board } from '../board.svelte'
  import { answer } from './computer.svelte'
  import CountButtons from '../../board/CountButtons.svelte'
  import EarlierAnswers from './EarlierAnswers.svelte'
  import WrongAnswers from './WrongAnswers.svelte'

  /* With the number in the player's head: the computer's question, and the answers so far. */

  const { board, view }: { board: Board; view: PlayView } = $props()

  const { duel: text } = $derived(app.text)
  const turn = $derived(view.duel?.half.clues.length ?? 0)
  const asked = $derived(view.duel?.half.waiting[0]?.guess)
  let chosen = $state.raw<{ view: PlayView; count: Count }>()

  function choose(count: Count): void {
    chosen = { view, count }
    answer(board, turn, count)
  }
</script>

{#if asked || turn > 0}
  <section class="card stack" aria-label={asked ? text.computerGuessed(asked) : text.earlierAnswers}>
    {#if asked}
      {#key asked}
        {#if view.duel?.found}<p>{text.found}</p>{/if}
        <div>
          <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{text.computerGuessed(asked)}</h2>
          <p class="muted">{text.howClose}</p>
        </div>
        <CountButtons length={view.length} onchoose={choose} />
      {/key}
    {/if}
    {#if board.typing.refusal?.code === 'impossibleAnswer'}
      {#key board.typing.refusal}<WrongAnswers
          {board}
          {view}
          reason="{app.text.problem(board.typing.refusal)} {text.askNumber}"
          refused={chosen?.view === view ? chosen.count : undefined}
        />{/key}
    {/if}
    {#if turn > 0}<EarlierAnswers {board} {view} />{/if}
  </section>
{/if}

<style>
  h2 {
    font-size: 1.3rem;
  }
</style>
