#include "app/exchange/tiled/map_reader.h"

#include <algorithm>

#include <QByteArray>
#include <QRegularExpression>
#include <QtEndian>

#include "app/exchange/number_list.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "app/exchange/unpack.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::tiled {
namespace {

using GlobalIds = std::vector<std::uint32_t>;

/// Empty text is no tile. Refuses what is not a number of 32 bits.
std::uint32_t parseGlobalId(std::string_view text, const Element& place) {
    if (text.empty() || text == "0") {
        return 0;
    }
    // Some programs write the flips as a sign.
    const std::optional<double> id = parseNumber(text);
    if (!id || *id != std::floor(*id) || *id < -0x1p31 || *id >= 0x1p32) {
        place.refuse(translate("Files", R"("%1" is not a tile's number)").arg(excerpt(text)));
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(*id));
}

GlobalIds idsOfBase64(std::string text, const std::string& compression, std::size_t cells, const Element& place) {
    std::erase_if(text, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        place.refuse(translate("Files", "the tile data is not base64"));
    }
    Unpacked data{.bytes = decoded.decoded.toStdString()};
    if (compression == "zlib" || compression == "gzip") {
        data = unpackDeflate(data.bytes, cells * sizeof(std::uint32_t));
    } else if (compression == "zstd") {
        data = unpackZstd(data.bytes, cells * sizeof(std::uint32_t));
    } else if (!compression.empty()) {
        place.refuse(translate("Files", R"(the compression "%1" is not zlib, gzip or zstd)").arg(excerpt(compression)));
    }
    if (data.outcome == Unpacked::Outcome::TooLarge) {
        place.refuse(translate("Files", "the tile data unpacks to more than its %1 cells").arg(cells));
    }
    if (data.outcome == Unpacked::Outcome::Damaged || data.bytes.size() % sizeof(std::uint32_t) != 0) {
        place.refuse(translate("Files", "the tile data is damaged"));
    }
    GlobalIds ids(data.bytes.size() / sizeof(std::uint32_t));
    if (!ids.empty()) {
        qFromLittleEndian<std::uint32_t>(data.bytes.data(), static_cast<qsizetype>(ids.size()), ids.data());
    }
    return ids;
}

/// `format` is the element that names the encoding and the compression.
GlobalIds decodeIds(const Element& content, const Element& format, std::size_t cells) {
    const std::string encoding = format.text("encoding");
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
        content.refuse(translate("Files", R"(the encoding "%1" is not csv or base64)").arg(excerpt(encoding)));
    }
    return idsOfBase64(std::move(text), format.text("compression"), cells, content);
}

/// Of layers and groups, and of the tilesets and templates in other files.
constexpr std::size_t mostLayers = 10'000;
constexpr std::size_t mostLinkedFiles = 10'000;
constexpr std::size_t mostOpenFiles = 8;

Vec2 pairOf(const Element& element, const char* x, const char* y, Vec2 otherwise = {}) {
    return {element.number(x, otherwise.x), element.number(y, otherwise.y)};
}

/// Tiled 1.9 alone calls it `class`.
std::string classOf(const Element& element) {
    const std::string type = element.text("type");
    return type.empty() ? element.text("class") : type;
}

std::vector<Vec2> pointsOfLine(const Element& line) {
    std::vector<Vec2> points;
    if (line.json()) {
        for (const JsonValue point : *line.json()) {
            points.push_back(pairOf(Element(line.file(), point), "x", "y"));
        }
        return points;
    }
    const std::optional<std::vector<double>> numbers = parseNumberList(line.text("points"));
    if (!numbers || numbers->size() % 2 != 0) {
        line.refuse(translate("Files", "the points are not pairs of numbers"));
    }
    for (std::size_t i = 0; i < numbers->size(); i += 2) {
        points.push_back({(*numbers)[i], (*numbers)[i + 1]});
    }
    return points;
}

