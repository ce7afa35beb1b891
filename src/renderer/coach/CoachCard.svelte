<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import type { Problem } from '../../bridge/problems'
  import type { PlayView } from '../../bridge/calls/play'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Thinking from './Thinking.svelte'
  import type { Board } from '../play/board.svelte'
  import type { HintView } from '../../bridge/calls/coach'

  const { board, view }: { board: Board; view: PlayView } = $props()

  const DEPTHS = ['remaining', 'nudge', 'guess'] as const
  const { coach } = $derived(app.text)
  const turn = $derived(view.clues.length)
  let advice = $derived.by<{ hint: HintView; steps: number } | undefined>(() => void turn)
  const given = $derived(advice?.steps ?? 0)
  const hint = $derived(advice?.hint)
  let problem = $state.raw<Problem>()
  let thinking = $state(false)

  $effect(() => () => thinking && call('cancelCoach', {}))

  async function ask(): Promise<void> {
    if (thinking || given === DEPTHS.length) return
    thinking = true
    const { id, clues } = view
    const reply = await call('hint', { id, depth: DEPTHS[given] })
    thinking = false
    problem = reply.ok || reply.refusal.code === 'cancelled' ? undefined : reply.refusal
    const isCurrent = board.view?.id === id && board.view.clues.length === clues.length
    if (reply.ok && isCurrent) advice = { hint: reply.value, steps: given + 1 }
  }
</script>

<section class="card" aria-labelledby="coach-title">
  <div class="heading">
    <h2 id="coach-title" class="label">{coach.title}</h2>
    <p class="muted">{view.helped || hint ? '' : coach.offer}</p>
    <!-- It stays when it has no more to give, so that the focus isn't lost. -->
    <button class="button" aria-disabled={given === DEPTHS.length} onclick={ask}>
      <Lightbulb />{coach.ask[DEPTHS[given] ?? 'guess']}
    </button>
  </div>
  <div class="advice" aria-live="polite">
    {#if hint}<p>{coach.remaining(hint.remaining)}</p>{/if}
    {#if hint?.nudge}<p>{coach.nudge(hint.nudge)}</p>{/if}
    {#if hint?.guess}<p>
        <b>{coach.best(hint.guess, hint.expected?.toFixed(2) ?? '', hint.exact === true)}</b>
      </p>{/if}
    {#if problem}<p class="alarm">{app.text.problem(problem)}</p>{/if}
  </div>
  {#if thinking}<Thinking />{/if}
</section>

<style>
  section {
    padding-block: 0.55rem;
  }

  .advice p {
    margin-top: 0.2rem;
  }
</style>
