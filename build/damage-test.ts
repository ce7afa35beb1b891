import { flipRounds } from './durability/flip-rounds'
import { runRounds } from './durability/run'

await runRounds(flipRounds, 2000)
