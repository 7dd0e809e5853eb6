#include "app/cli/csv_output.h"

#include "app/cli/terminal.h"
#include "core/io/number_text.h"

namespace carom::cli {

CsvOutput::CsvOutput(std::string_view header) : pending_(header) {
    pending_ += '\n';
}

void CsvOutput::flush() {
    printResult(pending_);
    pending_.clear();
}

void CsvOutput::addCell(std::int64_t value) {
    pending_ += std::to_string(value);
    pending_ += ',';
}

void CsvOutput::addCell(double value) {
    appendNumber(pending_, value == 0 ? 0 : value);  // "-0" would only puzzle a reader.
    pending_ += ',';
}

void CsvOutput::addCell(Vec2 value) {
    addCell(value.x);
    addCell(value.y);
}

void CsvOutput::endRow() {
    constexpr std::size_t blockBytes = 65536;
    pending_.back() = '\n';
    if (pending_.size() >= blockBytes) {
        flush();
    }
}

}  // namespace carom::cli
