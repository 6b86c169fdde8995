// A thread that sends this process SIGTERM once its parent, whose id it is given, has gone.
import { workerData as parent } from "node:worker_threads";

const timer = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(timer);
  process.kill(process.pid, "SIGTERM");
}, 50);