/// `object` comes with what a template gives it.
MapObject readObjectOver(MapObject object, const Element& element, const TilesetIndex& index,
                         const std::filesystem::path& mapFile) {
    object.id = element.integer("id");
    object.position = pairOf(element, "x", "y");
    object.size = pairOf(element, "width", "height", object.size);
    object.rotation = element.number("rotation", object.rotation);
    object.visible = element.flag("visible", object.visible);
    if (std::string name = element.text("name"); !name.empty()) {
        object.name = std::move(name);
    }
    if (std::string className = classOf(element); !className.empty()) {
        object.className = std::move(className);
    }
    const Properties own = readProperties(element, mapFile);
    object.properties = merged({&object.properties, &own});
    for (const auto& [shape, name] : shapeNames) {
        if (const std::optional<Element> child = element.child(name)) {
            object.shape = shape;
            object.points = isLine(shape) ? pointsOfLine(*child) : std::vector<Vec2>();
        }
    }
    if (const std::uint32_t globalId = parseGlobalId(element.text("gid"), element); globalId != 0) {
        object.shape = Shape::Tile;
        object.cell = index.cell(globalId);
    }
    return object;
}

Vec2 alignmentOf(const std::string& name) {
    if (name.empty() || name == "unspecified") {
        return {0, 1};
    }
    const auto share = [](bool low, bool high) { return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0); };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

bool isAddress(const std::string& source) {
    // One letter before a colon is a drive.
    static const QRegularExpression start("^\\s*([A-Za-z][A-Za-z0-9+.-]+:|//)");
    return start.match(QString::fromStdString(source)).hasMatch();
}

class MapReader {
public:
    MapReader(const std::filesystem::path& path, const ReadLinkedFile& readLinked, const std::stop_token& stop,
              Imported& report)
        : path_(path), readLinked_(readLinked), stop_(stop), report_(report) {}

    Map read(const Element& root) {
        const std::string orientation = root.text("orientation");
        if (!orientation.empty() && !equalIgnoringCase(orientation, "orthogonal")) {
            root.refuse(translate("Files", "the map is %1, and only orthogonal maps can be imported")
                            .arg(excerpt(orientation)));
        }
        map_.size = pairOf(root, "width", "height");
        map_.grid = pairOf(root, "tilewidth", "tileheight");
        map_.properties = readProperties(root, path_);
        map_.infinite = root.flag("infinite", false);
        for (const Element& tileset : root.children("tileset", "tilesets")) {
            addTileset(tileset, map_.index);
        }
        readLayers(root, {});
        return std::move(map_);
    }

private:
    /// Gives what `parse` makes of the file that `key` names, or of null if that cannot be had. Each is read once.
    template <class T, class Parse>
    const T& linked(const Element& element, const char* key, const std::string& kind, std::map<std::string, T>& cache,
                    Parse parse) {
        std::string source = element.text(key);
        std::ranges::replace(source, '\\', '/');
        const bool address = isAddress(source);
        const std::filesystem::path path = (element.file().parent_path() / source).lexically_normal();
        const std::string name = address ? source : path.string();
        if (const auto known = cache.find(name); known != cache.end()) {
            return known->second;
        }
        if (++linkedFiles_ > mostLinkedFiles) {
            element.refuse(translate("Files", "the map refers to more than %1 files").arg(mostLinkedFiles));
        }
        std::optional<std::string> bytes;
        std::string cause = translate("Files", "it is an address, and an import opens none");
        try {
            bytes = address ? std::nullopt : std::optional(readLinked_(path));
        } catch (const FileError& error) {
            cause = error.what();
        }
        if (!bytes) {
            report_.skip(
                shownKind(kind) + " \"" + excerpt(source) + '"',
                (kind == "tileset" ? translate("Files", "%1; its tiles count as rectangles without collision shapes")
                                   : translate("Files", "%1; objects lack what it would give them"))
                    .arg(cause));
            return cache[name] = parse(std::nullopt);
        }
        // A template may have a tileset, whose collision shapes may have templates.
        if (++openFiles_ > mostOpenFiles) {
            element.refuse(translate("Files", "templates and tilesets refer to each other in a circle"));
        }
        const Document document(std::move(*bytes), path, kind, stop_);
        T parsed = parse(document.root());
        --openFiles_;
        return cache[name] = std::move(parsed);
    }

