<script lang="ts">
  import { untrack } from 'svelte'
  import type { Hint, HintsView } from '../../bridge/calls/coach'
  import type { PlayView } from '../../bridge/calls/play'
  import type { Problem } from '../../bridge/problems'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { GAMES } from '../games'
  import type { Board } from '../play/board.svelte'
  import { query } from '../query.svelte'
  import { learnt } from '../remembered-names.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import Thinking from './Thinking.svelte'

  const { board, view }: { board: Board; view: PlayView } = $props()

  /** The card is made anew for each play, and a reply may outlast it. */
  const { id } = untrack(() => view)
  const { coach } = $derived(app.text)
  const rows = $derived(view.clues.length)
  /** What the coach says follows from this alone. */
  const position = $derived(JSON.stringify([view.rules, rows]))
  const given = query('hintsGiven', () => ({ id }), { quiet: true, about: () => position })
  let refusal = $derived<Problem | undefined>(void position)
  let thinking = $state(false)
  let fresh = $state(false)
  let queued: Hint[] = []

  const hints = $derived<HintsView>(
    given.current ?? { nudges: given.value?.nudges ?? [], meaning: given.value?.meaning },
  )
  const problem = $derived(refusal ?? given.problem)
  const isOvertaken = $derived(problem?.code === 'cancelled' || problem?.code === 'playOver')
  const offered = $derived.by((): Hint[] => {
    const left = hints.left ? 'candidates' : 'count'
    if (!app.settings.beginner) return [left, 'nudge', 'guess']
    const hasOneSecret = view.variant.boards === 1 && !view.variant.dodges
    return [GAMES[board.game].hasMeanings && hasOneSecret ? 'meaning' : left, 'nudge']
  })
  const isSpent = $derived({
    count: false,
    candidates: !hints.left?.some((own) => own && own.named.length === 0 && !own.rare && own.count > 0),
    nudge: hints.nudges.some((nudge) => nudge.rows === rows && !nudge.reason),
    guess: hints.best !== undefined,
    meaning: hints.meaning !== undefined,
  })
  const hasSpoken = $derived(Boolean(hints.left || hints.best || hints.meaning || hints.nudges.length))

  /** Another kind of hint, asked for meanwhile, follows unless the board has changed or the player cancelled. */
  async function ask(wanted: Hint): Promise<void> {
    if (queued.includes(wanted) || isSpent[wanted]) return
    queued.push(wanted)
    if (thinking) return
    thinking = true
    const asked = position
    for (const next of queued) {
      const reply = await call('hint', { id, wanted: next })
      if (asked !== position) break
      refusal = reply.ok ? undefined : reply.refusal
      if (!reply.ok) break
      given.set(reply.value)
      learnt.set('coach')
      fresh = next === 'nudge'
    }
    queued = []
    thinking = false
    // A guess that was on its way may have come first, and then the hint was about the new row.
    if (asked !== position) given.refresh()
  }
</script>

<section class="card" aria-labelledby="coach-title">
  <div class="row">
    <h2 id="coach-title" class="label">{coach.title}</h2>
    <!-- A button stays when it has no more to give, so that the focus isn't lost. -->
    {#each offered as hint, place (place)}
      <button
        class="button"
        aria-label={coach.ask[hint]}
        aria-disabled={isSpent[hint]}
        onclick={() => ask(hint)}
      >
        {coach.askBriefly[hint]}
      </button>
    {/each}
  </div>
  {#if !view.helped && !hasSpoken && !learnt.has('coach')}<p class="muted offer">{coach.offer}</p>{/if}
  <div class="advice" aria-live="polite">
    {#if hasSpoken}<Lazy load={() => import('./Hints.svelte')} props={{ board, hints, rows, fresh }} />{/if}
    {#if problem && !isOvertaken}<p class="alarm">{app.text.problem(problem)}</p>{/if}
  </div>
  {#if thinking}<Thinking />{/if}
</section>

<style>
  section {
    padding-block: 0.5rem;
  }

  .row {
    gap: 0.3rem;
  }

  h2 {
    margin-inline-end: auto;
    padding-inline-end: 0.3rem;
  }

  .button {
    min-height: 1.9rem;
    padding-inline: 0.6rem;
    font-size: 0.88rem;
  }

  .offer {
    margin-top: 0.15rem;
    font-size: 0.8rem;
    text-align: end;
  }
</style>
