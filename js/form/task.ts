/** A download or a lookup. Only its latest run counts. */
export interface Task {
  stage: 'due' | 'running' | 'done' | 'failed';
  /** Settles when the latest run has ended, well or badly. */
  ended?: Promise<void>;
  /** Runs it, if it is due. */
  start(): void;
  /** Makes it due, and drops any run under way. */
  reset(): void;
  /** Makes it due if it has failed. */
  retry(): void;
}

export interface Steps<Result> {
  run(): Promise<Result>;
  onResult(result: Result): void;
  onError(error: unknown): void;
  /** After either. */
  onEnd(): void;
}

export function createTask<Result>({ run, onResult, onError, onEnd }: Steps<Result>): Task {
  let latest: object | undefined;

  const task: Task = {
    stage: 'due',
    start() {
      if (task.stage !== 'due') return;
      const mine = {};
      latest = mine;
      task.stage = 'running';
      const end =
        <Value>(stage: Task['stage'], use: (value: Value) => void) =>
        (value: Value): void => {
          if (latest !== mine) return;
          task.stage = stage;
          try {
            use(value);
          } finally {
            onEnd();
          }
        };
      task.ended = run().then(end('done', onResult), end('failed', onError));
    },
    reset() {
      latest = undefined;
      task.stage = 'due';
    },
    retry() {
      if (task.stage === 'failed') task.reset();
    },
  };
  return task;
}
