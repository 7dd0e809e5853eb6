#pragma once

#include "app/exchange/import_limits.h"
#include "app/exchange/tiled/element.h"
#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// Empty text is no tile. Refuses what is not a number of 32 bits.
std::uint32_t parseGlobalId(std::string_view text, const Element& place);

struct DataFormat {
    std::string encoding;
    std::string compression;
};

/// Decodes the tile layers of one map, within one limit for them all.
class TileDataReader {
public:
    /// A layer of a finite map is one chunk.
    std::vector<Chunk> read(const Element& layer, bool infinite);

private:
    Chunk readChunk(const Element& area, const Element& content, const DataFormat& format);

    std::size_t cellsLeft_ = import_limits::unpackedBytes / sizeof(std::uint32_t);
};

}  // namespace carom::tiled
