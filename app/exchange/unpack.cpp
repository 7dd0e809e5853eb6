#include "app/exchange/unpack.h"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace carom {

Unpacked unpackDeflate(std::string_view packed, std::size_t most) {
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, &inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    Unpacked result;
    std::array<char, 1U << 15U> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            return {Unpacked::Outcome::Damaged};
        }
        result.bytes.append(chunk.data(), chunk.size() - stream.avail_out);
        if (result.bytes.size() > most) {
            return {Unpacked::Outcome::TooLarge};
        }
        // A gzip file is a series of members.
        if (status == Z_STREAM_END && packed.substr(packed.size() - stream.avail_in).starts_with("\x1f\x8b")) {
            status = inflateReset(&stream);
        }
    }
    return result;
}

Unpacked unpackZstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_isError(size) != 0 || packed.empty()) {
        const bool isTooLarge = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
        return {isTooLarge ? Unpacked::Outcome::TooLarge : Unpacked::Outcome::Damaged};
    }
    bytes.resize(size);
    return {.bytes = std::move(bytes)};
}

}  // namespace carom
