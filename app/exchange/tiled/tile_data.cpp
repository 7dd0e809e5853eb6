#include "app/exchange/tiled/tile_data.h"

#include <algorithm>

#include <QByteArray>
#include <QtEndian>

#include "app/exchange/number_list.h"
#include "app/exchange/unpack.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::tiled {
namespace {

using GlobalIds = std::vector<std::uint32_t>;

GlobalIds idsOfBase64(std::string text, const std::string& compression, std::size_t cells, const Element& place) {
    std::erase_if(text, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        place.refuse("the tile data is not base64");
    }
    Unpacked data{.bytes = decoded.decoded.toStdString()};
    if (compression == "zlib" || compression == "gzip") {
        data = unpackDeflate(data.bytes, cells * sizeof(std::uint32_t));
    } else if (compression == "zstd") {
        data = unpackZstd(data.bytes, cells * sizeof(std::uint32_t));
    } else if (!compression.empty()) {
        place.refuse("the compression \"" + excerpt(compression) + "\" is not zlib, gzip or zstd");
    }
    if (data.outcome == Unpacked::Outcome::TooLarge) {
        place.refuse("the tile data unpacks to more than its " + std::to_string(cells) + " cells");
    }
    if (data.outcome == Unpacked::Outcome::Damaged || data.bytes.size() % sizeof(std::uint32_t) != 0) {
        place.refuse("the tile data is damaged");
    }
    GlobalIds ids(data.bytes.size() / sizeof(std::uint32_t));
    if (!ids.empty()) {
        qFromLittleEndian<std::uint32_t>(data.bytes.data(), static_cast<qsizetype>(ids.size()), ids.data());
    }
    return ids;
}

GlobalIds decodeIds(const Element& content, const DataFormat& format, std::size_t cells) {
    const std::string& encoding = format.encoding;
    GlobalIds ids;
    if (content.json() && content.json()->type() == JsonType::List) {
        for (const JsonValue id : *content.json()) {
            ids.push_back(parseGlobalId(id.text(), content));
        }
        return ids;
    }
    if (content.xml() && encoding.empty()) {
        for (const Element& tile : content.children("tile", "")) {
            ids.push_back(parseGlobalId(tile.text("gid"), tile));
        }
        return ids;
    }
    std::string text = content.xml() ? content.xml()->text.toStdString() : std::string(content.json()->text());
    if (encoding == "csv") {
        forEachWord(text, [&](std::string_view word) { ids.push_back(parseGlobalId(word, content)); });
        return ids;
    }
    if (encoding != "base64") {
        content.refuse("the encoding \"" + excerpt(encoding) + "\" is not csv or base64");
    }
    return idsOfBase64(std::move(text), format.compression, cells, content);
}

}  // namespace

std::uint32_t parseGlobalId(std::string_view text, const Element& place) {
    if (text.empty() || text == "0") {
        return 0;
    }
    // Some programs write the flips as a sign.
    const std::optional<double> id = parseNumber(text);
    if (!id || *id != std::floor(*id) || *id < -0x1p31 || *id >= 0x1p32) {
        place.refuse('"' + excerpt(text) + "\" is not a tile's number");
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(*id));
}

std::vector<Chunk> TileDataReader::read(const Element& layer, bool infinite) {
    const std::optional<Element> data = layer.child("data");
    const Element format = layer.xml() && data ? *data : layer;
    const Vec2 corner{layer.number("x"), layer.number("y")};
    const DataFormat encoding{format.text("encoding"), format.text("compression")};
    std::vector<Chunk> chunks;
    for (const Element& chunk : format.children("chunk", "chunks")) {
        chunks.push_back(readChunk(chunk, chunk.child("data").value_or(chunk), encoding));
        chunks.back().corner += corner;
    }
    const bool isBlank =
        !data || (data->xml() && data->xml()->children.empty() && data->xml()->text.trimmed().isEmpty());
    if (chunks.empty() && data && !(infinite && isBlank)) {
        chunks.push_back(readChunk(layer, *data, encoding));
    }
    return chunks;
}

Chunk TileDataReader::readChunk(const Element& area, const Element& content, const DataFormat& format) {
    const auto width = static_cast<std::size_t>(std::max(area.integer("width"), 0));
    const auto height = static_cast<std::size_t>(std::max(area.integer("height"), 0));
    const std::string size = std::to_string(width) + " by " + std::to_string(height);
    if (width * height > cellsLeft_) {
        area.refuse("with these " + size + " cells, the tile layers unpack to more than " +
                    std::to_string(import_limits::unpackedBytes >> 20U) + " MB");
    }
    cellsLeft_ -= width * height;
    Chunk chunk{{area.number("x"), area.number("y")}, width, decodeIds(content, format, width * height)};
    if (chunk.globalIds.size() != width * height) {
        content.refuse("there are " + std::to_string(chunk.globalIds.size()) + " tiles for " + size + " cells");
    }
    return chunk;
}

}  // namespace carom::tiled
