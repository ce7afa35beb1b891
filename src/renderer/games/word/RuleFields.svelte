<script lang="ts">
  import { hasStrictness, STRICTNESSES, strictnessOf, withStrictness } from '../../../domain/clues/strictness'
  import { app } from '../../app.svelte'
  import Option from '../../ui/Option.svelte'
  import Segments from '../../ui/Segments.svelte'
  import type { RuleFieldsProps } from '../contract'
  import { inVariant, suits, variantIn, VARIANTS } from './rule-choices'

  const { rules, purpose, onchange }: RuleFieldsProps = $props()

  const { play, names, games } = $derived(app.text)
</script>

{#if rules.game === 'word'}
  {const offered = $derived(VARIANTS.filter((variant) => suits(inVariant(rules, variant), purpose)))}
  {#if offered.length > 1}
    <div>
      <Segments
        legend={games.word.variant}
        options={offered}
        value={variantIn(rules)}
        label={(variant) => games.word.variants[variant].name}
        onchange={(variant) => onchange(inVariant(rules, variant))}
      />
      <p class="muted">{games.word.variants[variantIn(rules)].help}</p>
    </div>
  {/if}
{/if}
<fieldset class="stack" disabled={!hasStrictness(rules)}>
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

<style>
  p {
    margin-top: 0.25rem;
    font-size: 0.9rem;
  }

  fieldset:disabled {
    color: var(--muted);
  }
</style>
