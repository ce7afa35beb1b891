<script lang="ts">
  import { STRICTNESSES, strictnessOf, withStrictness } from '../../../domain/clues/strictness'
  import type { Rules } from '../../../domain/games'
  import { app } from '../../app.svelte'
  import Option from '../../ui/Option.svelte'

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props()

  const { play, names, games } = $derived(app.text)
</script>

<fieldset class="stack">
  <legend class="label">{play.strictness}</legend>
  {#each STRICTNESSES as strictness (strictness)}
    <Option
      group="strictness"
      label={names.strictness[strictness]}
      help={games.word.strictnessHelp[strictness]}
      checked={strictnessOf(rules) === strictness}
      onchange={() => onchange(withStrictness(rules, strictness))}
    />
  {/each}
</fieldset>
