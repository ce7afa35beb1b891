<script lang="ts">
  import { BUNDLED_LISTS, manifestOf } from '../../../domain/lists/bundled'
  import { app } from '../../app.svelte'
  import Segments from '../../ui/Segments.svelte'
  import type { ListFieldProps } from '../contract'
  import { openLists } from './lists'

  const { board, rules, onchange }: ListFieldProps = $props()

  const inLanguageOf = (list: string): string[] =>
    BUNDLED_LISTS.filter((other) => manifestOf(other)?.language === manifestOf(list)?.language)
  const lengthOf = (list: string): number => manifestOf(list)?.length ?? 0
  /** Each language's oldest list stands for it. */
  const LANGUAGES = BUNDLED_LISTS.filter((list) => list === inLanguageOf(list)[0])
  const { play, games } = $derived(app.text)
</script>

{#if rules.game === 'word'}
  {const siblings = $derived(inLanguageOf(rules.list))}
  <div class="row spread">
    <Segments
      legend={games.word.list}
      options={LANGUAGES}
      value={siblings.at(0)}
      label={(list) => manifestOf(list)?.name[app.language] ?? list}
      onchange={(list) => onchange({ ...rules, list })}
    />
    <button type="button" class="button" aria-haspopup="dialog" onclick={() => openLists(board)}>
      {play.ownLists}…
    </button>
  </div>
  {#if siblings.length > 1}
    <Segments
      legend={games.word.length}
      options={siblings.toSorted((one, other) => lengthOf(one) - lengthOf(other))}
      value={rules.list}
      label={(list) => games.word.letters(lengthOf(list))}
      onchange={(list) => onchange({ ...rules, list })}
    />
  {/if}
{/if}

<style>
  .row {
    align-items: end;
  }
</style>
