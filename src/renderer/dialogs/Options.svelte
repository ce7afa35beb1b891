<script lang="ts">
  import { untrack } from 'svelte'
  import { type Rules } from '../../domain/games'
  import { STRICTNESSES, strictnessOf, type Strictness } from '../../domain/clues/strictness'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { nextRules, openPractice } from '../play/actions'
  import type { Table } from '../play/board.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from './Form.svelte'
  import RuleFields from './RuleFields.svelte'

  const { table }: { table: Table } = $props()

  const { dialogs, play } = $derived(app.text)
  const shown = untrack(() => table.view)
  const usual = untrack(() => nextRules(table))
  const level = shown && !shown.ending ? strictnessOf(shown.rules) : undefined
  /** The stricter of the board's level and the saved one, so that an idle Apply relaxes neither. */
  const strictness =
    STRICTNESSES.findLast((name) => name === level || name === strictnessOf(usual)) ?? 'normal'
  let rules = $state.raw<Rules>(usual.game === 'word' ? { ...usual, strictness } : usual)

  function applyStrictness(chosen: Strictness): void {
    void app.change({ word: { ...app.settings.word, strictness: chosen } })
    if (!level) return
    table.move(async (view) => {
      const reply = await call('setStrictness', { id: view.id, strictness: chosen })
      // The dialog has already said that a harder level waits for the next game.
      return !reply.ok && reply.refusal.code === 'cannotRaise' ? { ok: true, value: view } : reply
    })
    table.arrivals++
  }

  function apply(): void {
    if (rules.game === 'word') applyStrictness(rules.strictness)
    else {
      void app.change({ baseball: rules })
      openPractice(table, rules)
    }
    app.dialog = undefined
  }
</script>

<Dialog title={play.options}>
  <Form
    action={rules.game === 'word' || shown?.mode === 'practice' ? dialogs.apply : dialogs.practise}
    submit={apply}
  >
    <RuleFields bind:rules />
    <p class="muted">{rules.game === 'word' ? dialogs.onlyRelaxes : dialogs.boardsAreKept}</p>
  </Form>
</Dialog>
