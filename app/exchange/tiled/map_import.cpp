#include <algorithm>
#include <climits>
#include <utility>

#include "app/exchange/formats.h"
#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/map_groups.h"
#include "app/exchange/tiled/map_reader.h"
#include "app/exchange/tiled/own_properties.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "app/exchange/tiled/solid_tiles.h"
#include "core/scene/capacity.h"
#include "core/scene/limits.h"
#include "core/text/text.h"

namespace carom {
namespace tiled {
namespace {

/// The class comes first, so that a custom property of that name wins.
template <class ObjectOrTile>
Properties withClass(const ObjectOrTile& object) {
    const Properties className = classProperty(object.className);
    return merged({&className, &object.properties});
}

/// Where in the map an object of the scene comes from.
struct Origin {
    /// Of the map's object, or 0.
    int id = 0;
    /// The writer numbers objects in the scene's order, which layers would lose.
    int rank = INT_MAX;
    WallSource source = WallSource::Other;
    IdClaim claim{};
    Trace trace{};
    Membership member{};
};

class MapImporter {
public:
    MapImporter(const Map& map, const std::string& fileName, const ImportOptions& options, Imported& imported)
        : map_(map),
          fileName_(fileName),
          options_(options),
          imported_(imported),
          roundTrip_(map, imported),
          groups_(map, imported) {}

    void run() {
        for (const TypedProperty& property : map_.properties) {
            if (!isOwnProperty(property.key)) {
                imported_.skip(translate("Files", R"(the map's property "%1")").arg(excerpt(property.key)),
                               translate("Files", "a level has properties only on its objects"));
            }
        }
        const std::vector<PlainTiles> survey = surveyPlainTiles(map_, options_.stop);
        for (std::size_t i = 0; i < map_.layers.size(); ++i) {
            addLayer(map_.layers[i], survey[i]);
        }
        setNumberedObjects();
        setLayers(imported_.scene);
        if (usesOwnKeys_ || !imported_.scene.groups.empty() || !imported_.scene.rules.empty() ||
            findProperty(map_.properties, carriedProperty)) {
            if (const std::optional<std::string> fault = settleScene(imported_)) {
                refuse(*fault);
            }
        }
    }

private:
    [[noreturn]] void refuse(const std::string& reason) const { throw FileError(fileName_ + ": " + reason); }

    [[noreturn]] void refuseAsTooFar(const std::string& what) const {
        refuse(translate("Files", "%1 reaches beyond the coordinates of a level, which end at %2")
                   .arg(what, static_cast<int>(limits::coordinate)));
    }

    void listLayer(const SourceLayer& layer) {
        if (listed_.insert(layer.name).second) {
            imported_.layers.push_back(layer);
        }
    }

    void addLayer(const MapLayer& layer, const PlainTiles& plain) {
        const std::optional<std::string> original = originalNameOf(layer);
        const std::string name = original ? *original : layerNames_.claim(layer.name.empty() ? "Layer" : layer.name);
        const auto choice = options_.solidTiles.find(name);
        const bool chosen = choice != options_.solidTiles.end();
        layer_ = &layer;
        tilesLeftOut_ = !chosen && layerCollides(layer) == false;
        shapesLeftOut_ = plain.isBesideCollisions || layerCollides(layer) == false;
        solid_ = chosen ? choice->second : !plain.whyNotSolid;
        toScene_ = Affine::scaling({options_.scale, options_.scale}) * Affine::translation(layer.offset);
        const std::string label = translate("Files", R"(layer "%1")").arg(excerpt(name));
        listLayer({name, !layer.visible, plain.present, plain.present && solid_});
        if (!options_.leftOutLayers.contains(name)) {
            const bool hasTiles =
                !layer.chunks.empty() || std::ranges::count(layer.objects, Shape::Tile, &Figure::shape) > 0;
            if ((plain.present && !solid_ && !chosen) || (tilesLeftOut_ && hasTiles)) {
                imported_.skip(label, plain.whyNotSolid);
            }
            addTiles(name, label);
        }
        // A single object cannot be switched off, so the hidden ones get a layer.
        std::string hiddenName;
        for (const MapObject& object : layer.objects) {
            const bool apart = layer.visible && !object.visible;
            if (apart && hiddenName.empty()) {
                hiddenName = layerNames_.claim(name.empty() ? "hidden objects" : name + " (hidden objects)");
                listLayer({hiddenName, true});
            }
            if (!options_.leftOutLayers.contains(apart ? hiddenName : name)) {
                addObject(object, apart ? hiddenName : name);
            }
        }
    }

