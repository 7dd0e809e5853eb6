#pragma once

#include <cstddef>
#include <stdexcept>

#include "app/exchange/import.h"

namespace carom::svg {

/// Ends the reading of a drawing. parseSvg puts the file's name in front.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Bounds the work that copies, style rules and curves can make of a few bytes. A step is about one letter read.
class Budget {
public:
    Budget(std::size_t fileBytes, std::stop_token stop)
        : left_(100'000'000 + 32 * fileBytes), spare_(left_), stop_(std::move(stop)) {}

    /// All work passes here, so this is also where it is stopped.
    void spend(std::size_t steps) {
        throwIfStopped(stop_);
        if (steps > left_) {
            throw Refusal(translate(
                "Files", "its copies, style rules and curves pass the limit on work for a drawing of this size"));
        }
        left_ -= steps;
    }

    /// For tidying that a drawing can come in without, so it has an allowance of its own and refuses nothing.
    bool affords(std::size_t steps) {
        throwIfStopped(stop_);
        const bool fits = steps <= spare_;
        spare_ -= fits ? steps : 0;
        return fits;
    }

private:
    std::size_t left_;
    std::size_t spare_;
    std::stop_token stop_;
};

}  // namespace carom::svg
