import { connect } from "turnwise/client";
import type { mastermind } from "turnwise/mastermind";

const server = connect("");
const match = server.match<typeof mastermind>("id");

const moved = await match.move({ guess: ["Red"] });
if (moved.ok) {
  moved.value.view.secretLength satisfies number;
  // @ts-expect-error a view is not the state
  void moved.value.view.status;
}
// @ts-expect-error a misspelt move
await match.move({ gess: ["Red"] });
// @ts-expect-error a misspelt option
await server.create<typeof mastermind>("mastermind", { options: { lenght: 5 } });
