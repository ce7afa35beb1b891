<script lang="ts">
  import { LONGEST } from '../../../bridge/limits'
  import type { Problem } from '../../../bridge/problems'
  import type { Rules } from '../../../domain/games'
  import { BUNDLED_LISTS } from '../../../domain/lists/bundled'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { GAME_NAMES, GAMES } from '../../games'
  import { memory } from '../../memory'
  import { go } from '../../shell/navigation'
  import Form from '../../ui/Form.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import Segments from '../../ui/Segments.svelte'
  import { analyseElsewhere, ELSEWHERE } from '../places.svelte'

  const { analysis: text, games } = $derived(app.text)
  const id = $props.id()
  let rules = $state.raw<Rules>(memory.elsewhere?.rules ?? GAMES[memory.game ?? app.facts.game].nextRules())
  let answer = $state('')
  const game = $derived(rules.game)

  async function submit(): Promise<Problem | undefined> {
    const reply = await call('boardFor', { rules, secret: answer.trim() || undefined })
    if (!reply.ok) return reply.refusal
    analyseElsewhere({ rules, secret: reply.value.secret })
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{text.elsewhere}</h2>
  <p class="muted">{text.elsewhereHelp}</p>
  <Form action={text.open} {submit}>
    <div class="row choice">
      <Segments
        legend={text.game}
        options={GAME_NAMES}
        value={game}
        label={(name) => games[name].name}
        onchange={(name) => (rules = GAMES[name].nextRules())}
      />
      {#if 'list' in rules}
        {const listed = $derived(rules)}
        <label>
          <span class="label">{text.list}</span>
          <select
            class="field"
            value={listed.list}
            onchange={(event) => (rules = { ...listed, list: event.currentTarget.value })}
          >
            {#each [...BUNDLED_LISTS, ...app.lists.map((own) => own.id)] as list (list)}
              <option value={list}>{app.rulesName({ ...listed, list })}</option>
            {/each}
          </select>
        </label>
      {/if}
    </div>
    <Lazy
      load={GAMES[game].ruleFields}
      props={{ rules, purpose: 'elsewhere' as const, onchange: (chosen) => (rules = chosen) }}
    />
    <label>
      <span class="label">{text.answer}</span>
      <input
        class="field"
        bind:value={answer}
        maxlength={LONGEST.typed}
        aria-describedby="{id}-help"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    <p id="{id}-help" class="muted help">{text.answerHelp}</p>
  </Form>
  {#if memory.elsewhere?.clues?.length}<button class="button" onclick={() => go('coach', ELSEWHERE)}>
      {text.resume}
    </button>{/if}
</section>

<style>
  label {
    display: grid;
    flex: 1;
    gap: 0.3rem;
  }

  .choice {
    align-items: end;
  }

  .help {
    margin-top: -0.4rem;
  }
</style>
