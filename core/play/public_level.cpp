#include "core/geometry/lists.h"
#include "core/geometry/outline.h"
#include "core/play/level_contents.h"

namespace carom::play {
namespace {

std::string colorOf(const Scene& scene, const Surface& surface) {
    const Material* material = scene.findMaterial(surface.material);
    return material ? material->color : "";
}

Object described(const Scene& scene, const Wall& wall) {
    return {.kind = Object::Kind::Wall, .color = colorOf(scene, wall.surface), .thickness = wall.thickness};
}

Object described(const Scene& scene, const carom::Ball& ball) {
    return {.kind = Object::Kind::Ball, .color = colorOf(scene, ball.surface), .position = vectorOf(ball.position)};
}

Object described(const Scene&, const Zone& zone) {
    const Object::Kind exit = zone.kind == Zone::Kind::Goal ? Object::Kind::Goal : Object::Kind::Drain;
    return {.kind = zone.kind == Zone::Kind::Field ? Object::Kind::Field : exit};
}

Object described(const Scene& scene, const Launcher& launcher) {
    return {.kind = Object::Kind::Launcher,
            .color = colorOf(scene, launcher.ball.surface),
            .position = vectorOf(launcher.position)};
}

}  // namespace

Level::Contents::Contents(LoadedScene loaded) : scene(std::move(loaded.scene)), warnings(std::move(loaded.warnings)) {
    forEachObjectList([&](auto list) {
        for (const auto& source : scene.*list) {
            if (scene.isSimulated(source)) {
                Object& object = objects.emplace_back(described(scene, source));
                object.id = source.id;
                object.name = source.name;
                object.layer = source.layer;
                object.properties = source.properties;
            }
        }
    });
    std::ranges::sort(objects, {}, &Object::id);
}

Level::Level(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Level Level::load(const std::filesystem::path& path) {
    return Level(std::make_shared<const Contents>(loadScene(path)));
}

Level Level::parse(std::string_view bytes, const std::string& name) {
    return Level(std::make_shared<const Contents>(parseScene(bytes, name)));
}

const std::vector<std::string>& Level::warnings() const {
    return contents_->warnings;
}

double Level::frameRate() const {
    return contents_->scene.world.frameRate;
}

const std::vector<Object>& Level::objects() const {
    return contents_->objects;
}

const Object* Level::find(Id id) const {
    return findSorted(objects(), id, &Object::id);
}

const Object* Level::findNamed(std::string_view name) const {
    const auto found = std::ranges::find(objects(), name, &Object::name);
    return found != objects().end() ? &*found : nullptr;
}

std::vector<Vector> Level::outline(Id id, double tolerance) const {
    if (!(tolerance > 0)) {
        throw std::invalid_argument("an outline's tolerance must be above 0");
    }
    Outline shape;
    if (const Wall* wall = contents_->scene.walls.find(id)) {
        shape = wall->outline;
    } else if (const Zone* zone = contents_->scene.zones.find(id)) {
        shape = zone->outline;
        shape.closed = true;
    }
    return valuesOf(flattened(shape, tolerance), vectorOf);
}

}  // namespace carom::play
