<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import type { Count } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import CountButtons from '../../board/CountButtons.svelte'

  const { view, turn, onchoose }: { view: PlayView; turn: number; onchoose: (count: Count) => void } =
    $props()

  const { duel: text } = $derived(app.text)

  function choose(count: Count): void {
    onchoose(count)
    app.dialog = undefined
  }
</script>

<Dialog title={text.correcting(view.duel?.half.clues[turn].guess ?? '')}>
  <CountButtons length={view.length} onchoose={choose} />
  <p class="muted">{text.goesBack} {view.ending ? text.redrawn : ''}</p>
</Dialog>
