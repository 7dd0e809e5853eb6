#pragma once

#include "core/scene/scene.h"

/// Large scenes for tests and benchmarks.
namespace carom::test {

/// A pachinko field of 2,376 pegs under gravity, without loss.
Scene pegField(int balls);

/// Balls at speed 600 in one closed wavy wall, which has the same shape at any number of segments.
Scene cave(int segments, int balls);

/// Fast balls in a heptagon of walls without thickness, 300 from its centre to a corner.
Scene heptagon(double speed, double radius, int balls);

/// Colliding balls at speed 200 without gravity or loss, at the same density for any count.
Scene gas(int balls);

/// Colliding balls of radius 8 that fall into a heap in a box of 1000 by 2000. Every impact has a bounce of 0.3.
Scene heap(int balls, double friction = 1);

/// Colliding balls of radius 8 in a bin, stirred by a bar so that they never sleep. Every impact has a bounce of 0.3.
Scene hopper(int balls);

/// Each has that many parts, at the same density for any count, and balls that ignore each other: one for each shuttle
/// or zone, and five from each launcher within two seconds.
Scene shuttleField(int shuttles);
Scene zoneField(int zones);
Scene launcherField(int launchers);

}  // namespace carom::test
