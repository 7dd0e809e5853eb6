#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/geometry/vec2.h"

namespace carom::cli {

/// Rows of numbers for standard output, written in large blocks. Call flush() at the end. Throws as printResult does.
class CsvOutput {
public:
    explicit CsvOutput(std::string_view header);

    /// A Vec2 fills two columns.
    void addRow(auto... cells) {
        (addCell(cells), ...);
        endRow();
    }
    void flush();

private:
    void addCell(std::int64_t value);
    void addCell(double value);
    void addCell(Vec2 value);
    void endRow();

    std::string pending_;
};

}  // namespace carom::cli