    void addTileset(const Element& element, TilesetIndex& index) {
        const auto parse = [this](const std::optional<Element>& root) -> const Tileset* {
            return &map_.tilesets.emplace_back(root ? readTileset(*root) : Tileset());
        };
        index.byFirstId[static_cast<std::uint32_t>(std::max(element.integer("firstgid", 1), 1))] =
            element.text("source").empty() ? parse(element) : linked(element, "source", "tileset", tilesets_, parse);
    }

    Tileset readTileset(const Element& element) {
        Tileset tileset{.tileSize = pairOf(element, "tilewidth", "tileheight"),
                        .alignment = alignmentOf(element.text("objectalignment")),
                        .drawnAtGridSize = element.text("tilerendersize") == "grid",
                        .keepsAspect = element.text("fillmode") == "preserve-aspect-fit",
                        .properties = readProperties(element, path_)};
        if (const std::optional<Element> offset = element.child("tileoffset")) {
            tileset.offset = pairOf(*offset, "x", "y");
        }
        for (const Element& tile : element.children("tile", "tiles")) {
            // Old JSON has the id as the tile's key.
            const std::string_view key = tile.json() ? tile.json()->key() : "";
            tileset.tiles[parseGlobalId(key.empty() ? tile.text("id") : std::string(key), tile)] = readTile(tile);
        }
        for (const Element& old : element.json() ? element.children("", "tileproperties") : std::vector<Element>()) {
            tileset.tiles[parseGlobalId(old.json()->key(), old)].properties = readPlainProperties(*old.json());
        }
        for (auto& [id, tile] : tileset.tiles) {
            tile.collides = saysItCollides(tile.properties);
            tileset.marksSolidTiles = tileset.marksSolidTiles || tile.collides == true;
        }
        return tileset;
    }

    Tile readTile(const Element& element) {
        throwIfStopped(stop_);
        const std::optional<Element> image = element.xml() ? element.child("image") : std::nullopt;
        const Vec2 whole = image ? pairOf(*image, "width", "height") : pairOf(element, "imagewidth", "imageheight");
        Tile tile{pairOf(element, "width", "height", whole), classOf(element), readProperties(element, path_)};
        const std::optional<Element> group = element.child("objectgroup");
        for (const Element& shape : group ? group->children("object", "objects") : std::vector<Element>()) {
            MapObject object = readObject(shape, {});
            if (const Message why = whyNoOutline(object)) {
                report_.skip(translate("Files", "a tile's collision %1").arg(labelOf(object)), why);
            } else {
                tile.collisionShapes.push_back(std::move(object));
            }
        }
        return tile;
    }

    MapObject readTemplate(const std::optional<Element>& root) {
        if (!root) {
            return {{Shape::Unknown}};
        }
        TilesetIndex index;
        if (const std::optional<Element> tileset = root->child("tileset")) {
            addTileset(*tileset, index);
        }
        const std::optional<Element> object = root->child("object");
        if (!object) {
            root->refuse(translate("Files", "the template has no object"));
        }
        return readObjectOver({}, *object, index, path_);
    }

    MapObject readObject(const Element& element, const TilesetIndex& index) {
        throwIfStopped(stop_);
        if (element.text("template").empty()) {
            return readObjectOver({}, element, index, path_);
        }
        const MapObject& pattern = linked(element, "template", "template", templates_,
                                          [this](const std::optional<Element>& root) { return readTemplate(root); });
        countCopy(element, bytesOf(pattern.properties) + pattern.name.size() + pattern.className.size() +
                               sizeof(Vec2) * pattern.points.size());
        return readObjectOver(pattern, element, index, path_);
    }

    void countCopy(const Element& element, std::size_t bytes) {
        copiedBytes_ += bytes;
        if (copiedBytes_ > limits::fileBytes) {
            element.refuse(
                translate("Files", "templates and groups hand down %1").arg(moreThanBytes(limits::fileBytes)));
        }
    }

