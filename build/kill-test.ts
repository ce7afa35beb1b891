import { killRounds } from './durability/kill-rounds'
import { runRounds } from './durability/run'
import { ensureBuilt } from './tools/bundle'

await ensureBuilt()
await runRounds(killRounds, 200)
