#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "core/analysis/shot_runner.h"

namespace carom::cli {

/// Members keep the order in which they are added.
using Report = nlohmann::ordered_json;

/// An array of what `describe` makes of each item.
template <class Items, class Describe>
Report listOf(const Items& items, Describe describe) {
    Report list = Report::array();
    for (const auto& item : items) {
        list.push_back(describe(item));
    }
    return list;
}

/// With a line for each member, and for each object of a list.
std::string reportText(Report report);

const char* outcomeKey(ShotEnd::Kind kind);

}  // namespace carom::cli
