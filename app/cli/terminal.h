#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace carom::cli {

/// The reader of standard output has left, as `head` does. That ends the work, and is no error.
class OutputClosed : public std::exception {};

/// Writes to standard output at once. Throws OutputClosed, or FileError where the text cannot be written.
void printResult(std::string_view text);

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

}  // namespace carom::cli
