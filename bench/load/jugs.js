// Two jugs that can be poured for ever, each pour moving water.
export const ENDLESS = {
  jugs: [
    { capacity: 1, amount: 1 },
    { capacity: 1, amount: 0 },
  ],
  goal: { jug: 0, amount: 2 },
};

export const pourAt = (version) => ({ from: version % 2, to: (version + 1) % 2 });

/** Has each player move again as soon as it is answered. Gives the moves a second, once warm. */
export async function movesPerSecond(players) {
  async function during(milliseconds) {
    const began = performance.now();
    let moves = 0;
    await Promise.all(
      players.map(async (move) => {
        for (; performance.now() - began < milliseconds; moves++) await move();
      }),
    );
    return (moves * 1000) / (performance.now() - began);
  }
  await during(3000);
  return during(3000);
}
