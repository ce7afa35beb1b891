<script lang="ts">
  import { untrack } from 'svelte'
  import { STRICTNESSES, strictnessOf } from '../../../domain/clues/strictness'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import type { Board } from '../../play/board.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import RuleFields from './RuleFields.svelte'

  const { board }: { board: Board } = $props()

  const { play, games } = $derived(app.text)
  /** A play that lies behind the Challenge, Archive or Duel page is not what the player is setting. */
  const [shown, usual] = untrack(() => [board.choosing ? undefined : board.view, app.settings.word] as const)
  const level = shown && !shown.ending ? strictnessOf(shown.rules) : undefined
  /** A friend chose this board's level, so it is no choice of the player's. */
  const isBorrowed = level && (shown?.mode === 'challenge' || shown?.mode === 'duel')
  /** The stricter of the board's level and the saved one, so that an idle Apply relaxes neither. */
  const stricter = STRICTNESSES.findLast((name) => name === level || name === usual.strictness) ?? 'normal'
  let strictness = $state(isBorrowed ? level : stricter)

  function apply(): void {
    if (!isBorrowed) void app.change({ word: { ...usual, strictness } })
    if (level)
      board.move(async (view) => {
        const reply = await call('setStrictness', { id: view.id, strictness })
        // The dialog has already said that a harder level waits for the next game.
        return !reply.ok && reply.refusal.code === 'cannotRaise' && !isBorrowed
          ? { ok: true, value: view }
          : reply
      })
    board.typing.focus()
    app.dialog = undefined
  }
</script>

<Dialog title={play.options}>
  <Form action={play.apply} submit={apply}>
    <RuleFields rules={{ ...usual, strictness }} onchange={(rules) => (strictness = strictnessOf(rules))} />
    <p class="muted">{isBorrowed ? games.word.onlyThisGame : games.word.onlyRelaxes}</p>
  </Form>
</Dialog>
