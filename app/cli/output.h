#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "app/picture/picture.h"
#include "core/analysis/shot_runner.h"

namespace carom::cli {

/// The reader of standard output has left, as `head` does. That ends the work, and is no error.
class OutputClosed : public std::exception {};

/// Writes to standard output at once. Throws OutputClosed, or FileError where the text cannot be written.
void printResult(std::string_view text);

/// The same for a command whose exit status is a verdict, which a reader that leaves early must not turn into a pass.
void printVerdict(std::string_view text);

/// Writes a line to standard error, after the program's name.
void printMessage(const std::string& text);

/// A percentage on standard error, where that is a terminal and the work takes a while. It wipes itself away.
class Progress {
public:
    explicit Progress(std::string label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// `share` runs from 0 to 1.
    void show(double share);

private:
    std::string label_;
    bool isOnTerminal_;
    std::chrono::steady_clock::time_point due_;
};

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

/// Runs work that paints, for a program that has no application object.
void paintWithoutDisplay(const std::function<void()>& work);

}  // namespace carom::cli
