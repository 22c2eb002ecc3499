import fc from 'fast-check';

// The runner prints an error without its cause, which is where a failed property would put the failed assertion.
fc.configureGlobal({ includeErrorInReport: true });
