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

  /* The player's own number shows which of their answers are wrong. `reason` says why it is asked for. */

  const { board, view, reason, refused }: { board: Board; view: PlayView; reason: string; refused?: Count } =
    $props()

  const { duel: text } = $derived(app.text)
  const guesses = $derived(
    [...(view.duel?.half.clues ?? []), ...(view.duel?.half.waiting ?? [])].map(({ guess }) => guess),
  )
  let secret = $state('')
  /** It stands only until the number is changed, so a typo can be mended. */
  let wrong = $derived<WrongAnswer[] | undefined>(void secret)
  const first = $derived(wrong?.at(0))

  async function submit(): Promise<Problem | undefined> {
    if (first) return void answer(board, first.turn, first.right)
    const [asked, answers] = [secret, [...answersIn(view), ...(refused ? [refused] : [])]]
    const reply = await call('wrongAnswers', { id: view.id, secret, answers })
    if (!reply.ok) return reply.refusal
    if (asked === secret) wrong = reply.value
    if (view.ending && wrong?.length === 0) board.typing.focus()
  }

  function keepInView(form: HTMLElement): () => void {
    void wrong
    const frame = requestAnimationFrame(() => form.scrollIntoView({ block: 'nearest' }))
    return () => cancelAnimationFrame(frame)
  }
</script>

<div aria-live="polite" {@attach keepInView}>
  {#if view.ending && wrong?.length === 0}
    <p>{text.allRight}</p>
  {:else}
    <Form action={first ? text.putRight(guesses[first.turn]) : text.findWrong} {submit}>
      <p>{wrong?.length === 0 ? text.noneWrong : reason}</p>
      <NumberField bind:value={secret} />
      {#if wrong?.length}
        <ul class="alarm">
          {#each wrong as { turn, given, right } (turn)}
            <li>{text.wrongAnswer(guesses[turn], app.countName(given), app.countName(right))}</li>
          {/each}
        </ul>
      {/if}
    </Form>
  {/if}
</div>
