// Runs one workload in a process of its own, so that it starts cold and its memory is its own.
import { timesOf, WORKLOADS } from './coach-workloads'

const before = process.memoryUsage.rss() / 2 ** 20
const times = timesOf(WORKLOADS[process.argv[2]])
console.log(JSON.stringify({ ...times, megabytes: process.resourceUsage().maxRSS / 2 ** 10 - before }))
