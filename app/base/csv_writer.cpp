#include "app/base/csv_writer.h"

#include "core/text/number_text.h"

namespace carom {

std::string csvTextCell(std::string_view text, bool alwaysQuoted) {
    const bool startsFormula = text.find_first_of("=+-@\t\r") == 0;
    // Some spreadsheets also split at a semicolon or a tab, and trim spaces.
    if (!alwaysQuoted && !startsFormula && text.find_first_of("\",;\t\r\n ") == std::string_view::npos) {
        return std::string(text);
    }
    std::string cell = startsFormula ? "\"'" : "\"";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell + '"';
}

CsvWriter::CsvWriter(std::string_view header, Sink sink) : sink_(std::move(sink)), pending_(header) {
    pending_ += '\n';
}

void CsvWriter::flush() {
    sink_(pending_);
    pending_.clear();
}

void CsvWriter::addCell(std::int64_t value) {
    pending_ += std::to_string(value);
    pending_ += ',';
}

void CsvWriter::addCell(double value) {
    appendNumber(pending_, value == 0 ? 0 : value);  // "-0" would only puzzle a reader.
    pending_ += ',';
}

void CsvWriter::addCell(Vec2 value) {
    addCell(value.x);
    addCell(value.y);
}

void CsvWriter::addCell(std::optional<double> value) {
    value ? addCell(*value) : addCell("");
}

void CsvWriter::endRow() {
    constexpr std::size_t blockBytes = 65536;
    pending_.back() = '\n';
    if (pending_.size() >= blockBytes) {
        flush();
    }
}

}  // namespace carom