    void addTiles(const std::string& layerName, const std::string& label) {
        const std::string what = translate("Files", "a tile of %1").arg(label);
        std::map<std::uint32_t, std::vector<Wall>> patterns;
        forEachPlacedTile(*layer_, [&](std::uint32_t globalId, Vec2 place) {
            throwIfStopped(options_.stop);
            const Cell cell = map_.index.cell(globalId);
            if (!cell.tileset) {
                imported_.skip(what, translate("Files", "its tile is in no tileset"));
            }
            if (!makesWalls(cell)) {
                return;
            }
            const auto [pattern, isNew] = patterns.try_emplace(globalId);
            if (isNew) {
                const Vec2 image = imageSizeOf(cell, map_.grid);
                const Vec2 size = cell.tileset->drawnAtGridSize ? map_.grid : image;
                // A tile stands on the bottom left corner of its cell.
                const Affine inCell = Affine::translation({0, map_.grid.y - size.y}) * tileInBox(cell, image, size);
                pattern->second = wallsOfTile(cell, image, toScene_ * inCell, {}, what);
            }
            for (Wall wall : pattern->second) {
                wall.outline.translate(toScene_.mapVector({place.x * map_.grid.x, place.y * map_.grid.y}));
                add(std::move(wall), layerName, what,
                    {.source = layer_->visible ? WallSource::Tile : WallSource::Other});
            }
        });
    }

    bool makesWalls(const Cell& cell) const {
        const Tile* tile = tileOf(cell);
        if (!cell.tileset || tilesLeftOut_) {
            return false;
        }
        return tile ? tile->collides.value_or(solid_ || !tile->collisionShapes.empty()) : solid_;
    }

    /// `owner` is the tile object, if any.
    std::vector<Wall> wallsOfTile(const Cell& cell, Vec2 image, const Affine& affine, const MapObject& owner,
                                  const std::string& what) {
        const Tile none;
        const Tile& tile = tileOf(cell) ? *tileOf(cell) : none;
        const std::vector<MapObject> whole{MapObject{{.size = image}}};
        const Properties ofTile = withClass(tile);
        const Properties ofOwner = withClass(owner);
        std::vector<Wall> walls;
        for (const MapObject& shape : tile.collisionShapes.empty() ? whole : tile.collisionShapes) {
            const Properties ofShape = withClass(shape);
            const Properties all =
                inherit({&layer_->properties, &cell.tileset->properties, &ofTile, &ofShape, &ofOwner});
            noteFriction(all, what);
            walls.push_back(wallOf(shape, affine, all, what));
            walls.back().name = owner.name.empty() ? shape.name : owner.name;
            countHandedDown(walls.back().name.size() + sizeof(Node) * walls.back().outline.nodes.size());
        }
        return walls;
    }

    void addObject(const MapObject& object, const std::string& layerName) {
        throwIfStopped(options_.stop);
        const std::string what = labelOf(object);
        if (!findProperty(object.properties, kindProperty)) {
            const std::optional<bool> said = saysItCollides(inherit({&layer_->properties, &object.properties}));
            if (said == false) {
                return imported_.skip(what, translate("Files", "it says that it does not collide"));
            }
            if (!said && shapesLeftOut_ && object.shape != Shape::Tile) {
                return imported_.skip(what, translate("Files", "by the name of its layer, it does not collide"));
            }
        }
        if (object.shape == Shape::Tile && object.cell.tileset) {
            if (makesWalls(object.cell)) {
                addTileObject(object, layerName, what);
            }
            return;
        }
        const Message why = whyNoOutline(object);
        if (!why || findProperty(object.properties, kindProperty)) {
            const Properties own = withClass(object);
            const Properties all = inherit({&layer_->properties, &own});
            noteFriction(all, what);
            const Membership member = membershipOf(object, all);
            if (std::optional<RestoredObject> ours = roundTrip_.restore(object, all, toScene_)) {
                usesOwnKeys_ = true;
                // Linked copies need their members in one order, whichever Tiled has copied first.
                const int rank = member.group != 0 && member.number != 0 ? member.number : object.id;
                const Origin origin{
                    .id = object.id, .rank = rank, .claim = ours->claim, .trace = ours->trace, .member = member};
                return add(std::move(ours->object), layerName, what, origin);
            }
            if (!why) {
                Wall wall = wallOf(object, toScene_, all, what);
                wall.name = object.name;
                const bool isSeen = layer_->visible && object.visible;
                Origin origin;
                origin.id = object.id;
                origin.source = isSeen ? WallSource::DrawnObject : WallSource::Other;
                origin.member = member;
                return add(std::move(wall), layerName, what, origin);
            }
        }
        imported_.skip(what, why);
    }

