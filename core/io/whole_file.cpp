#include "core/io/whole_file.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/scene/limits.h"
#include "core/text/message.h"
#include "core/text/text.h"

namespace carom {

std::string fileTooLargeText() {
    return translate("Files", "the file is larger than the limit of %1 MB").arg(limits::fileBytes >> 20U);
}

std::string systemCauseText(const std::string& cause) {
    return Message::among(cause,
                          {translate("Files", "No such file or directory"), translate("Files", "Permission denied"),
                           translate("Files", "No space left on device")});
}

// A page has no files.
#ifndef __wasi__
std::string readWholeFile(const std::filesystem::path& path) {
    const auto refusal = [&](const std::string& cause) {
        return FileError(translate("Files", "Cannot read %1: %2").arg(path.string(), cause));
    };
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) {
        throw refusal(translate("Files", "it is a folder"));
    }
    std::string bytes;
    // A pipe has no size.
    if (const std::uintmax_t size = std::filesystem::file_size(path, unknown); !unknown) {
        if (size > limits::fileBytes) {
            throw refusal(fileTooLargeText());
        }
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::ifstream file(path, std::ios::binary);
    for (std::array<char, 65536> block{}; file;) {
        const auto count = static_cast<std::size_t>(file.read(block.data(), block.size()).gcount());
        if (bytes.size() + count > limits::fileBytes) {
            throw refusal(fileTooLargeText());
        }
        bytes.append(block.data(), count);
    }
    if (!file.eof()) {
        throw refusal(systemCauseText(std::generic_category().message(errno)));
    }
    return bytes;
}
#endif

}  // namespace carom
