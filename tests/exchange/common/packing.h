#pragma once

#include <string>
#include <zlib.h>

#include <QByteArray>

namespace carom::test {

inline std::string zlibOf(const std::string& bytes) {
    // Qt puts the length in front.
    return qCompress(QByteArray::fromStdString(bytes), 1).mid(4).toStdString();
}

/// RFC 1952: the same stream as zlib's, between another header and another trailer.
inline std::string gzipOf(const std::string& bytes) {
    const std::string stream = zlibOf(bytes);
    std::string packed = std::string("\x1f\x8b\x08") + std::string(7, 0) + stream.substr(2, stream.size() - 6);
    for (const uLong word : {crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), bytes.size()}) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            packed += static_cast<char>(word >> shift);
        }
    }
    return packed;
}

}  // namespace carom::test
