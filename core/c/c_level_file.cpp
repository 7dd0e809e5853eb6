// The one call of the C interface that reads a file.
#include <string_view>

#include "core/c/handles.h"

using namespace carom::c;

carom_status carom_level_load(const char* path, carom_level** level) {
    return answerHandle(level, [&] {
        const std::string_view name = givenText(path, "path");
        return carom::play::Level::load(std::u8string(name.begin(), name.end()));
    });
}
