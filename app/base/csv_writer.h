#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry/vec2.h"

namespace carom {

/// A cell that a spreadsheet shows as text and never runs as a formula.
std::string csvTextCell(std::string_view text, bool alwaysQuoted = false);

/// Rows of exact numbers and of text, handed to a sink in large blocks. Call flush() at the end.
class CsvWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Text that has quotes even where it needs none.
    struct Quoted {
        std::string_view text;
    };

    CsvWriter(std::string_view header, Sink sink);

    /// A Vec2 fills two columns.
    void addRow(const auto&... cells) {
        (addCell(cells), ...);
        endRow();
    }
    void flush();

private:
    void addCell(std::int64_t value);
    void addCell(double value);
    void addCell(Vec2 value);
    void addCell(std::optional<double> value);
    void addCell(std::string_view text) { pending_ += csvTextCell(text) + ','; }
    void addCell(Quoted cell) { pending_ += csvTextCell(cell.text, true) + ','; }
    void endRow();

    Sink sink_;
    std::string pending_;
};

}  // namespace carom
