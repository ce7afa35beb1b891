<script lang="ts">
  import { untrack } from 'svelte'
  import { app } from '../../app.svelte'
  import { openPractice } from '../../play/actions'
  import type { Board } from '../../play/board.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import RuleFields from './RuleFields.svelte'

  const { board }: { board: Board } = $props()

  const { play, games } = $derived(app.text)
  let rules = $state.raw(untrack(() => board.choices.nextRules(board.view)))

  function apply(): void {
    if (rules.game === 'baseball') void app.change({ baseball: rules })
    openPractice(board, rules)
    app.dialog = undefined
  }
</script>

<Dialog title={play.options}>
  <Form action={board.view?.mode === 'practice' ? play.apply : play.practise} submit={apply}>
    <RuleFields {rules} inDuel={false} onchange={(chosen) => (rules = chosen)} />
    <p class="muted">{games.baseball.boardsAreKept}</p>
  </Form>
</Dialog>
