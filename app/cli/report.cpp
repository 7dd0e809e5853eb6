#include "app/cli/report.h"

#include <array>
#include <cmath>

namespace carom::cli {

namespace {

/// Makes 10 of 10.0, which a reader that wants an integer would refuse.
void shortenWholeNumbers(Report& value) {
    if (value.is_structured()) {
        for (Report& item : value) {
            shortenWholeNumbers(item);
        }
    } else if (value.is_number_float()) {
        if (const auto number = value.get<double>(); number == std::trunc(number) && std::abs(number) < 0x1p53) {
            value = static_cast<std::int64_t>(number);
        }
    }
}

std::string oneLine(const Report& value) {
    return value.dump(-1, ' ', false, Report::error_handler_t::replace);
}

}  // namespace

std::string reportText(Report report) {
    shortenWholeNumbers(report);
    std::string text;
    for (const auto& member : report.items()) {
        const Report& value = member.value();
        text += (text.empty() ? "{\n  " : ",\n  ") + oneLine(member.key()) + ": ";
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            for (const Report& item : value) {
                text += (&item == &value.front() ? "[\n    " : ",\n    ") + oneLine(item);
            }
            text += "\n  ]";
        } else {
            text += oneLine(value);
        }
    }
    return text + "\n}\n";
}

const char* outcomeKey(ShotEnd::Kind kind) {
    return std::array{"goal", "drain", "escaped", "stuck", "moving"}.at(static_cast<std::size_t>(kind));
}

}  // namespace carom::cli
