<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import X from '@lucide/svelte/icons/x'
  import { untrack, type Snippet } from 'svelte'
  import type { DrillView, MarkingView } from '../../../bridge/calls/drills'
  import type { Problem } from '../../../bridge/problems'
  import { inCapitalsOf } from '../../../messages/describe'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { sound } from '../../sound'
  import { catchFocus } from '../../ui/focus'
  import Choices from './Choices.svelte'
  import Exercise from './Exercise.svelte'
  import Marking from './Marking.svelte'
  import Method from './Method.svelte'

  interface Props {
    drill: DrillView
    onmarked: (right: boolean) => void
    /** The way on, once it is answered. */
    children: Snippet
  }

  const { drill, onmarked, children }: Props = $props()

  const { drills: text, dates } = $derived(app.text)
  let marking = $state.raw<MarkingView>()
  let lit = $state.raw<number[]>([])
  const isOpen = $derived(!marking && drill.right === undefined)
  const isTyped = $derived(drill.kind !== 'deduce')

  async function send(answer: string | null): Promise<Problem | undefined> {
    const [wasOpen, reply] = [isOpen, await call('answerDrill', { id: drill.id, answer })]
    if (!reply.ok) return reply.refusal
    marking = reply.value
    lit = marking.broken?.rows ?? marking.steps.flatMap(({ rows }) => rows)
    if (wasOpen) sound(marking.right ? 'win' : 'feedback')
    onmarked(marking.right)
  }

  async function choose(answer: string | null): Promise<void> {
    const problem = await send(answer)
    if (problem) app.problem = problem
  }

  untrack(() => isOpen || choose(null))
</script>

{#snippet choices()}
  <Choices choices={drill.choices} {marking} onchoose={choose} />
{/snippet}

<Exercise
  choices={(isOpen || marking) && drill.kind === 'deduce' ? choices : undefined}
  view={drill}
  onguess={isOpen && isTyped ? send : undefined}
  {lit}
  answer={isTyped ? (marking?.answer ?? marking?.solution) : undefined}
>
  <p class="label">
    {text.kind[drill.kind]} · {app.titleOf(drill.rules, app.fullRulesName(drill.rules))}
  </p>
  <h3 id="drill-question" tabindex="-1" {@attach drill.kind === 'deduce' && catchFocus}>
    {#if drill.kind === 'deduce'}{text.deduce[drill.feedback](capitals(drill.tile ?? '', drill.language))}
    {:else if drill.kind === 'finish'}{text.finish}
    {:else}{text.probe(drill.remaining, drill.turnsLeft)}{/if}
  </h3>
  {#if drill.origin === 'missed'}<p class="muted">{text.missedBefore(drill.relabelled)}</p>{/if}
  {#if drill.day}<p class="muted">{text.fromMistake(dates.day(drill.day), drill.relabelled)}</p>{/if}

  <p
    role="status"
    class={marking
      ? ['panel verdict', { right: marking.right, wrong: !marking.right && marking.answer !== null }]
      : 'unseen'}
  >
    {#if marking?.right}<Check />{text.right}
    {:else if marking?.answer === null}<Lightbulb />{text.shown}
    {:else if marking}<X />{text.wrong}{/if}
  </p>
  {#if marking}
    <Marking {drill} marking={inCapitalsOf(drill.language, marking)} onlight={(rows) => (lit = rows)} />
    <div class="onward">{@render children()}</div>
  {:else if isOpen}
    {#if drill.candidates.length > 0}
      <ul class="row" aria-label={text.candidates}>
        {#each drill.candidates as candidate (candidate)}<li>{capitals(candidate, drill.language)}</li>{/each}
      </ul>
    {/if}
    <Method {drill} />
    <div class="row spread last">
      {#if isTyped}<p class="muted">{text.type}</p>{/if}
      <button class="button quiet" onclick={() => choose(null)}>{text.showSolution}</button>
    </div>
  {/if}
</Exercise>

<style>
  h3 {
    outline: none;
    font-size: 1.2rem;
  }

  .verdict {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    padding-block: 0.5rem;
    background: var(--cell);
    box-shadow: none;
    font-size: clamp(1.1rem, 3.8vh, 1.9rem);
    font-weight: 850;
  }

  .verdict > :global(svg) {
    width: 1.4em;
    height: 1.4em;
    stroke-width: 2.6;
  }

  .right {
    color: var(--matched);
  }

  .wrong > :global(svg) {
    color: var(--alarm);
  }

  .onward {
    display: grid;
    min-height: 2.6rem;
    text-align: center;
  }

  li {
    padding: 0.15rem 0.55rem;
    border-radius: 0.45rem;
    background: var(--raised);
    font-weight: 700;
  }

  .last {
    margin-top: auto;
  }
</style>