    void addTileObject(const MapObject& object, const std::string& layerName, const std::string& what) {
        const Vec2 image = imageSizeOf(object.cell, map_.grid);
        const Vec2 size{object.size.x == 0 ? image.x : object.size.x, object.size.y == 0 ? image.y : object.size.y};
        const Vec2 alignment = object.cell.tileset->alignment;
        const Affine affine = toScene_ * placementOf(object) *
                              Affine::translation({-alignment.x * size.x, -alignment.y * size.y}) *
                              tileInBox(object.cell, image, size);
        for (Wall& wall : wallsOfTile(object.cell, image, affine, object, what)) {
            add(std::move(wall), layerName, what, {.id = object.id});
        }
    }

    void countHandedDown(std::size_t bytes) {
        handedDown_ += bytes;
        if (handedDown_ > limits::fileBytes) {
            refuse(translate("Files", "layers and tiles hand down %1").arg(moreThanBytes(limits::fileBytes)));
        }
    }

    Properties inherit(std::initializer_list<const Properties*> lists) {
        for (const Properties* list : lists) {
            countHandedDown(bytesOf(*list));
        }
        return merged(lists);
    }

    void noteFriction(const Properties& properties, const std::string& what) {
        if (std::ranges::any_of(properties,
                                [](const TypedProperty& it) { return equalIgnoringCase(it.key, "friction"); })) {
            imported_.skip(what, translate("Files",
                                           "its friction stays a custom property and has no effect, since elsewhere "
                                           "0 means slippery and in Carom 1 does"));
        }
    }

    Wall wallOf(const Figure& figure, const Affine& affine, Properties properties, const std::string& what) {
        std::optional<Outline> outline = outlineOf(figure, affine);
        if (!outline) {
            refuseAsTooFar(what);
        }
        AnyObject object = Wall();
        const auto isOwn = [](const TypedProperty& property) { return isOwnProperty(property.key); };
        if (std::ranges::any_of(properties, isOwn)) {
            roundTrip_.applyPlainKeys(properties, object, what);
            std::erase_if(properties, isOwn);
        }
        Wall wall = std::get<Wall>(std::move(object));
        wall.outline = std::move(*outline);
        wall.thickness *= options_.scale;
        wall.properties = joinTypedProperties(properties);
        return wall;
    }

    void add(AnyObject object, const std::string& layerName, const std::string& what, const Origin& origin) {
        if (!std::visit([](const auto& kind) { return isWithinLimits(kind); }, object)) {
            refuseAsTooFar(what);
        }
        Object& common = commonOf(object);
        common.layer = layerName;
        Load more = countsOf(object);
        // A letter of a name may need an escape of six.
        more.bytes = 200 + 72 * std::max(more.points, 1.0) +
                     static_cast<double>(6 * (common.name.size() + layerName.size()) + common.properties.size());
        load_ = load_.with(more);
        if (const std::optional<Limit> limit = load_.excess()) {
            refuse(translate("Files", "the map makes more than a level holds: %1")
                       .arg(tooManyText(limit->name, limit->most)));
        }
        origins_.push_back(origin);
        objects_.push_back(std::move(object));
    }

    /// The places of the objects that stay, in the scene's order.
    std::vector<std::size_t> keptPlaces() {
        std::vector<WallSource> sources;
        std::ranges::transform(origins_, std::back_inserter(sources), &Origin::source);
        const std::vector<bool> doubled = findDoubledTiles(objects_, sources, options_.stop);
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < objects_.size(); ++i) {
            if (doubled[i]) {
                imported_.skip(translate("Files", "a tile of %1")
                                   .arg(translate("Files", R"(layer "%1")").arg(excerpt(commonOf(objects_[i]).layer))),
                               translate("Files", "another wall is in its place already"));
            } else {
                places.push_back(i);
            }
        }
        std::ranges::stable_sort(places, {}, [this](std::size_t place) { return origins_[place].rank; });
        return places;
    }

