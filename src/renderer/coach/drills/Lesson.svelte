<script lang="ts">
  import { untrack } from 'svelte'
  import type { LessonView } from '../../../bridge/calls/drills'
  import type { Problem } from '../../../bridge/problems'
  import type { Clue, Mark } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import type { Rules } from '../../../domain/games'
  import { gameText } from '../../../messages/describe'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { go } from '../../shell/navigation'
  import { sound } from '../../sound'
  import { catchFocus } from '../../ui/focus'
  import Tiles from '../../ui/Tiles.svelte'
  import Exercise from './Exercise.svelte'
  import { openDrills, openLesson } from '../places.svelte'
  import Steps from './Steps.svelte'

  const props: { rules: Rules } = $props()

  const rules = untrack(() => props.rules)
  const { lesson: text, reasons, names } = $derived(app.text)
  let view = $state.raw<LessonView>()
  let lit = $state.raw<number[]>([])
  let isExplained = $state(false)

  async function send(guess: string): Promise<Problem | undefined> {
    const guesses = [...(view?.clues.map((clue) => clue.guess) ?? []), guess]
    const reply = await call('lesson', { rules, secret: view?.secret, guesses })
    if (!reply.ok) return reply.refusal
    const { guidance, broken } = reply.value
    const missedIt = view?.guidance.stage === 'finish'
    view = { ...reply.value, broken: missedIt ? broken : undefined }
    lit = (view.broken ?? (guidance.stage === 'explore' ? guidance.reason : undefined))?.rows ?? []
    sound(guidance.stage === 'won' ? 'win' : 'feedback')
  }

  async function begin(): Promise<void> {
    view = await app.ask('lesson', { rules, guesses: [] })
    if (!view) openDrills()
  }

  /** One tile of the row for each mark that it has. A spare copy of a letter is grey, but not out. */
  function samplesOf({ guess, feedback }: Clue): [Mark, string][] {
    if (feedback.kind !== 'marks') return []
    const cells = spell(guess).map((tile, place): [Mark, string] => [feedback.marks[place], tile])
    const isSpareCopy = ([mark, tile]: [Mark, string]): boolean =>
      mark === '-' && cells.some(([other, same]) => same === tile && other !== mark)
    return [...new Map(cells.filter((cell) => !isSpareCopy(cell)))]
  }

  void begin()
</script>

<div class="row spread">
  <h2>{text.of(app.titleOf(rules))}</h2>
  <button class="button quiet" onclick={() => openDrills()}>{text.leave}</button>
</div>
{#if view}
  {const { guidance, clues, broken } = $derived(view)}
  {const latest = $derived(clues.at(-1))}
  {const isOver = $derived(guidance.stage === 'won' || guidance.stage === 'lost')}
  <Exercise {view} onguess={isOver ? undefined : send} {lit}>
    <div class="stack" role="status">
      {#if !latest}
        <p>{gameText(app.text, rules.game).lessonGoal(rules)}</p>
      {:else if broken}
        <p>{reasons.say(broken)}</p>
      {:else if !isOver && latest.feedback.kind === 'count'}
        <p>{text.count(latest.feedback)}</p>
      {:else if !isOver}
        {#each samplesOf(latest) as [mark, tile] (mark)}
          <p class="mark">
            <Tiles tiles={[tile]} marks={[mark]} label="{tile} {names.mark[mark]}" />{text.mark[mark]}
          </p>
        {/each}
      {/if}
      {#if guidance.stage === 'explore' && guidance.reason}<p>{reasons.say(guidance.reason)}</p>{/if}
      <p class="next">
        {#if guidance.stage === 'explore'}
          {latest ? text.goOn(guidance.remaining, guidance.suggestion) : text.begin(guidance.suggestion)}
        {:else if guidance.stage === 'finish'}{text.finish}
        {:else}{guidance.stage === 'won' ? text.won : text.lost(view.secret)}{/if}
      </p>
    </div>
    {#if guidance.stage === 'finish' && isExplained}
      <Steps steps={guidance.steps} onlight={(rows) => (lit = rows)} />
    {:else if guidance.stage === 'finish'}
      <div><button class="button" onclick={() => (isExplained = true)}>{text.showHow}</button></div>
    {:else if isOver}
      <div class="row">
        <button class="button primary" onclick={() => go(rules.game)} {@attach catchFocus}>
          {text.play}
        </button>
        <button class="button" onclick={() => openLesson({ ...rules })}>{text.again}</button>
      </div>
    {/if}
  </Exercise>
{:else}
  <p class="panel muted">{app.text.app.loading}</p>
{/if}

<style>
  .mark {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .next {
    font-size: 1.15rem;
    font-weight: 720;
  }
</style>
