// The page and the API then share an origin, so the server needs no --cors.
export default {
  server: { proxy: { "/api": process.env.TURNWISE_URL ?? "http://127.0.0.1:8470" } },
};