    /// Puts the objects, which have their ids, in groups, and returns their traces.
    std::vector<Trace> assignGroups(std::vector<AnyObject>& objects, const std::vector<std::size_t>& places) {
        std::vector<Trace> traces;
        std::vector<Membership> members;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Trace& trace = traces.emplace_back(std::move(origins_[places[i]].trace));
            Membership& member = members.emplace_back(std::move(origins_[places[i]].member));
            if (trace.exported) {
                const Vec2 middle = outlineOfAny(*trace.exported).bounds().center();
                member.shift = trace.edit.map(middle) / options_.scale - middle;
                member.keepsId = commonOf(*trace.exported).id == commonOf(objects[i]).id;
            }
        }
        const std::vector<Id> groups = groups_.assign(std::move(members), options_.scale);
        for (std::size_t i = 0; i < objects.size(); ++i) {
            commonOf(objects[i]).group = groups[i];
        }
        return traces;
    }

    /// Adds the numbers by which references name them to `idInScene`.
    CarriedRules readRules(std::map<Id, Id>& idInScene) {
        const std::string* json = findProperty(map_.properties, ruleListProperty);
        CarriedRules rules = readCarriedRules(json ? textOfJson(*json) : std::string(), imported_);
        rules.toScene = Affine::scaling({options_.scale, options_.scale});
        double place = 0;
        for (CarriedRule& carried : rules.list) {
            // A map has only this list, which may be edited, so its order counts.
            if (const double number = std::exchange(carried.number, ++place); number < infinity) {
                idInScene.emplace(static_cast<Id>(number), carried.rule->id);
            }
        }
        return rules;
    }

    /// Gives the objects their ids and groups in the scene, and has their references follow.
    void setNumberedObjects() {
        const std::vector<std::size_t> places = keptPlaces();
        std::vector<AnyObject> objects;
        std::vector<IdClaim> claims;
        objects.reserve(places.size());
        for (const std::size_t place : places) {
            objects.push_back(std::move(objects_[place]));
            claims.push_back(origins_[place].claim);
            origins_[place].trace.exportedId = commonOf(objects.back()).id;
        }
        makeIdsUnique(commonsOf(objects), claims, imported_.scene.nextId());
        const std::vector<Trace> traces = assignGroups(objects, places);
        std::map<Id, Id> idInScene;
        for (std::size_t i = 0; i < places.size(); ++i) {
            idInScene.emplace(origins_[places[i]].id, commonOf(objects[i]).id);
        }
        idInScene.merge(groups_.idsOfNumbers());
        const CarriedRules rules = readRules(idInScene);
        for (AnyObject& object : objects) {
            throwIfStopped(options_.stop);
            commonOf(object).properties = withReferencesChanged(commonOf(object).properties, [&](Id id) {
                if (idInScene[id] == 0) {
                    imported_.skip(translate("Files", "a reference to object %1").arg(id),
                                   translate("Files", "that object did not come in, so the reference is 0"));
                }
                return idInScene[id];
            });
        }
        setObjects(imported_, std::move(objects), traces, std::move(groups_.drawn()), rules, options_.stop);
    }

    void setLayers(Scene& scene) const {
        std::map<std::string, Layer> carried;
        for (const Layer& layer : std::exchange(scene.layers, {})) {
            carried[layer.name] = layer;
        }
        for (const SourceLayer& source : imported_.layers) {
            if (!source.name.empty() && !options_.leftOutLayers.contains(source.name)) {
                Layer& layer = scene.layers.emplace_back(carried[source.name]);
                layer.name = source.name;
                // An exported layer that Tiled still shows as it was keeps both of its switches.
                if (layer.off != source.hidden) {
                    layer.off = layer.hidden = source.hidden;
                }
            }
        }
    }

    const Map& map_;
    const std::string& fileName_;
    const ImportOptions& options_;
    Imported& imported_;
    RoundTripReader roundTrip_;
    MapGroups groups_;

    /// Of the layer that is being added.
    const MapLayer* layer_ = nullptr;
    bool solid_ = false;
    bool tilesLeftOut_ = false;
    bool shapesLeftOut_ = false;
    Affine toScene_;

    UniqueNames layerNames_;
    std::set<std::string> listed_;
    std::vector<AnyObject> objects_;
    std::vector<Origin> origins_;
    bool usesOwnKeys_ = false;
    Load load_;
    std::size_t handedDown_ = 0;
};

}  // namespace
}  // namespace tiled

Imported parseTiled(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
                    const ImportOptions& options) {
    Imported imported;
    const tiled::Map map = tiled::readMap(std::move(bytes), path, readLinked, options.stop, imported);
    tiled::MapImporter(map, path.string(), options, imported).run();
    return imported;
}

}  // namespace carom
