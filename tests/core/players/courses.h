#pragma once

#include "core/io/scene_file.h"

/// Greens whose fewest putts follow from their geometry. A putt of at most 200 against a resistance of 100 rolls at
/// most 200, and no wall gives any speed back.
namespace carom::test {

inline Scene greenWith(const std::string& members) {
    return parseScene(R"({"format": "carom", "version": 2, "world": {"resistance": 100},
        "balls": [{"id": 1, "position": [0, 0], "radius": 4, "puttSpeed": 200}],)" +
                          members + "}",
                      "green")
        .scene;
}

inline std::string laneTo(int end) {
    const std::string x = std::to_string(end);
    return R"({"id": 2, "bounce": 0, "friction": 0, "closed": true, "points": [[-30, -30], [)" + x + ", -30], [" + x +
           ", 30], [-30, 30]]}";
}

inline std::string goalAt(int x) {
    return R"({"id": 3, "kind": "goal", "radius": 10, "center": [)" + std::to_string(x + 10) + ", 0]}";
}

/// The goal begins at `x`.
inline Scene straightLane(int x, const std::string& moreWalls = {}, const std::string& more = {}) {
    return greenWith(R"("walls": [)" + laneTo(x + 40) + moreWalls + R"(], "zones": [)" + goalAt(x) + "]" + more);
}

}  // namespace carom::test
