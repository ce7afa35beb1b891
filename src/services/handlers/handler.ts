import type { CallName, Input, Output } from '../../bridge/calls'

/** A handler gives its reply, or throws a `ProblemError`. */
export type Handlers = {
  [Name in CallName]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>
}
