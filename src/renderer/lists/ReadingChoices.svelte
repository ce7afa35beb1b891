<script lang="ts">
  import type { ListPreview } from '../../bridge/calls/lists'
  import { LIST_LANGUAGES, UNDETERMINED } from '../../domain/lists/languages'
  import { isLegacy } from '../../domain/encodings'
  import { NO_COLUMN, type Workbook } from '../../domain/lists/list-reading'
  import { grouped } from '../../messages/wording'
  import { app } from '../app.svelte'
  import EncodingSelect from '../ui/EncodingSelect.svelte'
  import Option from '../ui/Option.svelte'
  import Segments from '../ui/Segments.svelte'
  import Select from '../ui/Select.svelte'
  import type { ListDraft } from './list-draft.svelte'
  import PreviewTable from './PreviewTable.svelte'

  const { draft, preview }: { draft: ListDraft; preview: ListPreview } = $props()

  const { lists } = $derived(app.text)
  /** A choice shows at once, and also when it left nothing to read. */
  const chosen = $derived({
    ...{ ...preview, ...preview.table, ...preview.workbook },
    ...JSON.parse(JSON.stringify(draft.choices)),
  } as ListPreview & NonNullable<ListPreview['table']> & Workbook)
  const { rows, headerRow, columns } = $derived(chosen)
  const width = $derived(preview.table?.rows[0]?.length ?? 0)
  /** Typed words are shown as a table only if they were pasted as one. */
  const withTable = $derived(draft.text === undefined ? width > 0 : width > 1 && !draft.text.includes(' = '))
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

{#if preview.workbook && preview.workbook.sheets.length > 1}
  <Select
    inline
    label={lists.sheet}
    options={preview.workbook.sheets}
    value={chosen.sheet}
    name={String}
    onchange={(sheet) => draft.choose({ sheet })}
  />
{/if}
{#if withTable}
  <PreviewTable
    table={chosen}
    skippedRows={preview.skippedRows}
    onchange={(columns) => draft.choose({ columns })}
  />
{/if}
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
  {#if withTable && columns.length > 0 && width > columns.length}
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
</div>
{#if chosen.encoding}
  <div><EncodingSelect value={chosen.encoding} onchange={(encoding) => draft.choose({ encoding })} /></div>
{/if}
{#if preview.encoding && isLegacy(preview.encoding) && !draft.choices.encoding}
  <p class="muted">{lists.encodingGuessed}</p>
{/if}
{#if counts.size > 1}
  <Segments
    legend={lists.length}
    options={[...counts.keys()]}
    value={chosen.length}
    label={(length) => `${length} (${grouped(counts.get(length) ?? 0)})`}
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
  p {
    font-size: 0.88rem;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
