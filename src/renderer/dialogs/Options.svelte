<script lang="ts">
  import { untrack } from 'svelte'
  import { seriesOf, type Rules, type WordRules } from '../../domain/rules'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { nextRules, openPractice } from '../game/actions'
  import type { Table } from '../game/table.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from './Form.svelte'
  import RuleFields from './RuleFields.svelte'

  const { table }: { table: Table } = $props()

  const { dialogs, play } = $derived(app.text)
  let rules = $state.raw<Rules>(
    untrack(() => (table.view && !table.view.ending ? table.view.rules : nextRules(table))),
  )

  function applyStrictness({ strictness }: WordRules): void {
    void app.change({ word: { ...app.settings.word, strictness } })
    if (!table.view?.ending) table.move(({ id }) => call('setStrictness', { id, strictness }))
  }

  function apply(): void {
    if (rules.game === 'word') applyStrictness(rules)
    else void app.change({ baseball: rules })
    if (rules.game === 'baseball' && seriesOf(rules) !== seriesOf(table.view?.rules ?? rules))
      openPractice(table, rules)
    table.arrivals++
    app.dialog = undefined
  }
</script>

<Dialog title={play.options}>
  <Form action={dialogs.apply} submit={apply}>
    <RuleFields bind:rules />
    <p class="muted">{rules.game === 'word' ? dialogs.onlyRelaxes : dialogs.boardsAreKept}</p>
  </Form>
</Dialog>
