#pragma once

#include <cstdint>

namespace carom {

/// Names a wall, ball, zone, launcher, group or rule. Positive, and given out only once in a scene; 0 means none.
using Id = std::int64_t;

/// The id of a T, as another part of the scene names it. One kind of reference does not pass for another.
template <class T>
struct Ref {
    Id id = 0;

    constexpr Ref(Id named = 0) : id(named) {}
    template <class Other>
    Ref(Ref<Other>) = delete;
    constexpr operator Id() const { return id; }
};

}  // namespace carom
