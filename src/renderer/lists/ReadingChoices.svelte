<script lang="ts">
  import type { ListPreview } from '../../bridge/calls/lists'
  import { LIST_LANGUAGES, UNDETERMINED } from '../../domain/lists/languages'
  import { ENCODINGS } from '../../domain/encodings'
  import { NO_COLUMN } from '../../domain/lists/list-reading'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'
  import Segments from '../ui/Segments.svelte'
  import type { ListDraft } from './list-draft.svelte'
  import Select from '../ui/Select.svelte'
  import SheetTable from './SheetTable.svelte'

  const { draft, preview, withTable }: { draft: ListDraft; preview: ListPreview; withTable: boolean } =
    $props()

  const { lists } = $derived(app.text)
  /** A choice that left no word has no preview, and must still show. */
  const chosen = $derived({
    ...preview,
    ...preview.sheet,
    ...JSON.parse(JSON.stringify(draft.choices)),
  } as ListPreview & ListPreview['sheet'])
  const { rows, headerRow, columns } = $derived(chosen)
  const names = $derived(new Intl.DisplayNames(app.language, { type: 'language' }))
  const nameOf = (tag: string): string =>
    tag === UNDETERMINED ? lists.otherLanguage : (names.of(tag) ?? tag)
  const languages = $derived(
    [...new Set([...LIST_LANGUAGES, chosen.language])]
      .filter((tag) => tag !== UNDETERMINED)
      .sort((a, b) => nameOf(a).localeCompare(nameOf(b), app.language)),
  )
  const counts = $derived(new Map(preview.lengths.map(({ length, count }) => [length, count])))
</script>

{#if withTable}<SheetTable sheet={chosen} onchange={(columns) => draft.choose({ columns })} />{/if}
<div class="row">
  {#if withTable}
    <Select
      label={lists.headerRow}
      options={[0, ...rows.map((_, row) => row + 1)]}
      value={headerRow}
      name={(row) => String(row || lists.none)}
      onchange={(headerRow) => draft.choose({ headerRow })}
    />
  {/if}
  {#if withTable && columns.length > 0 && rows[0].length > columns.length}
    <Select
      label={lists.meanings}
      options={[NO_COLUMN, ...rows[0].map((_, at) => at).filter((at) => !columns.includes(at))]}
      value={chosen.meaning}
      name={(at) => (at === NO_COLUMN ? lists.none : lists.columnNamed(lists.column(at + 1)))}
      onchange={(meaning) => draft.choose({ meaning })}
    />
  {/if}
  <Select
    label={lists.language}
    options={[...languages, UNDETERMINED]}
    value={chosen.language}
    name={nameOf}
    onchange={(language) => draft.choose({ language })}
  />
  {#if chosen.encoding}
    <Select
      label={lists.encoding}
      options={Object.values(ENCODINGS).flat()}
      value={chosen.encoding}
      name={(encoding) => encoding.toUpperCase().replace('WINDOWS', 'Windows')}
      onchange={(encoding) => draft.choose({ encoding })}
    />
  {/if}
</div>
{#if counts.size > 1}
  <Segments
    legend={lists.length}
    options={[...counts.keys()]}
    value={chosen.length}
    label={(length) => `${length} (${counts.get(length)})`}
    onchange={(length) => draft.choose({ length })}
  />
{/if}
{#if preview.hasAccents || chosen.ignoreAccents}
  <Option
    label={lists.ignoreAccents}
    help={lists.ignoreAccentsHelp}
    checked={chosen.ignoreAccents}
    onchange={(ignoreAccents) => draft.choose({ ignoreAccents })}
  />
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
