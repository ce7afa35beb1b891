<script lang="ts">
  import type { Source } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TotalsForm from './TotalsForm.svelte'

  const { source }: { source: Source } = $props()
</script>

<Dialog title={app.text.results.totalsTitle} width="34rem"><TotalsForm {source} /></Dialog>
