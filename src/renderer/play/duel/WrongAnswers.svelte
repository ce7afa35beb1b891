<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import type { Problem } from '../../../bridge/problems'
  import type { Count } from '../../../domain/clues/marks'
  import type { WrongAnswer } from '../../../domain/play/computer-duel'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import Form from '../../ui/Form.svelte'
  import type { Board } from '../board.svelte'
  import { answer, answersIn } from './computer.svelte'
  import NumberField from './NumberField.svelte'

  /* No number gives all the answers, so the player's own shows which are wrong. */

  const { board, view, refused }: { board: Board; view: PlayView; refused?: Count } = $props()

  const { duel: text, names } = $derived(app.text)
  const guesses = $derived(
    [...(view.duel?.half.clues ?? []), ...(view.duel?.half.waiting ?? [])].map(({ guess }) => guess),
  )
  let secret = $state('')
  let wrong = $state.raw<WrongAnswer[]>()

  async function find(): Promise<Problem | undefined> {
    const reply = await call('wrongAnswers', {
      id: view.id,
      secret,
      answers: [...answersIn(view), ...(refused ? [refused] : [])],
    })
    if (!reply.ok) return reply.refusal
    wrong = reply.value
  }
</script>

{#if wrong?.length}
  {const [first] = $derived(wrong)}
  <ul class="alarm" aria-live="polite">
    {#each wrong as { turn, given, right } (turn)}<li>
        {text.wrongAnswer(guesses[turn], names.count(given), names.count(right))}
      </li>{/each}
  </ul>
  <button
    class="button primary"
    onclick={() => answer(board, first.turn, first.right)}
    {@attach (button) => button.focus()}
  >
    {text.putRight(guesses[first.turn])}
  </button>
{:else}
  <Form action={text.findWrong} submit={find}>
    <p>{wrong ? text.noneWrong : text.askNumber}</p>
    <NumberField bind:value={secret} />
  </Form>
{/if}
