#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>

/// What the core names and libc++ for WASI lacks. Each unit of the module starts with this header.
namespace std {

/// There is one thread, so nothing is locked and nobody can ask for a stop.
class mutex {};

class stop_token {
public:
    static bool stop_requested() { return false; }
};

/// Like the desktop's from_chars, strtod gives the nearest double. WASI has no locale that could change its point.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    const string_view text(first, last);
    const string decimal(text.substr(0, text.starts_with('+') ? 0 : text.find_first_not_of("0123456789.eE+-")));
    char* end = nullptr;
    errno = 0;
    const double number = strtod(decimal.c_str(), &end);
    const char* rest = first + (end - decimal.c_str());
    if (rest == first) {
        return {first, errc::invalid_argument};
    }
    if (errno == ERANGE && (number == 0 || isinf(number))) {
        return {rest, errc::result_out_of_range};
    }
    value = number;
    return {rest, errc()};
}

}  // namespace std
