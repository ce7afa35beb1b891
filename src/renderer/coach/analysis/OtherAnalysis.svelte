<script lang="ts" module>
  import type { OtherGame } from '../places'
  import { Analysis } from './analysis.svelte'

  /** What was entered is still there after a visit to another screen. */
  const begun = new WeakMap<OtherGame, Analysis>()
</script>

<script lang="ts">
  import type { Problem } from '../../../bridge/problems'
  import { accept, type Result } from '../../../domain/result'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import AnalysisBoard from './AnalysisBoard.svelte'
  import Unopened from './Unopened.svelte'

  const { game }: { game: OtherGame } = $props()

  async function open({ rules, secret, colours }: OtherGame): Promise<Result<Analysis, Problem>> {
    const reply = await call('boardFor', { rules, secret })
    if (!reply.ok) return reply
    const analysis = begun.get(game) ?? new Analysis({ ...reply.value, clues: [], colours, editable: true })
    analysis.hasMoved = true
    begun.set(game, analysis)
    return accept(analysis)
  }
</script>

{#await open(game) then opened}
  {#if opened.ok}
    <AnalysisBoard analysis={opened.value} title={app.text.analysis.elsewhere} />
  {:else}<Unopened problem={opened.refusal} />{/if}
{/await}
