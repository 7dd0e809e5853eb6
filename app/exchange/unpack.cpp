#include "app/exchange/unpack.h"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace carom {
namespace {

using Chunk = std::array<char, 1U << 15U>;

}  // namespace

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
    Chunk chunk;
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
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    Unpacked result;
    Chunk chunk;
    for (std::size_t owed = 1; owed != 0 || input.pos < input.size;) {
        ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
        owed = ZSTD_decompressStream(context.get(), &output, &input);
        const bool isCutShort = owed != 0 && input.pos == input.size && output.pos < output.size;
        if (ZSTD_isError(owed) != 0 || isCutShort) {
            return {Unpacked::Outcome::Damaged};
        }
        result.bytes.append(chunk.data(), output.pos);
        if (result.bytes.size() > most) {
            return {Unpacked::Outcome::TooLarge};
        }
    }
    return result;
}

}  // namespace carom
