<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import type { Problem } from '../../bridge/problems'
  import type { HintView, PlayView } from '../../bridge/views'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Thinking from '../ui/Thinking.svelte'

  const { view }: { view: PlayView } = $props()

  const DEPTHS = ['remaining', 'nudge', 'guess'] as const
  const { coach } = $derived(app.text)
  let given = $state(0)
  let hint = $state.raw<HintView>()
  let problem = $state.raw<Problem>()
  let thinking = $state(false)

  $effect(() => () => thinking && call('cancelCoach', {}))

  async function ask(): Promise<void> {
    if (thinking || given === DEPTHS.length) return
    thinking = true
    const reply = await call('hint', { id: view.id, depth: DEPTHS[given] })
    thinking = false
    problem = reply.ok || reply.refusal.code === 'cancelled' ? undefined : reply.refusal
    if (!reply.ok) return
    hint = reply.value
    given++
  }
</script>

<section class="card" aria-labelledby="coach-title">
  <div class="row spread">
    <h2 id="coach-title" class="label">{coach.title}</h2>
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
  {#if thinking}<Thinking />{:else if !hint}<p class="muted offer">{coach.offer}</p>{/if}
</section>

<style>
  section {
    padding-block: 0.55rem;
  }

  p {
    margin-top: 0.2rem;
  }

  @media (max-height: 600px) {
    section:not(:last-child) .offer {
      display: none;
    }
  }
</style>