    void readLayers(const Element& parent, const MapLayer& group) {
        for (const Element& element : parent.children(nullptr, "layers")) {
            const std::string kind = element.kind();
            if (kind == "imagelayer") {
                report_.skip(translate("Files", R"(layer "%1")").arg(excerpt(element.text("name"))),
                             translate("Files", "an image has no outline"));
            } else if (kind == "group") {
                readLayers(element, layerWithin(group, element));
            } else if (kind == "objectgroup") {
                MapLayer& layer = map_.layers.emplace_back(layerWithin(group, element));
                for (const Element& object : element.children("object", "objects")) {
                    layer.objects.push_back(readObject(object, map_.index));
                }
            } else if (kind == "layer" || kind == "tilelayer") {
                if (map_.grid.x <= 0 || map_.grid.y <= 0) {
                    element.refuse(
                        translate("Files", "a map with a tile layer needs a tilewidth and a tileheight above 0"));
                }
                map_.layers.emplace_back(layerWithin(group, element)).chunks = readChunks(element);
            } else if (element.json()) {
                report_.skip(translate("Files", R"(layer "%1")").arg(excerpt(element.text("name"))),
                             translate("Files", "its type is not one of Tiled's"));
            }
        }
    }

    /// A layer of a finite map is one chunk.
    std::vector<Chunk> readChunks(const Element& layer) {
        const std::optional<Element> data = layer.child("data");
        const Element format = layer.xml() && data ? *data : layer;
        std::vector<Chunk> chunks;
        for (const Element& chunk : format.children("chunk", "chunks")) {
            chunks.push_back(readChunk(chunk, chunk.child("data").value_or(chunk), format));
            chunks.back().corner += pairOf(layer, "x", "y");
        }
        const bool isBlank =
            !data || (data->xml() && data->xml()->children.empty() && data->xml()->text.trimmed().isEmpty());
        if (chunks.empty() && data && !(map_.infinite && isBlank)) {
            chunks.push_back(readChunk(layer, *data, format));
        }
        return chunks;
    }

    Chunk readChunk(const Element& area, const Element& content, const Element& format) {
        const auto width = static_cast<std::size_t>(std::max(area.integer("width"), 0));
        const auto height = static_cast<std::size_t>(std::max(area.integer("height"), 0));
        if (width * height > cellsLeft_) {
            area.refuse(translate("Files", "with these %1 by %2 cells, the tile layers unpack to %3")
                            .arg(width, height, moreThanBytes(import_limits::unpackedBytes)));
        }
        cellsLeft_ -= width * height;
        Chunk chunk{pairOf(area, "x", "y"), width, decodeIds(content, format, width * height)};
        if (chunk.globalIds.size() != width * height) {
            content.refuse(
                translate("Files", "there are %1 tiles for %2 by %3 cells").arg(chunk.globalIds.size(), width, height));
        }
        return chunk;
    }

    MapLayer layerWithin(const MapLayer& group, const Element& element) {
        if (++layers_ > mostLayers) {
            element.refuse(translate("Files", "there are more than %1 layers").arg(mostLayers));
        }
        throwIfStopped(stop_);
        countCopy(element, bytesOf(group.properties));
        const Properties className = classProperty(element.text("class"));
        const Properties own = readProperties(element, path_);
        return {.name = element.text("name"),
                .visible = group.visible && element.flag("visible", true),
                .hasParallax = group.hasParallax || pairOf(element, "parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1},
                .offset = group.offset + pairOf(element, "offsetx", "offsety"),
                .properties = merged({&group.properties, &className, &own})};
    }

    const std::filesystem::path& path_;
    const ReadLinkedFile& readLinked_;
    const std::stop_token& stop_;
    Imported& report_;
    Map map_;
    std::size_t cellsLeft_ = import_limits::unpackedBytes / sizeof(std::uint32_t);
    std::map<std::string, const Tileset*> tilesets_;
    std::map<std::string, MapObject> templates_;
    std::size_t linkedFiles_ = 0;
    std::size_t openFiles_ = 0;
    std::size_t layers_ = 0;
    std::size_t copiedBytes_ = 0;
};

}  // namespace

Map readMap(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
            const std::stop_token& stop, Imported& report) {
    const Document document(std::move(bytes), path, "map", stop);
    return MapReader(path, readLinked, stop, report).read(document.root());
}

std::string labelOf(const MapObject& object) {
    return translate("Files", "object").arg() + (object.id == 0 ? "" : ' ' + std::to_string(object.id)) +
           (object.name.empty() ? "" : " \"" + excerpt(object.name) + '"');
}

}  // namespace carom::tiled
