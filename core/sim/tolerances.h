#pragma once

/// Lengths and speeds are in the level's unit (unitOf), which is 1 unless the level is small. At the largest
/// coordinates a position is good to about 2e-10.
namespace carom::tolerance {

/// A point keeps this far from a wall, so that its side is never in doubt.
inline constexpr double skin = 1e-6;
/// A ball sliding by may cut a wall this deep, so that rounding does not turn a seam into a bump.
inline constexpr double slack = 1e-8;
/// A gap this small counts as touching. It covers the deepest cut that `slack` allows, twice over.
inline constexpr double touch = 4 * slack;
/// Positions this close are the same, whatever the rounding.
inline constexpr double rounding = 2e-9;

/// A direction is along a wall, whatever the rounding, within this angle in radians.
inline constexpr double parallel = 1e-12;
/// A force presses or pulls once it is this share of gravity.
inline constexpr double force = 1e-9;
/// A sliding ball follows a kink up to this angle without an impact: typed tangent joints are never exact.
inline constexpr double seamAngle = 1e-3;
/// Friction alone never stops a ball, so below this speed it counts as stopped.
inline constexpr double restSpeed = 1e-6;

/// A ball with less room than this between impacts is rattling.
inline constexpr double rattleGap = 1e-4;
/// Walls that face each other within this angle form a slot, which no number of impacts would turn a ball out of.
inline constexpr double slotAngle = 1e-6;
/// A rattle is a jam after this many impacts: enough to turn a perfect ball round in a wedge of 0.001 degrees.
inline constexpr int jamImpacts = 1 << 18;
/// An impact with loss counts as this many towards a jam, since such a rattle only dies away.
inline constexpr int lossyRattleWeight = 256;
/// ... and as this many between walls that move differently, which would keep it up for ever.
inline constexpr int drivenRattleWeight = 4096;
/// More touches in one place than there can be walls to try.
inline constexpr int stalls = 1000;

/// A slide on a curve advances by this share of a radian of its swing, for a timing error near 3e-5.
inline constexpr double swingStep = 0.02;
/// ... and by at most this turn in radians, so that no step passes both ends of a piece.
inline constexpr double turnStep = 0.5;

/// A flight against resistance turns by at most this angle in radians before its drag is aimed anew.
inline constexpr double coastTurn = 0.02;
/// A ball is in or out of a zone once it is this far past the border, so that moving along it is no entry.
inline constexpr double zoneBorder = 1e-7;
/// A ball with less room than this share of its radius between closing walls is pinched.
inline constexpr double pinchShare = 1e-3;
/// Closing walls squirt a ball out at up to this many times their own speed. A narrower wedge leaves it no room.
inline constexpr double fastestSquirt = 1000;
/// Events this many seconds apart may be one instant, which their gaps then decide.
inline constexpr double instant = 1e-6;
/// A step of fewer seconds than this gets a ball nowhere.
inline constexpr double tinyStep = 1e-9;
/// Balls that overlap by more than this share of the smaller radius are parted.
inline constexpr double overlapShare = 0.01;
/// Touching balls with loss are solved together once they close at this share of the speed that began it.
inline constexpr double collapseShare = 1e-3;
/// The longest step in seconds of a ball in a pile or on a moving wall.
inline constexpr double tick = 1.0 / 240;

}  // namespace carom::tolerance
