<script lang="ts">
  import { ENCODINGS, type Encoding, type EncodingGroup } from '../../domain/encodings'
  import { app } from '../app.svelte'
  import Select from './Select.svelte'

  interface Props {
    value: string
    onchange: (encoding: Encoding) => void
    inline?: boolean
  }

  const { value, onchange, inline }: Props = $props()

  const { lists } = $derived(app.text)
  const groups = new Map(
    Object.entries(ENCODINGS).flatMap(([group, all]) =>
      all.map((name) => [name, group as EncodingGroup] as const),
    ),
  )
  const nameOf = (encoding: Encoding): string =>
    `${lists.encodingGroup[groups.get(encoding) ?? 'unicode']} (${encoding})`
</script>

<Select
  {inline}
  label={lists.encoding}
  options={[...groups.keys()]}
  value={value as Encoding}
  name={nameOf}
  {onchange}
/>
