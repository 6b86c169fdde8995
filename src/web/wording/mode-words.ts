import { IS_ONE_DEVICE } from "../one-device/mode.js";

/** What a built site says in one way, and a server's page in another. */
export const WORDS = IS_ONE_DEVICE
  ? {
      host: "site",
      invite: "Challenge",
      friend: "A friend, on this device",
      howToChallenge: "Set it out of their sight, press Play, and hand them this device.",
      startWithFriends: "Play",
    }
  : {
      host: "server",
      invite: "Invite",
      friend: "A friend",
      howToChallenge: "You get a link to send, and watch as they play.",
      startWithFriends: "Make the link",
    };
