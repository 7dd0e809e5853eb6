#pragma once

#include <cstddef>
#include <stdexcept>

namespace carom::svg {

/// Ends the reading of a drawing. parseSvg puts the file's name in front.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Bounds the work that copies, style rules and curves can make of a few bytes. A step is about one letter read.
class Budget {
public:
    explicit Budget(std::size_t fileBytes) : left_(100'000'000 + 32 * fileBytes) {}

    void spend(std::size_t steps) {
        if (steps > left_) {
            throw Refusal("its copies, style rules and curves pass the limit on work for a drawing of this size");
        }
        left_ -= steps;
    }

private:
    std::size_t left_;
};

}  // namespace carom::svg
