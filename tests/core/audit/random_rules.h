#pragma once

#include "tests/core/audit/random_room.h"
#include "tests/support/dice.h"

namespace carom::test {

/// Gives a room's objects decks, belts, magnets, limits and switches at random, and adds rules of every event and
/// action. The outline stays on, and on every deck. `pace` is a usual speed.
void addRandomRules(Room& room, double pace, Dice& dice);

/// The counter that a rule raises whenever it switches this wall, or with 0 whenever it puts a ball somewhere new. It
/// tells the audit where a jump is no fault.
std::string witnessOf(Id wall);

}  // namespace carom::test
