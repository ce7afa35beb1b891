<script lang="ts">
  import type { DrillView, MarkingView } from '../../../bridge/calls/drills'
  import type { Split } from '../../../domain/coach/drills/marking'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'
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

{#snippet groups(title: string, split: Split)}
  <div class="stack">
    <p><b>{title}</b>: {text.split(split)}</p>
    {#if split.groups.length > 0}<ul class="row" aria-label={title}>
        {#each split.groups as group (group[0])}
          <li class={{ together: group.length > 1 }}>{group.map((word) => capitals(word)).join(' · ')}</li>
        {/each}
      </ul>{/if}
  </div>
{/snippet}

{#if broken}<p>{reasons.say(broken)}</p>{/if}
{#if drill.kind === 'finish' && right && answer !== solution}
  <p>{text.alsoFits(solution)}</p>
{:else if drill.kind !== 'probe' && !right}
  <p><b>{text.solution(drill.kind === 'deduce' ? text.choice(solution) : capitals(solution))}</b></p>
{/if}
{#if players}{@render groups(text.players(players.guess), players)}{/if}
{#if coachs}{@render groups(text.coachs(coachs.guess), coachs)}{/if}
{#if steps.length > 0}
  <h4 class="label">{text.steps}</h4>
  <Steps {steps} {onlight} />
{/if}
{#if eitherPlace}<p>{text.eitherPlace(eitherPlace)}</p>{/if}
{#if due}<p class="muted">{text.due(dates.day(due))}</p>{/if}

<style>
  .stack,
  .row {
    gap: 0.3rem;
  }

  li {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
    font-size: 0.9rem;
    font-weight: 620;
  }

  .together {
    border: 1px dashed var(--alarm);
    color: var(--alarm);
  }
</style>
