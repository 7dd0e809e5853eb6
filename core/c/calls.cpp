#include "core/c/calls.h"

#include <array>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/io/file_error.h"

namespace carom::c {
namespace {

/// Of a fixed size, so that it can also say that memory has run out.
thread_local std::array<char, 4096> lastError{};

carom_status failure(carom_status status, std::string_view message) {
    std::size_t length = std::min(message.size(), lastError.size() - 1);
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    lastError.at(message.copy(lastError.data(), length)) = 0;
    return status;
}

}  // namespace

carom_status catching(const std::function<void()>& work) {
    try {
        work();
        return CAROM_OK;
    } catch (const std::invalid_argument& error) {
        return failure(CAROM_BAD_ARGUMENT, error.what());
    } catch (const FileError& error) {
        return failure(CAROM_BAD_DATA, error.what());
    } catch (const std::bad_alloc&) {
        return failure(CAROM_OUT_OF_MEMORY, "there is not enough memory");
    } catch (const std::exception& error) {
        return failure(CAROM_FAILED, error.what());
    }
}

void refuseNull(const char* name) {
    throw std::invalid_argument(std::string(name) + " is null");
}

std::uint32_t countOf(std::size_t size) {
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        throw std::length_error("the list is too long to count in 32 bits");
    }
    return static_cast<std::uint32_t>(size);
}

}  // namespace carom::c

const char* carom_last_error() {
    return carom::c::lastError.data();
}

const char* carom_version() {
    return CAROM_VERSION;
}
