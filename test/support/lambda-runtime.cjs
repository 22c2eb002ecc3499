// Stands in for Lambda's runtime: loads the module named on the command line, and invokes its handler for each message.
const { handler } = module.require(process.argv[2]);
if (handler.length > 2) throw new Error("Lambda's Node 24 refuses a handler that takes a callback");

process.on('message', async ({ id, event }) => {
  const started = process.uptime();
  const outcome = await handler(event, {}).then(
    (response) => ({ response }),
    (error) => ({ error: error.message }),
  );
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const ms = (process.uptime() - started) * 1000;
  process.send({ id, ...outcome, usage: { ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMB: maxRSS / 1024 } });
});
process.on('disconnect', () => process.exit());
