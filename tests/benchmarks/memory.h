#pragma once

namespace carom::test {

/// Gives freed memory back to the system, and starts a new peak.
void resetPeakMemory();

/// The most that this process has had resident since then, in units of 2^20 bytes. 0 where Linux's /proc is missing.
double peakMegabytes();

}  // namespace carom::test
