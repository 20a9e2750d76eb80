// The worker's end of a sandbox.

export type ToWorker<Job> = { files: Record<string, Blob> } | { job: Job };
export type FromWorker<Result> =
  | { type: "ready" }
  | { type: "print"; text: string }
  | { type: "done"; result: Result }
  | { type: "failed"; cause: string };

type Runner<Job, Result> = (job: Job, print: (text: string) => void) => Result;

/** `start` is given the downloaded files, and returns what runs each job. */
export function serve<Job, Result>(
  start: (files: Record<string, Blob>) => Promise<Runner<Job, Result>>,
): void {
  const tell: (message: FromWorker<Result>) => void = self.postMessage.bind(self);
  let run: Runner<Job, Result>;
  self.addEventListener("message", async ({ data }: MessageEvent<ToWorker<Job>>) => {
    try {
      if ("files" in data) {
        run = await start(data.files);
        tell({ type: "ready" });
      } else {
        tell({ type: "done", result: run(data.job, (text) => tell({ type: "print", text })) });
      }
    } catch (fault) {
      tell({ type: "failed", cause: String(fault) });
    }
  });
}
