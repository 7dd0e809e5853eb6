#pragma once

namespace carom::race {

/// Prints how Carom's time goes with threads and with the number of balls, and its memory for a ball.
void printScaling();

}  // namespace carom::race
