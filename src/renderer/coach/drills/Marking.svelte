<script lang="ts">
  import type { DrillView, MarkingView } from '../../../bridge/calls/drills'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import Split from './Split.svelte'
  import Steps from './Steps.svelte'

  interface Props {
    drill: DrillView
    marking: MarkingView
    onlight: (rows: number[]) => void
  }

  const { drill, marking, onlight }: Props = $props()

  const { drills: text, reasons, dates } = $derived(app.text)
  const { right, answer, solution, broken, steps, players, coachs, eitherPlace, due } = $derived(marking)
</script>

{#if broken}<p>{reasons.say(broken)}</p>{/if}
{#if drill.kind === 'finish' && right && answer !== solution}
  <p>{text.alsoFits(solution)}</p>
{:else if drill.kind !== 'probe' && !right}
  <p><b>{text.solution(drill.kind === 'deduce' ? text.choice(solution) : capitals(solution))}</b></p>
{/if}
{#if players}<Split title={text.players(players.guess)} split={players} />{/if}
{#if coachs}<Split title={text.coachs(coachs.guess)} split={coachs} />{/if}
{#if steps.length > 0}
  <h4 class="label">{text.steps}</h4>
  <Steps {steps} {onlight} />
{/if}
{#if eitherPlace}<p>{text.eitherPlace(eitherPlace)}</p>{/if}
{#if due}<p class="muted">{text.due(dates.day(due))}</p>{/if}
